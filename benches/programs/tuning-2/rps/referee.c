#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ROCK, PAPER, SCISSORS };
const char *reason[] = {"rock blunts scissors", "paper covers rock", "scissors cuts paper"};
int result[3][3] = {
    {0, 2, 1},
    {1, 0, 2},
    {2, 1, 0}
};

void welcome(void)
{
    puts("Good day, I am your referee for Rock, Paper, Scissors.");
    puts("Rock beats scissors, scissors beats paper and paper beats rock.");
}

int getHand(int player)
{
    char word[50];
    printf("\nPlayer %d\n r) Rock\n p) Paper\n s) Scissors\nShow your hand: ", player);
    if (scanf("%49s", word) != 1) exit(0);
    if (word[1] == '\0') {
        switch (word[0]) {
        case 'r': case 'R': return ROCK;
        case 'p': case 'P': return PAPER;
        case 's': case 'S': return SCISSORS;
        }
    }
    printf("\033[31mI call a foul on Player %d. Forced rock.\033[0m\n", player);
    return ROCK;
}

int main(void)
{
    int won[3] = {0}, lost[3] = {0}, hand[3], ties = 0;
    char reply[50];
    welcome();
    printf("Press Enter to continue...");
    getchar();
    for (;;) {
        hand[1] = getHand(1);
        hand[2] = getHand(2);
        puts("The referee is deciding...");
        fflush(stdout);
        usleep(500000);
        int w = result[hand[1]][hand[2]];
        if (w == 0) {
            puts("The hands match, so this one is a tie.");
            ties++;
        } else {
            printf("Sorry Player %d, you lose: %s. Player %d wins!\n", 3 - w, reason[hand[w]], w);
            won[w]++;
            lost[3 - w]++;
        }
        for (int i = 1; i <= 2; i++)
            printf("Player %d | won %d | tied %d | lost %d\n", i, won[i], ties, lost[i]);
        printf("Do you want to stop playing? (y/n) ");
        if (scanf("%49s", reply) != 1) break;
        if (reply[0] == 'y' || reply[0] == 'Y') break;
    }
    puts("The referee thanks you both. Farewell.");
    return 0;
}
