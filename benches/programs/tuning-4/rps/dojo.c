#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

struct pupil { const char *name; char form; int wins, losses; char path[200]; };

void lesson() {
    puts("Enter the dojo of Rock, Paper and Scissors, young ones.");
    puts("Paper covers rock. Rock blunts scissors. Scissors cuts paper. Such is the way.");
    puts("The first pupil is Crane. The second is Tiger.");
}

void stance(struct pupil *p) {
    char s[100];
    printf("\nr - way of rock | p - way of paper | s - way of scissors\n%s bows: ", p->name);
    if (fgets(s, sizeof s, stdin) == NULL) exit(0);
    p->form = tolower(s[0]);
    if (strlen(s) != 2 || !strchr("rps", p->form)) {
        printf("A foul. %s must be still, as the rock.\n", p->name);
        p->form = 'r';
    }
}

int strike(struct pupil *a, struct pupil *b, int n) {
    if (a->form == 'r' && b->form == 's') puts("Rock blunts scissors.");
    else if (a->form == 'p' && b->form == 'r') puts("Paper covers rock.");
    else if (a->form == 's' && b->form == 'p') puts("Scissors cuts paper.");
    else return 0;
    printf(rand() % 2 ? "%s prevails. %s is humbled.\n" : "%s triumphs. %s falls.\n", a->name, b->name);
    a->wins++;
    b->losses++;
    a->path[n] = 'W';
    b->path[n] = 'L';
    return 1;
}

int main() {
    struct pupil c = {"Crane"}, t = {"Tiger"};
    char s[100];
    srand(time(NULL));
    lesson();
    for (int n = 0; n < 199; n++) {
        stance(&c);
        stance(&t);
        if (!strike(&c, &t, n) && !strike(&t, &c, n)) {
            puts("Perfect balance. A tie.");
            c.path[n] = t.path[n] = '=';
        }
        printf("Crane  wins %d  losses %d  path %s\n", c.wins, c.losses, c.path);
        printf("Tiger  wins %d  losses %d  path %s\n", t.wins, t.losses, t.path);
        printf("Will you (t)rain once more, or (m)editate and leave? ");
        if (!fgets(s, sizeof s, stdin) || tolower(s[0]) != 't') break;
    }
    puts("Go in peace.");
}
