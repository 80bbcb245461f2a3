#include <stdio.h>
#include <string.h>

char nick[2][30];
int wins[2], loses[2];

char pick(int i)
{
    char s[80] = "";
    printf("%s (player %d) its your turn, R=Rock P=Paper S=Scisors\n", nick[i], i + 1);
    scanf("%79s", s);
    if (s[0] >= 'a' && s[0] <= 'z') s[0] = s[0] - 32;
    if (strcmp(s, "R") && strcmp(s, "P") && strcmp(s, "S")) {
        printf("thats a FOUL, you play Rock\n");
        return 'R';
    }
    return s[0];
}

void point(int i, char *msg)
{
    printf("%s!\n%s LOST\n%s WON\n", msg, nick[1 - i], nick[i]);
    wins[i]++;
    loses[1 - i]++;
}

int main()
{
    char a, b, cmd[80];
    int i;
top:
    printf("#### Rock Paper Scisors ####\n");
    printf("how to play: both pick one. Paper beats Rock beats Scisors beats Paper\n");
    for (i = 0; i < 2; i++) {
        printf("nickname for player %d?\n", i + 1);
        scanf("%29s", nick[i]);
    }
next:
    a = pick(0);
    b = pick(1);
    if (a == 'R' && b == 'S') point(0, "Rock blunts Scisors");
    else if (a == 'P' && b == 'R') point(0, "Paper covers Rock");
    else if (a == 'S' && b == 'P') point(0, "Scisors cuts Paper");
    else if (a == 'S' && b == 'R') point(1, "Rock blunts Scisors");
    else if (a == 'R' && b == 'P') point(1, "Paper covers Rock");
    else if (a == 'P' && b == 'S') point(1, "Scisors cuts Paper");
    else printf("its a TIE\n");
    for (i = 0; i < 2; i++)
        printf("%s: %dW %dL\n", nick[i], wins[i], loses[i]);
    printf("type again to play again or quit to quit\n");
    while (scanf("%79s", cmd) == 1) {
        if (strcmp(cmd, "again") == 0) goto next;
        if (strcmp(cmd, "quit") == 0) break;
    }
    printf("gg bye\n");
    return 0;
}
