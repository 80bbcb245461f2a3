#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main(void)
{
    char wire[256] = "", a[32] = "", d[32] = "";
    unsigned char out[256];
    puts("TELEGRAPH OFFICE OPEN STOP");
    puts("WHAT SHALL WE SEND QUERY");
    fgets(wire, sizeof wire, stdin);
    wire[strcspn(wire, "\n")] = 0;
    do {
        puts("TAP . FOR CAESAR OR - FOR NOT STOP");
        if (scanf("%31s", a) != 1) return 1;
    } while (a[0] != '.' && a[0] != '-');
    puts("DEBUG TAPE WANTED QUERY (Y/N)");
    scanf("%31s", d);
    int n = strlen(wire);
    for (int i = 0; i < n; i++) {
        if (a[0] == '-') out[i] = ~wire[i];
        else if (wire[i] == 'z') out[i] = 'a';
        else if (wire[i] == 'Z') out[i] = 'A';
        else out[i] = wire[i] + 1;
    }
    printf("HANDED IN: %s\nON THE WIRE: ", wire);
    for (int i = 0; i < n; i++) {
        if (a[0] == '-') printf("0x%02X ", out[i]);
        else putchar(out[i]);
    }
    putchar('\n');
    if (toupper(d[0]) == 'Y')
        for (int i = 0; i < n; i++)
            printf("TAPE [%c] %03d ..-.. %03d\n", wire[i], (unsigned char)wire[i], out[i]);
    printf("THAT WILL BE %d CENTS STOP GOOD DAY STOP\n", n * 2);
    return 0;
}
