#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <unistd.h>

enum { ROCK, PAPER, SCISSORS };
const char *names[] = { "Rock", "Paper", "Scissors" };
const char *verbs[] = { "blunts", "covers", "cuts" };

void title(void)
{
    printf("\033[2J\033[H\033[1;36m");
    printf("######################################\n");
    printf("#    ROCK  *  PAPER  *  SCISSORS     #\n");
    printf("######################################\033[0m\n");
    printf("Welcome to the arena! The laws of battle:\n");
    printf(" - paper covers rock\n - rock blunts scissors\n - scissors cuts paper\n");
    fflush(stdout);
    sleep(1);
}

int key(void)
{
    char line[100];
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin)) {
        puts("\nNo more input!");
        exit(1);
    }
    line[strcspn(line, "\n")] = 0;
    return strlen(line) == 1 ? line[0] : '?';
}

int gesture(int who)
{
    printf("\n\033[1;3%dm<< Player %d >>\033[0m\n", who + 1, who);
    printf("  r : Rock\n  p : Paper\n  s : Scissors\nYour gesture >> ");
    int c = tolower(key());
    if (c == 'p') return PAPER;
    if (c == 's') return SCISSORS;
    if (c != 'r') printf("\a\033[31mFOUL! The referee hands you a rock.\033[0m\n");
    return ROCK;
}

int main(void)
{
    int won[2] = {0, 0}, lost[2] = {0, 0}, g[2], c;
    title();
    do {
        g[0] = gesture(1);
        g[1] = gesture(2);
        printf("\nDrumroll please...\n");
        fflush(stdout);
        usleep(500000);
        printf("Player 1 shows %s, Player 2 shows %s\n", names[g[0]], names[g[1]]);
        if (g[0] == g[1]) {
            printf("\033[33mDead heat - a tie!\033[0m\n");
        } else {
            int w = (g[0] == (g[1] + 1) % 3) ? 0 : 1;
            printf("%s %s %s!\n", names[g[w]], verbs[g[w]], names[g[1 - w]]);
            printf("\033[32mVictory for Player %d!\033[0m Defeat for Player %d.\n", w + 1, 2 - w);
            won[w]++;
            lost[1 - w]++;
        }
        printf("\n%-10s %8s %8s\n", "SCORE", "Player 1", "Player 2");
        printf("%-10s %8d %8d\n", "Won", won[0], won[1]);
        printf("%-10s %8d %8d\n", "Lost", lost[0], lost[1]);
        do {
            printf("\n[A]nother round or [E]xit? ");
            c = tolower(key());
        } while (c != 'a' && c != 'e');
    } while (c == 'a');
    printf("\033[1;36mThe arena is closed. Farewell!\033[0m\n");
    return 0;
}
