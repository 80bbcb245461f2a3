#include <stdio.h>

char get(int n)
{
    char s[50];
    printf("Player %d choose (r)ock (p)aper (s)cissors: ", n);
    scanf("%49s", s);
    if (s[1] != '\0') s[0] = '?';
    switch (s[0]) {
    case 'r': case 'R': return 'r';
    case 'p': case 'P': return 'p';
    case 's': case 'S': return 's';
    }
    printf("Foul! Player %d plays rock\n", n);
    return 'r';
}

int main()
{
    int w1 = 0, w2 = 0, again = 1, win;
    char a, b;
    printf("Rock Paper Scissors game for 2 players\n");
    printf("Paper covers rock. Rock blunts scissors. Scissors cuts paper.\n");
    while (again == 1) {
        a = get(1);
        b = get(2);
        win = 0;
        if (a == 'r' && b == 'p') { printf("Paper covers rock. "); win = 2; }
        if (a == 'r' && b == 's') { printf("Rock blunts scissors. "); win = 1; }
        if (a == 'p' && b == 'r') { printf("Paper covers rock. "); win = 1; }
        if (a == 'p' && b == 's') { printf("Scissors cuts paper. "); win = 2; }
        if (a == 's' && b == 'r') { printf("Rock blunts scissors. "); win = 2; }
        if (a == 's' && b == 'p') { printf("Scissors cuts paper. "); win = 1; }
        if (win == 0) printf("Tie.\n");
        else printf("Player %d won, player %d lost.\n", win, 3 - win);
        if (win == 1) w1++;
        if (win == 2) w2++;
        printf("Wins: P1=%d P2=%d\n", w1, w2);
        printf("Losses: P1=%d P2=%d\n", w2, w1);
        printf("Play again? 1 for yes 0 for no: ");
        scanf("%d", &again);
    }
    printf("Goodbye\n");
    return 0;
}
