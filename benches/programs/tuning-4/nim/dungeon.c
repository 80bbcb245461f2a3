#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>
#include <unistd.h>

struct hero { char name[50]; char id[50]; } party[3] = {{"", ""}, {"", ""}, {"Golem", ""}};

void ask(char *s) {
    printf("> ");
    if (scanf(" %49[^\n]", s) != 1) exit(0);
}

void lower(char *s) { for (; *s; s++) *s = tolower(*s); }

int main() {
    char line[50];
    srand(time(NULL) + getpid());
    puts("You are in a damp cave. A heap of stones blocks the way out.");
    puts("Each may lift 1 to 3 in turn. Only the one who lifts the last escapes.");
    puts("Something stirs. \"I AM GOLEM, THE AI PLAYER.\"");
    for (int i = 0; i < 2; i++) {
        puts(i ? "Another hero enters. Their name?" : "A hero enters. Their name?");
        ask(party[i].name);
        lower(party[i].name);
        party[i].name[0] = toupper(party[i].name[0]);
        puts("An MIT ID is carved on their shield. It reads...");
        ask(party[i].id);
        printf("Welcome %s to the game of picking Stones\n", party[i].name);
    }
quest:;
    int heap = 20 + rand() % 31;
    int t = 0, best = 0;
    for (int i = 0; i < 3; i++) {
        int d = 1 + rand() % 20;
        printf("%s rolls %d for initiative.\n", party[i].name, d);
        if (d > best) { best = d; t = i; }
    }
    for (;; t = (t + 1) % 3) {
        int n = heap % 3 ? 1 : 2;
        printf("\nYou see %d stones here.\n", heap);
        while (t != 2) {
            printf("%s bends down and lifts... (how many?)\n", party[t].name);
            ask(line);
            n = atoi(line);
            if (n >= 1 && n <= 3 && n <= heap) break;
            puts(rand() % 2 ? "You can't do that." : "Nothing happens. Try another number.");
        }
        printf("%s heaves %d into the chasm.\n", party[t].name, n);
        heap -= n;
        if (heap < 1) break;
    }
    printf("\nDaylight! Glory to %s", party[t].name);
    if (t != 2) printf(" of shield %s", party[t].id);
    puts(", who escapes the cave!\nDo you want to play again?");
    ask(line);
    lower(line);
    if (strcmp(line, "y") == 0 || strcmp(line, "yes") == 0) goto quest;
    puts("Your torch goes out. THE END.");
    return 0;
}
