#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#define MIN_PILE 20
#define MAX_PILE 50
#define CYAN "\033[1;36m"
#define RED "\033[31m"
#define OFF "\033[0m"

typedef struct {
    char name[64];
    char id[64];
} Player;

/* newline trick is from stackoverflow */
void get_line(char *buf) {
    fflush(stdout);
    if (fgets(buf, 64, stdin) == NULL) exit(0);
    buf[strcspn(buf, "\n")] = 0;
}

void sign_up(Player *p, char letter) {
    printf("\nPlayer %c, what should I call you?\n> ", letter);
    get_line(p->name);
    for (int i = 0; p->name[i]; i++) {
        if (i == 0 || p->name[i - 1] == ' ') p->name[i] = toupper(p->name[i]);
        else p->name[i] = tolower(p->name[i]);
    }
    printf("Welcome %s to the game of picking Stones\n", p->name);
    printf("I also need your MIT ID.\n> ");
    get_line(p->id);
}

int human_move(Player *p, int pile) {
    char buf[64];
    for (;;) {
        printf("Over to you, %s. How many?\n> ", p->name);
        get_line(buf);
        int n = atoi(buf);
        if (n < 1 || n > 3) printf(RED "Sorry, it has to be 1, 2 or 3.\n" OFF);
        else if (n > pile) printf(RED "Sorry, only %d to choose from.\n" OFF, pile);
        else return n;
    }
}

int ai_move(int pile) {
    int n = (pile % 3 == 0) ? 2 : 1;
    printf("My turn... I'll have %d.\n", n);
    return n;
}

int main(void) {
    Player a, b;
    Player *seats[3] = {&a, NULL, &b}; /* NULL = computer */
    char reply[64];
    srand(time(NULL) ^ getpid());
    puts(CYAN "~ Picking Stones ~" OFF);
    puts("We take turns removing 1 to 3 stones. Get the last one to win.");
    puts("I'm the AI player and I'll be sitting between you two.");
    sign_up(&a, 'A');
    sign_up(&b, 'B');
    do {
        int pile = MIN_PILE + rand() % (MAX_PILE - MIN_PILE + 1);
        Player *now = NULL;
        for (int t = 0; pile > 0; t++) {
            now = seats[t % 3];
            printf("\nOn the table: " CYAN "%d" OFF " stones\n", pile);
            pile -= now ? human_move(now, pile) : ai_move(pile);
        }
        if (now) printf("Congratulations %s (ID %s), the last stone is yours!\n", now->name, now->id);
        else puts("The AI player wins. Congratulations, me!");
        printf("Do you want to play again?\n> ");
        get_line(reply);
    } while (!strcasecmp(reply, "y") || !strcasecmp(reply, "yes"));
    puts("That was fun. See you next time.");
    return 0;
}
