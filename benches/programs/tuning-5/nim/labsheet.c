#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

int main()
{
    char name[2][40], id[2][20], ans[20];
    int i, j, n, take, turn;

    srand(time(NULL));
    printf("\t\tGAME OF PICKING STONES\n\n");
    printf("Rule 1: Each player has to pick 1 to 3 stones.\n");
    printf("Rule 2: Player who picks the last stone will win.\n");
    printf("Myself Computer, I am the AI player.\n\n");

    for (i = 0; i < 2; i++)
    {
        printf("Enter the name of player %d:", i + 1);
        scanf(" %39[^\n]", name[i]);
        printf("Enter the MIT ID of player %d:", i + 1);
        scanf("%19s", id[i]);
        for (j = 0; name[i][j] != '\0'; j++)
            name[i][j] = tolower(name[i][j]);
        name[i][0] = toupper(name[i][0]);
        printf("Welcome %s to the game of picking Stones\n", name[i]);
    }

start:
    n = rand() % 31 + 20;
    turn = 0;
    while (1)
    {
        printf("\nNo. of stones in pile=%d\n", n);
        if (turn == 2)
        {
            if (n % 3 == 0)
                take = 2;
            else
                take = 1;
            printf("Computer has picked %d stone(s)\n", take);
        }
        else
        {
            printf("%s, enter no. of stones to be picked:", name[turn]);
            if (scanf("%d", &take) != 1)
                exit(1);
            if (take < 1 || take > 3 || take > n)
            {
                printf("Wrong input!!Kindly enter again\n");
                continue;
            }
        }
        n = n - take;
        if (n <= 0)
            break;
        turn = (turn + 1) % 3;
    }
    if (turn == 2)
        printf("\nCongratulations Computer has won the game\n");
    else
        printf("\nCongratulations %s having MIT ID %s has won the game\n", name[turn], id[turn]);

    printf("Do you want to play again?");
    ans[0] = '\0';
    scanf("%19s", ans);
    for (j = 0; ans[j] != '\0'; j++)
        ans[j] = tolower(ans[j]);
    if (strcmp(ans, "y") == 0 || strcmp(ans, "yes") == 0)
        goto start;
    printf("THANK YOU");
    return 0;
}
