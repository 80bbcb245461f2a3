#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

int main()
{
    char name[2][50], id[2][50], ans[20];
    int i, j, stones, n, turn;
    srand(time(NULL));
    printf("This is a stone picking game. Take 1 to 3 stones. Whoever takes the last one wins.\n");
    printf("I am the computer, the AI player.\n");
    for (i = 0; i < 2; i++) {
        printf("Player %d enter your name: ", i + 1);
        scanf("%49s", name[i]);
        printf("Enter your MIT ID: ");
        scanf("%49s", id[i]);
        for (j = 0; name[i][j]; j++)
            name[i][j] = tolower(name[i][j]);
        name[i][0] = toupper(name[i][0]);
        printf("Welcome %s to the game of picking Stones\n", name[i]);
    }
    do {
        stones = rand() % 31 + 20;
        turn = -1;
        while (stones > 0) {
            turn = (turn + 1) % 3;
            printf("There are %d stones\n", stones);
            if (turn == 2) {
                if (stones % 3 == 0) n = 2;
                else n = 1;
                printf("Computer takes %d\n", n);
            } else {
                printf("%s how many stones? ", name[turn]);
                scanf("%d", &n);
                while (n < 1 || n > 3 || n > stones) {
                    printf("Wrong number\n%s how many stones? ", name[turn]);
                    scanf("%d", &n);
                }
            }
            stones -= n;
        }
        if (turn == 2) printf("Congratulations Computer wins\n");
        else printf("Congratulations %s %s wins\n", name[turn], id[turn]);
        printf("Do you want to play again? ");
        scanf("%19s", ans);
        for (j = 0; ans[j]; j++) ans[j] = tolower(ans[j]);
    } while (strcmp(ans, "y") == 0 || strcmp(ans, "yes") == 0);
    printf("Goodbye\n");
    return 0;
}
