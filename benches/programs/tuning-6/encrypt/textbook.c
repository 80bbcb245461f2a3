#include <stdio.h>
#include <string.h>

#define MAX 256

int main(void)
{
    char str[MAX], enc[MAX];
    int choice = 0, debug = 0, i;

    printf("Enter the string: ");
    fgets(str, MAX, stdin);
    str[strcspn(str, "\n")] = '\0';

    printf("1. Caesar cipher\n2. NOT cipher\nEnter your choice: ");
    scanf("%d", &choice);
    printf("Debug mode (1 = on, 0 = off): ");
    scanf("%d", &debug);

    for (i = 0; str[i] != '\0'; i++)
    {
        if (choice == 1)
        {
            if (str[i] == 'z')
                enc[i] = 'a';
            else if (str[i] == 'Z')
                enc[i] = 'A';
            else
                enc[i] = str[i] + 1;
        }
        else
        {
            enc[i] = ~str[i];
        }
        if (debug == 1)
            printf("str[%d]: %d -> %d\n", i, str[i], enc[i]);
    }
    enc[i] = '\0';

    printf("\nOriginal string: %s\n", str);
    printf("Encrypted string: %s\n", enc);
    return 0;
}
