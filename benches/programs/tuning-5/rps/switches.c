#include <stdio.h>

int main()
{
    char in[100];
    int g[3], p, opt;
    int win1 = 0, win2 = 0, tie = 0;

    printf("*********** ROCK PAPER SCISSOR ***********\n");
    printf("Both players give one gesture. Paper covers rock,\n");
    printf("rock blunts scissors and scissors cuts paper.\n");
    do
    {
        for (p = 1; p <= 2; p++)
        {
            printf("\n---MENU---\nr.Rock\np.Paper\ns.Scissors\n");
            printf("PLAYER %d enter your choice:", p);
            if (scanf("%99s", in) != 1)
                return 0;
            if (in[1] != '\0')
                in[0] = '?';
            switch (in[0])
            {
            case 'r':
            case 'R':
                g[p] = 1;
                break;
            case 'p':
            case 'P':
                g[p] = 2;
                break;
            case 's':
            case 'S':
                g[p] = 3;
                break;
            default:
                printf("FOUL!! Rock is taken by default\n");
                g[p] = 1;
            }
        }
        switch (g[1] * 10 + g[2])
        {
        case 21: printf("Paper covers rock.PLAYER 1 WON,PLAYER 2 LOST\n"); win1++; break;
        case 13: printf("Rock blunts scissors.PLAYER 1 WON,PLAYER 2 LOST\n"); win1++; break;
        case 32: printf("Scissors cuts paper.PLAYER 1 WON,PLAYER 2 LOST\n"); win1++; break;
        case 12: printf("Paper covers rock.PLAYER 2 WON,PLAYER 1 LOST\n"); win2++; break;
        case 31: printf("Rock blunts scissors.PLAYER 2 WON,PLAYER 1 LOST\n"); win2++; break;
        case 23: printf("Scissors cuts paper.PLAYER 2 WON,PLAYER 1 LOST\n"); win2++; break;
        default: printf("MATCH TIED\n"); tie++;
        }
        printf("\nPLAYER\tWON\tLOST\tTIED\n");
        printf("1\t%d\t%d\t%d\n", win1, win2, tie);
        printf("2\t%d\t%d\t%d\n", win2, win1, tie);
        printf("\n1.Play again\n2.Exit\nEnter option:");
        opt = 2;
        scanf("%d", &opt);
    } while (opt == 1);
    printf("Thank you for playing\n");
    return 0;
}
