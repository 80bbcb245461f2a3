#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NEWS "THE RPS EXCHANGE IS OPEN\nTwo traders each buy rock, paper or scissors.\nPaper covers rock, rock blunts scissors, scissors cuts paper.\n"

int buy(int n)
{
    char t[64];
    printf("\n  R  Rock Holdings\n  P  Paper Ltd\n  S  Scissors Inc\nTrader %d, your position? ", n);
    if (scanf("%63s", t) < 1) exit(0);
    if (!strcmp(t, "r") || !strcmp(t, "R")) return 0;
    if (!strcmp(t, "p") || !strcmp(t, "P")) return 1;
    if (!strcmp(t, "s") || !strcmp(t, "S")) return 2;
    printf("Foul trade! The regulator puts Trader %d into rock.\n", n);
    return 0;
}

int main()
{
    const char *headline[] = {"rock blunts scissors", "paper covers rock", "scissors cuts paper"};
    int table[3][3] = {{0, 2, 1}, {1, 0, 2}, {2, 1, 0}};
    int up[3] = {0}, down[3] = {0}, pick[3], days = 0;
    char k[64] = "+";
    printf(NEWS);
    while (k[0] == '+') {
        days++;
        pick[1] = buy(1);
        pick[2] = buy(2);
        int w = table[pick[1]][pick[2]];
        if (w == 0) printf("\nBREAKING: markets flat, day ends in a tie\n");
        else {
            printf("\nBREAKING: %s! Trader %d cashes in, Trader %d goes bust\n", headline[pick[w]], w, 3 - w);
            up[w]++;
            down[3 - w]++;
        }
        printf("%-10s %10s %10s\n", "", "Trader 1", "Trader 2");
        printf("%-10s %10d %10d\n", "Wins", up[1], up[2]);
        printf("%-10s %10d %10d\n", "Losses", down[1], down[2]);
        printf("%-10s %9.1f%% %9.1f%%\n", "Yield", 100.0 * up[1] / days, 100.0 * up[2] / days);
        printf("Trade another day (+) or sell up (-)? ");
        if (scanf("%63s", k) < 1) break;
    }
    printf("Ding ding! That's the closing bell. Goodbye.\n");
    return 0;
}
