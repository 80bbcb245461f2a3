#include <stdio.h>
#include <ctype.h>

int main()
{
    char p1, p2, again;
    int w1 = 0, w2 = 0, l1 = 0, l2 = 0;

    printf("ROCK PAPER SCISSORS\nTwo players choose. Paper>rock, rock>scissors, scissors>paper\n");
    do {
        printf("Player 1 enter r(rock) p(paper) s(scissors):");
        scanf(" %c", &p1);
        while (getchar() != '\n');
        p1 = tolower(p1);
        if (p1 != 'r' && p1 != 'p' && p1 != 's') {
            printf("Foul!! Player 1 gets rock\n");
            p1 = 'r';
        }
        printf("Player 2 enter r(rock) p(paper) s(scissors):");
        scanf(" %c", &p2);
        while (getchar() != '\n');
        p2 = tolower(p2);
        if (p2 != 'r' && p2 != 'p' && p2 != 's') {
            printf("Foul!! Player 2 gets rock\n");
            p2 = 'r';
        }
        if (p1 == p2)
            printf("Tie\n");
        else {
            if (p1 != 's' && p2 != 's') printf("Paper covers rock\n");
            else if (p1 != 'p' && p2 != 'p') printf("Rock blunts scissors\n");
            else printf("Scissors cuts paper\n");
            if ((p1 == 'r' && p2 == 's') || (p1 == 'p' && p2 == 'r') || (p1 == 's' && p2 == 'p')) {
                printf("Player 1 won Player 2 lost\n");
                w1++; l2++;
            } else {
                printf("Player 1 lost Player 2 won\n");
                w2++; l1++;
            }
        }
        printf("P1 wins=%d losses=%d\nP2 wins=%d losses=%d\n", w1, l1, w2, l2);
        printf("Play again? 1 for yes 0 for no:");
        scanf(" %c", &again);
    } while (again == '1');
    printf("Program ended, goodbye\n");
    return 0;
}
