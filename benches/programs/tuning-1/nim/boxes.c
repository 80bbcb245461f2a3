#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <ctype.h>
#include <time.h>
#include <unistd.h>

#define GREEN "\x1b[32m"
#define RED "\x1b[31m"
#define RESET "\x1b[0m"

struct player { char name[40]; char id[40]; };

void ask(const char *prompt, char *buf)
{
    printf("%s", prompt);
    fflush(stdout);
    if (fgets(buf, 40, stdin) == NULL) exit(0);
    buf[strcspn(buf, "\n")] = '\0';
}

void draw(int pile)
{
    printf("\n+---------------------+\n| Stones in pile: %3d |\n+---------------------+\n", pile);
    for (int i = 1; i <= pile; i++)
        printf(i % 10 == 0 || i == pile ? " O\n" : " O");
}

int main(void)
{
    struct player p[2];
    char buf[40];
    srand(time(NULL) + getpid());
    puts("+====================================+");
    puts("|     S T O N E   P I C K E R        |");
    puts("|  Take 1-3 stones. Last stone wins. |");
    puts("+====================================+");
    puts("CPU: Greetings humans, I am the AI player.");
    for (int i = 0; i < 2; i++) {
        printf("\n[ Registration %d of 2 ]\n", i + 1);
        ask("  Name   : ", p[i].name);
        ask("  MIT ID : ", p[i].id);
        for (int j = 0; p[i].name[j]; j++)
            p[i].name[j] = (j == 0 || p[i].name[j - 1] == ' ') ? toupper(p[i].name[j]) : tolower(p[i].name[j]);
        printf(GREEN "Welcome %s to the game of picking Stones" RESET "\n", p[i].name);
    }
    do {
        int pile = 20 + rand() % 31;
        int turn = 0, take;
        while (1) {
            draw(pile);
            if (turn == 0) {
                fflush(stdout);
                usleep(300000);
                take = (pile % 3 == 0) ? 2 : 1;
                printf(">> CPU removes %d\n", take);
            } else {
                printf(">> %s's turn\n", p[turn - 1].name);
                ask("   Your move (1/2/3): ", buf);
                take = atoi(buf);
                if (take < 1 || take > 3) {
                    puts(RED "   !! Out of range !!" RESET);
                    continue;
                }
                if (take > pile) {
                    puts(RED "   !! Not enough stones !!" RESET);
                    continue;
                }
            }
            pile -= take;
            if (pile <= 0) break;
            turn = (turn + 1) % 3;
        }
        if (turn == 0) puts(GREEN "\n*** Congratulations CPU, the winner! ***" RESET);
        else printf(GREEN "\n*** Congratulations %s, ID %s, the winner! ***" RESET "\n", p[turn - 1].name, p[turn - 1].id);
        ask("Do you want to play again? [y/n] ", buf);
    } while (!strcasecmp(buf, "y") || !strcasecmp(buf, "yes"));
    puts("=== Thanks for playing Stone Picker ===");
    return 0;
}
