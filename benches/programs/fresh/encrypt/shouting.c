#include <stdio.h>
#include <string.h>
#include <ctype.h>

int main()
{
    char STR[100], ENC[100], DBG[10];
    int CH, I, L = 0, C;

    printf("**********ENCRYPTION PROGRAM**********\n");
    printf("ENTER THE STRING :- ");
    while ((C = getchar()) != '\n' && C != EOF && L < 99)
        STR[L++] = C;
    STR[L] = '\0';
    printf("DO YOU REQUIRE DEBUG MODE (YES/NO) :- ");
    scanf("%9s", DBG);
    printf("PRESS 1 FOR NOT OPERATION\nPRESS 2 FOR CEASER CYPHER\nENTER YOUR CHOISE :- ");
    scanf("%d", &CH);
    strcpy(ENC, STR);

    switch (CH)
    {
    case 1:
        for (I = 0; I < L; I++)
            ENC[I] = ~STR[I];
        break;
    case 2:
        for (I = 0; I < L; I++)
        {
            if (toupper(STR[I]) == 'Z')
                ENC[I] = STR[I] - 25;
            else
                ENC[I] = STR[I] + 1;
        }
        break;
    default:
        printf("WRONG CHOISE!!!\n");
        return 0;
    }

    if (toupper(DBG[0]) == 'Y')
    {
        printf("S.NO\tCHAR\tOLD ASCII\tNEW ASCII\n");
        for (I = 0; I < L; I++)
            printf("%d\t%c\t%d\t\t%d\n", I + 1, STR[I], STR[I], ENC[I]);
    }
    printf("STRING BEFORE ENCRYPTION IS :- %s\n", STR);
    printf("STRING AFTER ENCRYPTION IS :- %s\n", ENC);
    return 0;
}
