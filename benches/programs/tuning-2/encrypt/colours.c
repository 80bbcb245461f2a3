#include <stdio.h>
#include <string.h>
#include <ctype.h>

#define BLUE "\x1b[34m"
#define RESET "\x1b[0m"

void codes(char *label, unsigned char *s)
{
    printf("%s", label);
    for (int i = 0; s[i]; i++)
        printf(" %03d", s[i]);
    printf("\n");
}

unsigned char caesar(unsigned char c)
{
    if (isupper(c)) return 'A' + (c - 'A' + 1) % 26;
    if (islower(c)) return 'a' + (c - 'a' + 1) % 26;
    return c + 1;
}

int main(void)
{
    char in[256] = "", which = 0, dbg;
    unsigned char out[256] = {0};

    printf(BLUE "<<< CIPHER MACHINE >>>\n" RESET);
    printf("Give me a phrase:\n");
    fgets(in, sizeof in, stdin);
    in[strcspn(in, "\n")] = 0;
    printf("[A] Caesar cipher\n[B] NOT cipher\n");
    while (which != 'A' && which != 'B') {
        if (scanf(" %c", &which) != 1) return 1;
        which = toupper(which);
    }
    printf("Debug mode on? y/n\n");
    scanf(" %c", &dbg);

    for (int i = 0; in[i]; i++)
        out[i] = which == 'A' ? caesar(in[i]) : in[i] ^ 255;

    printf(BLUE "IN : " RESET "%s\n", in);
    printf(BLUE "OUT: " RESET "%s\n", (char *)out);
    if (tolower(dbg) == 'y') {
        codes("ASCII in :", (unsigned char *)in);
        codes("ASCII out:", out);
    }
    return 0;
}
