#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <unistd.h>

#define MAX 256
#define BOLD "\033[1;35m"
#define NORMAL "\033[0m"

void readLine(char *buffer)
{
    fflush(stdout);
    if (fgets(buffer, MAX, stdin) == NULL)
        exit(EXIT_FAILURE);
    buffer[strcspn(buffer, "\n")] = '\0';
}

unsigned char caesar(unsigned char c)
{
    if (isupper(c))
        return 'A' + (c - 'A' + 1) % 26;
    if (islower(c))
        return 'a' + (c - 'a' + 1) % 26;
    return c + 1;
}

int main(void)
{
    char phrase[MAX], answer[MAX];
    unsigned char secret[MAX];
    int cipher = 0, debug, i;

    printf(BOLD "/~~~~~~~~~~~~~~~~~~~~~~~~~~\\\n|    CIPHER WIZARD 3000    |\n\\~~~~~~~~~~~~~~~~~~~~~~~~~~/\n" NORMAL);
    printf(BOLD "\nStep 1 of 3" NORMAL " - Your phrase: ");
    readLine(phrase);
    while (cipher != 1 && cipher != 2) {
        printf(BOLD "\nStep 2 of 3" NORMAL " - Pick a spell\n   1. Caesar cipher\n   2. NOT cipher\nChoice: ");
        readLine(answer);
        cipher = atoi(answer);
    }
    printf(BOLD "\nStep 3 of 3" NORMAL " - Debug mode? (y/n): ");
    readLine(answer);
    debug = tolower(answer[0]) == 'y';
    printf("Ready to encrypt? (y/n): ");
    readLine(answer);
    if (tolower(answer[0]) != 'y') {
        printf("Cancelled.\n");
        return 0;
    }
    printf("Abracadabra...\n");
    fflush(stdout);
    sleep(1);
    for (i = 0; phrase[i] != '\0'; i++)
        secret[i] = cipher == 1 ? caesar(phrase[i]) : ~phrase[i];
    secret[i] = '\0';
    printf("\n  Before ==> %s\n  After  ==> %s\n", phrase, secret);
    if (debug) {
        printf("\n  Pos\tChar\tOld\tNew\n");
        for (i = 0; phrase[i] != '\0'; i++)
            printf("  %d\t'%c'\t%d\t%d\n", i + 1, phrase[i], phrase[i], secret[i]);
    }
    printf(BOLD "\nThe wizard bids you farewell!\n" NORMAL);
    return 0;
}
