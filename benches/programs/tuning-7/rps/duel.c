// rps duel - week 6, structs
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <unistd.h>

struct fighter {
    char name[64];
    char weapon;
    int wins;
    int losses;
};

void readLine(char *text)
{
    fflush(stdout);
    if (!fgets(text, 64, stdin))
        exit(0);
    text[strcspn(text, "\n")] = 0;
}

void story(void)
{
    puts("\033[1;36mWelcome, warriors, to the great Rock Paper Scissors duel!\033[0m");
    puts("Rock crushes scissors. Scissors slice paper. Paper smothers rock.");
}

void pickWeapon(struct fighter *f)
{
    char text[64];
    printf("%s, choose thy weapon - (r)ock, (p)aper, (s)cissors: ", f->name);
    readLine(text);
    f->weapon = tolower(text[0]);
    if (strlen(text) != 1 || strchr("rps", f->weapon) == NULL) {
        printf("Foul play! %s is handed a rock.\n", f->name);
        f->weapon = 'r';
    }
}

int beats(char x, char y)
{
    if (x == 'r' && y == 's') return 1;
    if (x == 's' && y == 'p') return 1;
    if (x == 'p' && y == 'r') return 1;
    return 0;
}

void victory(struct fighter *w, struct fighter *l)
{
    printf("%s is defeated, and %s wins the duel!\n", l->name, w->name);
    w->wins += 1;
    l->losses += 1;
}

int main(void)
{
    struct fighter a = {"", 'r', 0, 0}, b = {"", 'r', 0, 0};
    char text[64];
    int done = 0;

    story();
    printf("Warrior 1, state your name: ");
    readLine(a.name);
    printf("Warrior 2, state your name: ");
    readLine(b.name);

    while (!done) {
        pickWeapon(&a);
        pickWeapon(&b);
        puts("Fight!");
        usleep(200000);
        if (beats(a.weapon, b.weapon))
            victory(&a, &b);
        else if (beats(b.weapon, a.weapon))
            victory(&b, &a);
        else
            puts("Evenly matched - a tie.");
        printf("%-12s won %d / lost %d\n", a.name, a.wins, a.losses);
        printf("%-12s won %d / lost %d\n", b.name, b.wins, b.losses);
        printf("Had enough? Type quit to leave, or just press Enter to play on: ");
        readLine(text);
        if (strcmp(text, "quit") == 0 || strcmp(text, "Quit") == 0 || strcmp(text, "QUIT") == 0)
            done = 1;
    }
    puts("Farewell!");
    return 0;
}
