/* Lab 6 - Encryption */
#include <stdio.h>
#include <string.h>

int main()
{
    char str[200], enc[200], dbg;
    int i, choice, len;

    printf("Enter the string: ");
    fgets(str, 200, stdin);
    str[strcspn(str, "\n")] = '\0';
    len = strlen(str);
    printf("1.Caesar Cipher\n2.Bitwise NOT\nEnter your choice: ");
    scanf("%d", &choice);
    printf("Run in debug mode (Y/N): ");
    scanf(" %c", &dbg);

    for (i = 0; i < len; i++) {
        switch (choice) {
        case 1:
            if (str[i] == 'z')
                enc[i] = 'a';
            else if (str[i] == 'Z')
                enc[i] = 'A';
            else
                enc[i] = str[i] + 1;
            break;
        case 2:
            enc[i] = ~str[i];
            break;
        default:
            printf("Invalid choice\n");
            return 1;
        }
    }
    enc[len] = '\0';
    printf("Original string: %s\n", str);
    printf("Encrypted string: %s\n", enc);
    if (dbg == 'Y' || dbg == 'y') {
        printf("No.\tOld\tNew\n");
        for (i = 0; i < len; i++)
            printf("%d\t%d\t%d\n", i, str[i], enc[i]);
    }
    return 0;
}
