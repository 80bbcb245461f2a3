/* Lab 4: Nim */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

int main()
{
    char name[2][50], id[2][50], ans[20];
    int i, j, stones, take, turn;

    srand(time(NULL));
    printf("GAME OF NIM\nPick 1 to 3 stones. Last stone wins. I am the AI player.\n");
    for (i = 0; i < 2; i++) {
        printf("Enter name of player %d: ", i + 1);
        scanf("%49s", name[i]);
        printf("Enter MIT ID of player %d: ", i + 1);
        scanf("%49s", id[i]);
        for (j = 0; name[i][j] != '\0'; j++)
            name[i][j] = tolower(name[i][j]);
        name[i][0] = toupper(name[i][0]);
        printf("Welcome %s to the game of picking Stones\n", name[i]);
    }
    do {
        stones = rand() % 31 + 20;
        turn = 0;
        while (1) {
            printf("Stones remaining = %d\n", stones);
            if (turn == 2) {
                if (stones % 3 == 0)
                    take = 2;
                else
                    take = 1;
                printf("Computer picked %d\n", take);
            } else {
                printf("%s enter no. of stones: ", name[turn]);
                if (scanf("%d", &take) != 1)
                    return 1;
                if (take < 1 || take > 3 || take > stones) {
                    printf("WRONG INPUT!!\n");
                    continue;
                }
            }
            stones -= take;
            if (stones <= 0)
                break;
            turn = (turn + 1) % 3;
        }
        if (turn == 2)
            printf("Winner is Computer\n");
        else
            printf("Winner is %s with ID %s\n", name[turn], id[turn]);
        printf("Do you want to play again? ");
        if (scanf("%19s", ans) != 1)
            break;
    } while (ans[0] == 'y' || ans[0] == 'Y');
    return 0;
}
