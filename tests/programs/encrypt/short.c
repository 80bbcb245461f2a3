#include <stdio.h>
#include <string.h>

int main()
{
    char s[200], e[200];
    int c, d, i;
    printf("Enter phrase: ");
    fgets(s, 200, stdin);
    s[strcspn(s, "\n")] = 0;
    printf("Cipher (1=Caesar 2=NOT): ");
    scanf("%d", &c);
    printf("Debug (1/0): ");
    scanf("%d", &d);
    for (i = 0; s[i]; i++) {
        if (c == 2)
            e[i] = ~s[i];
        else if (s[i] == 'z')
            e[i] = 'a';
        else if (s[i] == 'Z')
            e[i] = 'A';
        else
            e[i] = s[i] + 1;
        if (d)
            printf("%d %d\n", s[i], e[i]);
    }
    e[i] = 0;
    printf("Original: %s\n", s);
    printf("Encrypted: %s\n", e);
    return 0;
}
