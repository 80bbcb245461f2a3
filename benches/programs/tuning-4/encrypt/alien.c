#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void listen_to(char *s) {
    printf("?? ");
    if (!fgets(s, 200, stdin)) exit(0);
    s[strcspn(s, "\n")] = '\0';
}

void bits(signed char c) {
    for (int b = 7; b >= 0; b--) putchar((c >> b) & 1 ? '1' : '0');
    putchar(' ');
}

int main() {
    char earth[200], ray[200], probe[200], more[200];
    signed char zorp[200];
    puts("GREETINGS EARTHLING. WE COME TO SCRAMBLE.");
    do {
        puts("EMIT YOUR EARTH WORDS.");
        listen_to(earth);
        do {
            puts("SELECT RAY: 7 = CAESAR RAY, 9 = NOT RAY. WE HAVE NO OTHER NUMBERS.");
            listen_to(ray);
        } while (ray[0] != '7' && ray[0] != '9');
        puts("SUBMIT TO DEBUG PROBE? 1 = SUBMIT, 0 = RESIST.");
        listen_to(probe);
        int n = strlen(earth);
        for (int i = 0; i < n; i++) {
            char c = earth[i];
            if (ray[0] == '9') zorp[i] = ~c;
            else if (c == 'Z' || c == 'z') zorp[i] = c - 25;
            else zorp[i] = c + 1;
            if (probe[0] == '1') printf("SPECIMEN '%c' (%d) MUTATES TO (%d)\n", c, c, zorp[i]);
        }
        printf("EARTH SPEAK: %s\nZORP SPEAK:  ", earth);
        for (int i = 0; i < n; i++) {
            if (ray[0] == '9') bits(zorp[i]);
            else putchar(zorp[i]);
        }
        puts("\nTYPE ! TO SCRAMBLE MORE. ANYTHING ELSE AND WE DEPART.");
        listen_to(more);
    } while (more[0] == '!');
    puts("WE RETURN TO THE MOTHERSHIP.");
    return 0;
}
