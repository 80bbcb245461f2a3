/* Lab 5: functions and pass by reference */
#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

#define ROCK 0
#define PAPER 1
#define SCISSORS 2

const char *NAME[] = { "Rock", "Paper", "Scissors" };
const char *VERB[] = { "blunts", "covers", "cuts" };

/* reads a whole line, gives 0 unless it was one character */
int readKey(void) {
    int c, key = 0, count = 0;
    while ((c = getchar()) != '\n') {
        if (c == EOF) exit(0);
        key = c;
        count++;
    }
    return count == 1 ? tolower(key) : 0;
}

int choose(int player) {
    printf("Player %d - [R]ock, [P]aper or [S]cissors: ", player);
    int key = readKey();
    if (key == 'p') return PAPER;
    if (key == 's') return SCISSORS;
    if (key != 'r') printf("** Foul! Player %d is given Rock **\n", player);
    return ROCK;
}

void award(int *wins, int *losses) {
    (*wins)++;
    (*losses)++;
}

int main(void) {
    int wins[2] = {0, 0}, losses[2] = {0, 0}, g[2], key;

    puts("This is Rock-Paper-Scissors for two players.");
    puts(" * Paper covers Rock\n * Rock blunts Scissors\n * Scissors cuts Paper");
    printf("Press Enter to begin.");
    readKey();

    do {
        g[0] = choose(1);
        g[1] = choose(2);
        printf("Player 1 shows %s, Player 2 shows %s.\n", NAME[g[0]], NAME[g[1]]);
        if (g[0] == g[1]) {
            puts("The round is tied.");
        } else {
            int w = (g[0] == (g[1] + 1) % 3) ? 0 : 1;
            printf("%s %s %s: ", NAME[g[w]], VERB[g[w]], NAME[g[!w]]);
            printf("Player %d loses to Player %d.\n", !w + 1, w + 1);
            award(&wins[w], &losses[!w]);
        }
        for (int i = 0; i < 2; i++)
            printf("  Player %d -> Wins: %d  Losses: %d\n", i + 1, wins[i], losses[i]);
        do {
            printf("Another round? (y/n) ");
            key = readKey();
        } while (key != 'y' && key != 'n');
    } while (key == 'y');

    puts("Farewell!");
    return 0;
}
