#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

char names[3][64] = {"", "", "Computer"};
char ids[2][64];

void readline(char *s)
{
    if (fgets(s, 64, stdin) == NULL) exit(0);
    s[strcspn(s, "\n")] = 0;
}

void lower(char *s)
{
    for (; *s; s++) *s = tolower(*s);
}

int main()
{
    char buf[64];
    int i, left, take, cur, round;
    srand(time(NULL));
    printf("Hi! Im the Computer, the AI player in this game.\n");
    printf("We each take 1,2 or 3 stones and whoever gets the last one wins.\n");
    printf("(hit enter)");
    readline(buf);
    for (i = 0; i < 2; i++) {
        printf("Whats your name player %d? ", i + 1);
        readline(names[i]);
        lower(names[i]);
        names[i][0] = toupper(names[i][0]);
        printf("And your MIT ID? ");
        readline(ids[i]);
    }
    printf("Welcome %s to the game of picking Stones\n", names[0]);
    printf("Welcome %s to the game of picking Stones\n", names[1]);
    while (1) {
        left = rand() % (50 - 20 + 1) + 20;
        do {
            printf("Who starts? 1=%s 2=%s 3=Computer: ", names[0], names[1]);
            readline(buf);
            cur = atoi(buf) - 1;
        } while (cur < 0 || cur > 2);
        for (round = 1; ; round++) {
            printf("Turn %d, %d stones to go\n", round, left);
            if (cur == 2) {
                take = left % 3 ? 1 : 2;
                printf("I'll have %d\n", take);
            } else {
                do {
                    printf("How many %s? ", names[cur]);
                    readline(buf);
                    take = atoi(buf);
                } while (take < 1 || take > 3 || take > left);
            }
            left = left - take;
            if (left < 1) break;
            cur = (cur + 1) % 3;
        }
        printf("Bad luck %s and %s, you loose.\n", names[(cur + 1) % 3], names[(cur + 2) % 3]);
        printf("Congradulations %s", names[cur]);
        if (cur != 2) printf(" #%s", ids[cur]);
        printf("!!\nDo you want to play again? ");
        readline(buf);
        lower(buf);
        if (strcmp(buf, "y") != 0 && strcmp(buf, "yes") != 0) break;
    }
    printf("Ok cya\n");
}
