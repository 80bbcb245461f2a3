/* week 6 - ciphers. we havent done strings properly so I used an int array */
#include <stdio.h>

int main(void) {
    int before[500], after[500];
    int count = 0, c, i;
    char which = ' ', dbg = 'N';

    printf("<<< SECRET CODE MAKER >>>\n\n");
    printf("Write your phrase and then hit ENTER\n");
    c = getchar();
    while (c != '\n' && c != EOF && count < 500) {
        before[count] = c;
        count++;
        c = getchar();
    }

    while (which != '1' && which != '2') {
        printf("There are two ciphers. NOT is 1 and Caesar is 2. Pick one\n");
        if (scanf(" %c", &which) != 1) return 1;
    }
    printf("Should I run in debug mode? Y or N\n");
    scanf(" %c", &dbg);

    for (i = 0; i < count; i++) {
        c = before[i];
        if (which == '1') {
            after[i] = 255 - c;      /* same as flipping the 8 bits */
        } else if (c == 'Z') {
            after[i] = 'A';
        } else if (c == 'z') {
            after[i] = 'a';
        } else {
            after[i] = c + 1;
        }
    }

    printf("\nYou wrote:\n    ");
    for (i = 0; i < count; i++) putchar(before[i]);
    printf("\nEncrypted it is:\n    ");
    for (i = 0; i < count; i++) putchar(after[i]);
    printf("\n");

    if (dbg == 'Y' || dbg == 'y') {
        printf("\nCodes before:");
        for (i = 0; i < count; i++) printf("%5d", before[i]);
        printf("\nCodes after: ");
        for (i = 0; i < count; i++) printf("%5d", after[i]);
        printf("\n");
    }
    printf("\n%d characters done. Bye!\n", count);
    return 0;
}
