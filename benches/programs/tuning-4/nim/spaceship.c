#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <ctype.h>
#include <time.h>

void radio(char *s) {
    fflush(stdout);
    if (!fgets(s, 64, stdin)) { puts("\nSIGNAL LOST"); exit(0); }
    s[strcspn(s, "\n")] = 0;
}

int main(void) {
    char name[3][64] = {"", "", "ORBIT"}, id[2][64], buf[64];
    int mission = 0;
    srand(time(NULL));
    puts("[HOUSTON] Moon stones ahead. Beam up 1 to 3 each in turn. Last stone wins.");
    puts("[ORBIT] Good morning, crew. I am ORBIT, your AI player.");
    for (int i = 0; i < 2; i++) {
        printf("[HOUSTON] Astronaut %d, identify yourself (name). Over.\n>> ", i + 1);
        radio(name[i]);
        for (int j = 0; name[i][j]; j++)
            name[i][j] = (j == 0 || name[i][j-1] == ' ') ? toupper(name[i][j]) : tolower(name[i][j]);
        printf("[HOUSTON] Transmit MIT ID. Over.\n>> ");
        radio(id[i]);
        printf("Welcome %s to the game of picking Stones\n", name[i]);
    }
    do {
        int field = 20 + rand() % 31, who = mission++ % 3, clock = 0, n;
        while (1) {
            printf("\nT+%02d | SCANNER: %d stones | HELM: %s\n", clock, field, name[who]);
            if (who == 2) n = field % 3 == 0 ? 2 : 1;
            else {
                printf("Tractor beam load (1-3)\n>> ");
                radio(buf);
                n = atoi(buf);
                if (n < 1 || n > 3) { puts("NEGATIVE. Outside beam tolerance. Say again."); continue; }
                if (n > field) { puts("NEGATIVE. Insufficient targets. Say again."); continue; }
            }
            field -= n;
            printf("%s %s beamed up %d.\n", rand() % 2 ? "Roger." : "Copy that.", name[who], n);
            if (field <= 0) break;
            who = (who + 1) % 3;
            clock += 5;
        }
        printf("\nMISSION ACCOMPLISHED. Congratulations, Commander %s", name[who]);
        if (who < 2) printf(" [%s]", id[who]);
        printf("\nDo you want to play again?\n>> ");
        radio(buf);
    } while (!strcasecmp(buf, "y") || !strcasecmp(buf, "yes"));
    puts("Splashdown. Houston out.");
    return 0;
}
