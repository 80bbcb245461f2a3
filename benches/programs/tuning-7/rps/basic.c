/* Programming 1, exercise 5 */
#include <stdio.h>
#include <ctype.h>
#include <string.h>

int main()
{
    char in1[100], in2[100];
    char p1, p2;
    int w1 = 0, w2 = 0, l1 = 0, l2 = 0;
    char line[100];

    printf("WELCOME TO ROCK PAPER SCISSORS\nThis game is for two players. Good luck.\n\n");
    do {
        printf("Player 1 please enter R, P or S: ");
        if (fgets(in1, 100, stdin) == NULL) return 0;
        printf("Player 2 please enter R, P or S: ");
        if (fgets(in2, 100, stdin) == NULL) return 0;
        p1 = toupper(in1[0]);
        p2 = toupper(in2[0]);

        if (strlen(in1) != 2 || (p1 != 'R' && p1 != 'P' && p1 != 'S')) {
            printf("Invalid input, foul on Player 1. Defaulting to Rock.\n");
            p1 = 'R';
        }
        if (strlen(in2) != 2 || (p2 != 'R' && p2 != 'P' && p2 != 'S')) {
            printf("Invalid input, foul on Player 2. Defaulting to Rock.\n");
            p2 = 'R';
        }

        if (p1 == p2) {
            printf("Tie game.\n");
        } else if ((p1 == 'R' && p2 == 'S') || (p1 == 'S' && p2 == 'P') || (p1 == 'P' && p2 == 'R')) {
            printf("Player 1 won. Player 2 lost.\n");
            w1++;
            l2++;
        } else {
            printf("Player 1 lost. Player 2 won.\n");
            w2++;
            l1++;
        }

        printf("\n\tPlayer 1\tPlayer 2\n");
        printf("Wins\t%d\t\t%d\n", w1, w2);
        printf("Losses\t%d\t\t%d\n\n", l1, l2);
        printf("Do you want to play again (Y/N)? ");
        if (fgets(line, 100, stdin) == NULL) return 0;
    } while (line[0] == 'Y' || line[0] == 'y');

    printf("Program finished.\n");
    return 0;
}
