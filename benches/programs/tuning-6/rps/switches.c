#include <stdio.h>
#include <string.h>

char getGesture(int player)
{
    char in[80];
    printf("\nPlayer %d\n", player);
    printf("\tr - Rock\n\tp - Paper\n\ts - Scissors\n");
    printf("Selection: ");
    if (fgets(in, 80, stdin) == NULL || strlen(in) > 2)
        in[0] = '?';
    switch (in[0])
    {
        case 'R':
        case 'r': return 'r';
        case 'P':
        case 'p': return 'p';
        case 'S':
        case 's': return 's';
        default:
            printf("FOUL - Player %d plays a forced Rock\n", player);
            return 'r';
    }
}

void intro()
{
    printf("ROCK PAPER SCISSORS\n===================\n");
    printf("Paper covers rock. Rock blunts scissors. Scissors cuts paper.\n");
    printf("Same gesture is a tie. A wrong key is a foul.\n");
}

int main()
{
    int wins1 = 0, wins2 = 0;
    char line[80];
    intro();
    do
    {
        char a = getGesture(1);
        char b = getGesture(2);
        int winner = 0;
        switch (a)
        {
            case 'r':
                if (b == 's') winner = 1;
                if (b == 'p') winner = 2;
                break;
            case 'p':
                if (b == 'r') winner = 1;
                if (b == 's') winner = 2;
                break;
            case 's':
                if (b == 'p') winner = 1;
                if (b == 'r') winner = 2;
                break;
        }
        if (winner == 0)
            printf("\nResult: Tie\n");
        else
        {
            char top = winner == 1 ? a : b;
            if (top == 'r') printf("\nResult: Rock blunts scissors\n");
            if (top == 'p') printf("\nResult: Paper covers rock\n");
            if (top == 's') printf("\nResult: Scissors cuts paper\n");
            printf("Winner: Player %d\nLoser: Player %d\n", winner, 3 - winner);
            if (winner == 1) wins1++; else wins2++;
        }
        printf("\n\tPlayer 1\tPlayer 2\n");
        printf("Wins\t%d\t\t%d\n", wins1, wins2);
        printf("Losses\t%d\t\t%d\n", wins2, wins1);
        printf("\nPlay again? (C)ontinue or (E)xit: ");
        if (fgets(line, 80, stdin) == NULL) break;
    } while (line[0] == 'c' || line[0] == 'C');
    printf("Program finished. Goodbye.\n");
    return 0;
}
