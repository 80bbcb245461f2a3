#include <stdio.h>

int main(void) {
    char text[100], cipher, debug;
    printf("Type a message: ");
    scanf("%99[^\n]", text);
    printf("(c)aesar or (n)ot? ");
    scanf(" %c", &cipher);
    printf("Debug (y/n)? ");
    scanf(" %c", &debug);
    printf("Before: %s\n", text);
    for (char *c = text; *c; c++) {
        char old = *c;
        *c = cipher == 'n' ? ~old : old == 'z' || old == 'Z' ? old - 25 : old + 1;
        if (debug == 'y') printf("%d becomes %d\n", old, *c);
    }
    printf("After: %s\n", text);
}
