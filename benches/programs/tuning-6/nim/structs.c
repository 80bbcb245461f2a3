#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

struct player {
    char name[64];
    char id[64];
    int wins;
};

/* from stackoverflow, gets rid of the newline */
void readLine(char *buf) {
    if (fgets(buf, 64, stdin) == NULL) exit(0);
    buf[strcspn(buf, "\n")] = 0;
}

void fixName(char *s) {
    for (int i = 0; s[i]; i++) {
        if (i == 0 || s[i - 1] == ' ') s[i] = toupper(s[i]);
        else s[i] = tolower(s[i]);
    }
}

int humanTurn(struct player p, int pile) {
    char buf[64];
    for (;;) {
        printf("%s, there are %d stones. Your move: ", p.name, pile);
        readLine(buf);
        int take = atoi(buf);
        if (take >= 1 && take <= 3 && take <= pile) return take;
        puts("Illegal move, go again.");
    }
}

int aiTurn(int pile) {
    int take = (pile % 3 == 0) ? 2 : 1;
    printf("HAL sees %d stones and takes %d.\n", pile, take);
    return take;
}

int main(void) {
    struct player p[3] = {{"", "", 0}, {"", "", 0}, {"HAL", "", 0}};
    char reply[64];
    srand(time(NULL));
    puts("+-----------------+\n|    N  I  M      |\n+-----------------+");
    puts("One pile, take 1-3 stones each go, last stone wins.");
    puts("Greetings humans. I am HAL, the AI player.\n");
    for (int i = 0; i < 2; i++) {
        printf("Human #%d\n  Name: ", i + 1);
        readLine(p[i].name);
        printf("  MIT ID: ");
        readLine(p[i].id);
        fixName(p[i].name);
        printf("Welcome %s to the game of picking Stones\n\n", p[i].name);
    }
    do {
        int pile = 20 + rand() % 31;
        int who = 2;
        printf("New pile: %d stones\n", pile);
        while (pile > 0) {
            who = (who + 1) % 3;
            pile -= (who == 2) ? aiTurn(pile) : humanTurn(p[who], pile);
        }
        p[who].wins++;
        printf("\nNo stones left. Congratulations %s", p[who].name);
        if (who != 2) printf(" (MIT ID %s)", p[who].id);
        printf("! Games won so far: %d\n", p[who].wins);
        printf("Do you want to play again? [y/N] ");
        readLine(reply);
    } while (!strcasecmp(reply, "y") || !strcasecmp(reply, "yes"));
    puts("Powering down. Goodbye.");
    return 0;
}
