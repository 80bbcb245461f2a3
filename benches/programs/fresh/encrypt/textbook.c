/* Exercise 3: simple encryption */
#include <stdio.h>
#include <string.h>

#define SIZE 200

/* Move one character forward */
char caesar(char c)
{
    if (c == 'Z')
        return 'A';
    if (c == 'z')
        return 'a';
    return c + 1;
}

/* Invert the bits of one character */
char invert(char c)
{
    return ~c;
}

int main(void)
{
    char plain[SIZE], coded[SIZE];
    int method, debug, i, length;

    printf("Please enter the phrase to be encrypted: ");
    fgets(plain, SIZE, stdin);
    plain[strcspn(plain, "\n")] = '\0';
    length = strlen(plain);

    printf("Available methods:\n\t1. Caesar cipher\n\t2. NOT cipher\nSelection: ");
    scanf("%d", &method);
    printf("Run in debug mode (1 for yes, 0 for no)? ");
    scanf("%d", &debug);

    for (i = 0; i < length; i++) {
        coded[i] = (method == 1) ? caesar(plain[i]) : invert(plain[i]);
        if (debug == 1)
            printf("'%c' (%d) --> '%c' (%d)\n", plain[i], plain[i], coded[i], coded[i]);
    }
    coded[length] = '\0';

    printf("The original phrase is \"%s\".\n", plain);
    printf("The encrypted phrase is \"%s\".\n", coded);
    return 0;
}
