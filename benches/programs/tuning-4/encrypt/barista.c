#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>

unsigned char latte(unsigned char c) {
    if (islower(c)) return 'a' + (c - 'a' + 1) % 26;
    if (isupper(c)) return 'A' + (c - 'A' + 1) % 26;
    return c + 1;
}

unsigned char dark(unsigned char c) { return c ^ 255; }

int main() {
    char order[40], cup[200] = "";
    const char *chat[] = {"Great choice!", "Ooh, my favourite.", "Coming right up!"};
    srand(time(NULL));
    puts("~ The Cipher Cafe ~\n  L   Caesar Latte\n  D   Dark NOT Roast");
    puts("Add a + for a shot of debug, like L+");
    do {
        printf("What can I get you? ");
        if (!fgets(order, 40, stdin)) return 0;
        order[0] = toupper(order[0]);
    } while (order[0] != 'L' && order[0] != 'D');
    printf("%s What phrase do I write on the cup? ", chat[rand() % 3]);
    scanf("%199[^\n]", cup);
    unsigned char (*brew)(unsigned char) = order[0] == 'L' ? latte : dark;
    printf("\nYou asked for : %s\nBarista wrote : ", cup);
    for (int i = 0; cup[i]; i++) {
        unsigned char c = brew(cup[i]);
        if (isprint(c)) putchar(c);
        else printf("\\%03o", c);
    }
    puts("");
    if (strchr(order, '+')) {
        puts("--- receipt ---\nitem  bean  brewed");
        for (int i = 0; cup[i]; i++)
            printf(" %c    %4d  %4d\n", cup[i], (unsigned char)cup[i], brew(cup[i]));
    }
    puts("Careful, it's hot!");
}
