/* Coursework 1 - Picking stones
 * Two humans play against the computer. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MIN_PILE 20
#define MAX_PILE 50

struct player {
    char name[64];
    char id[64];
};

/* read one line and remove the newline */
void readLine(char *s) {
    if (fgets(s, 64, stdin) == NULL) exit(0);
    s[strcspn(s, "\n")] = '\0';
}

/* first letter big, the others small */
void properCase(char *s) {
    for (int i = 0; s[i] != '\0'; i++) {
        if (i == 0 || s[i - 1] == ' ') s[i] = toupper(s[i]);
        else s[i] = tolower(s[i]);
    }
}

int main(void) {
    struct player p[3] = {{"", ""}, {"", ""}, {"Computer", "0000"}};
    char line[64];
    srand(time(NULL));

    puts("Hi! I am the AI player. The pile has between 20 and 50 stones.");
    puts("Each turn you remove up to 3. Whoever empties the pile wins.");

    /* get the details */
    for (int i = 0; i < 2; i++) {
        printf("Player %d, please enter your name.\n", i + 1);
        readLine(p[i].name);
        properCase(p[i].name);
        puts("Please enter your MIT ID.");
        readLine(p[i].id);
    }
    for (int i = 0; i < 2; i++)
        printf("Welcome %s to the game of picking Stones\n", p[i].name);

    do {
        printf("%s, press ENTER to draw the pile.\n", p[0].name);
        readLine(line);
        int total = MIN_PILE + rand() % (MAX_PILE - MIN_PILE + 1);
        int left = total, turn = 0, who = 0, take;

        /* main game loop */
        while (left > 0) {
            who = turn % 3;
            printf("\nTurn %d | Taken so far: %d | Remaining: %d\n", turn + 1, total - left, left);
            if (who == 2) {
                take = 1; /* normal move */
                if (left % 3 == 0) take = 2;
                printf("The computer removes %d.\n", take);
            } else {
                printf("%s, how many stones will you remove?\n", p[who].name);
                readLine(line);
                take = atoi(line);
                /* check the move is legal */
                while (take < 1 || take > 3 || take > left) {
                    puts("Error: must be 1 to 3 and no more than is left. Try again.");
                    readLine(line);
                    take = atoi(line);
                }
            }
            left -= take;
            turn++;
        }
        printf("\nGame over. Well done!\nWinner: %s\nMIT ID: %s\n", p[who].name, p[who].id);

        puts("Do you want to play again?");
        readLine(line);
        for (int i = 0; line[i]; i++) line[i] = tolower(line[i]);
    } while (strcmp(line, "y") == 0 || strcmp(line, "yes") == 0);

    puts("See you next time.");
    return 0;
}
