#include <stdio.h>
#include <string.h>

int main()
{
    char str[200], enc[200];
    int choice, debug, i;

    printf("Enter 1 for Caesar 2 for NOT:");
    scanf("%d", &choice);
    printf("Debug? (1=yes 0=no):");
    scanf("%d", &debug);
    printf("Enter string:");
    scanf(" %199[^\n]", str);

    for (i = 0; i < strlen(str); i++) {
        if (choice == 1) {
            if (str[i] == 'z')
                enc[i] = 'a';
            else if (str[i] == 'Z')
                enc[i] = 'A';
            else
                enc[i] = str[i] + 1;
        } else {
            enc[i] = ~str[i];
        }
        if (debug == 1)
            printf("%c(%d) => %c(%d)\n", str[i], str[i], enc[i], enc[i]);
    }
    enc[i] = '\0';
    printf("original=%s\n", str);
    printf("encrypted=%s\n", enc);
    return 0;
}
