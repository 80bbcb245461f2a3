#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define SIZE 256

void caesar(unsigned char *p)
{
    for (; *p; p++)
    {
        if (isupper(*p))
            *p = 'A' + (*p - 'A' + 1) % 26;
        else if (islower(*p))
            *p = 'a' + (*p - 'a' + 1) % 26;
        else
            *p += 1;
    }
}

void invert(unsigned char *p)
{
    for (; *p; p++)
        *p ^= 0xFF;
}

char ask(const char *question)
{
    char line[SIZE] = "";
    printf("%s", question);
    fgets(line, SIZE, stdin);
    return tolower(line[0]);
}

int main(void)
{
    char plain[SIZE], cipher[SIZE];

    bool debug = ask("debug (y/n): ") == 'y';
    printf("text: ");
    if (!fgets(plain, SIZE, stdin))
        return 1;
    plain[strcspn(plain, "\n")] = '\0';
    strcpy(cipher, plain);

    char mode = ask("cipher (c = caesar, n = bitwise not): ");
    if (mode == 'c')
        caesar((unsigned char *) cipher);
    else if (mode == 'n')
        invert((unsigned char *) cipher);
    else
    {
        printf("unknown cipher\n");
        return 1;
    }

    for (int i = 0; debug && plain[i]; i++)
        printf("#%d: '%c' (%u) -> '%c' (%u)\n", i, plain[i], (unsigned char) plain[i],
               cipher[i], (unsigned char) cipher[i]);
    printf("in:  [%s]\n", plain);
    printf("out: [%s]\n", cipher);
}
