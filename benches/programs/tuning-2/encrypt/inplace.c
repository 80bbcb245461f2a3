#include <stdio.h>
#include <stdlib.h>

char msg[300];
int len;

char key(void)
{
    char c;
    if (scanf(" %c", &c) != 1) exit(0);
    scanf("%*[^\n]");
    getchar();
    return c;
}

int main()
{
    int c, i;
    char type, d, more;
    do {
        printf("Witch cypher? press c for Ceasar, n for NOT: ");
        type = key();
        printf("Now type in the frase: ");
        len = 0;
        while ((c = getchar()) != '\n' && c != EOF && len < 299)
            msg[len++] = c;
        msg[len] = 0;
        printf("Show debug infomation (y/n): ");
        d = key();
        printf("You enterd: %s\n", msg);
        for (i = 0; i < len; i++) {
            int was = msg[i];
            if (type == 'n' || type == 'N') {
                msg[i] = ~msg[i];
            } else {
                msg[i]++;
                if (was == 'Z' || was == 'z') msg[i] -= 26;
            }
            if (d == 'y' || d == 'Y')
                printf("  char %d: was %d now %d\n", i, was, (unsigned char)msg[i]);
        }
        printf("Encripted: %s\n", msg);
        printf("q to quit, m for more: ");
        more = key();
    } while (more != 'q' && more != 'Q');
    return 0;
}
