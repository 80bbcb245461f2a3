#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

char guest[3][40] = {"", "", "Chef Chip"}, card[2][40];
const char *yum[] = {"wolfs down", "crunches", "polishes off"};

int order(int g, int pot)
{
    char s[40];
    for (;;) {
        printf("  1) Snack - one stone   2) Lunch - two stones   3) Feast - three stones\n");
        printf("What'll it be, %s? ", guest[g]);
        if (scanf("%39s", s) != 1) exit(1);
        int n = atoi(s);
        if (n <= 0 || n >= 4) printf("That's not on the menu, hon.\n");
        else if (n > pot) printf("Kitchen can't stretch to that, hon.\n");
        else return n;
    }
}

int main()
{
    char ans[40];
    srand(time(0));
    printf("*** THE STONE SOUP DINER ***\nTake turns eating 1 to 3 stones. Eat the last and your meal is free!\n");
    printf("I'm Chef Chip, the AI player, and I'm eating too.\n");
    for (int g = 0; g < 2; g++) {
        printf("Seat %d, who's the booking under? (first name) ", g + 1);
        scanf("%39s", guest[g]);
        for (char *p = guest[g]; *p; p++) *p = tolower(*p);
        guest[g][0] = toupper(guest[g][0]);
        printf("Got your MIT ID for the discount? Type it in: ");
        scanf("%39s", card[g]);
        printf("Welcome %s to the game of picking Stones\n", guest[g]);
    }
    while (1) {
        int total = rand() % 31 + 20;
        int pot = total, ate[3] = {0}, g = 2;
        while (pot > 0) {
            g = (g + 1) % 3;
            printf("\nThe pot has %d stones in it.\n", pot);
            int n;
            if (g < 2) n = order(g, pot);
            else if (pot % 3 == 0) n = 2;
            else n = 1;
            pot -= n;
            ate[g] += n;
            printf("%s %s %d.\n", guest[g], yum[rand() % 3], n);
        }
        if (g == 2) printf("\nCongratulations Chef Chip, it's on the house!\n");
        else printf("\nCongratulations %s (card %s), it's on the house!\n", guest[g], card[g]);
        printf("------- THE BILL -------\n");
        for (int i = 0; i < 3; i++)
            printf("%-12s x%-3d %5.1f%%\n", guest[i], ate[i], 100.0 * ate[i] / total);
        printf("Do you want to play again? ");
        if (scanf("%39s", ans) != 1) break;
        for (char *p = ans; *p; p++) *p = tolower(*p);
        if (strcmp(ans, "y") && strcmp(ans, "yes")) break;
    }
    printf("Y'all come back now!\n");
}
