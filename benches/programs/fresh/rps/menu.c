#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

int readNumber()
{
    char line[100];
    if (fgets(line, 100, stdin) == NULL)
        exit(0);
    return atoi(line);
}

char readHand(int player)
{
    char line[200];
    char c;
    printf("Player %d enter your hand (r=Rock, p=Paper, s=Scissors): ", player);
    if (fgets(line, 200, stdin) == NULL)
        exit(0);
    line[strcspn(line, "\n")] = 0;
    c = tolower(line[0]);
    if (strlen(line) != 1 || (c != 'r' && c != 'p' && c != 's')) {
        printf("Wrong input!! Default Rock is taken.\n");
        c = 'r';
    }
    return c;
}

int main()
{
    int ch, w1 = 0, w2 = 0, l1 = 0, l2 = 0;
    char a, b;

    printf("===== WELCOME TO ROCK PAPER SCISSORS GAME =====\n");
    printf("Two players are required. Kindly give one letter in your turn.\n");
    do {
        printf("1. Start game\n2. View rules\n3. Exit\nEnter your choice: ");
        ch = readNumber();
        if (ch == 2)
            printf("Rock beats Scissors, Scissors beats Paper, Paper beats Rock.\n");
        if (ch == 3)
            return 0;
    } while (ch != 1);

    do {
        a = readHand(1);
        b = readHand(2);
        if (a == b) {
            printf("Match is drawn.\n");
        } else if ((a == 'r' && b == 's') || (a == 'p' && b == 'r') || (a == 's' && b == 'p')) {
            printf("Player 1 has won and Player 2 has lost.\n");
            w1++;
            l2++;
        } else {
            printf("Player 2 has won and Player 1 has lost.\n");
            w2++;
            l1++;
        }
        printf("\n\tPlayer 1\tPlayer 2\n");
        printf("Won\t%d\t\t%d\n", w1, w2);
        printf("Lost\t%d\t\t%d\n\n", l1, l2);
        do {
            printf("1. Play again\n2. Exit\nEnter your choice: ");
            ch = readNumber();
        } while (ch != 1 && ch != 2);
    } while (ch == 1);

    printf("Thank you. Visit again.\n");
    return 0;
}
