#include <stdio.h>
#include <stdlib.h>
#include <string.h>
unsigned char S[256] , E[256];
int I , L , OPT , DBG;
int main ( )
{
    system("clear");
    printf("\t*** ENCRYPTION MACHINE ***\n\n");
    printf("ENTER YOUR SENTENCE : ");
    fgets((char*)S,256,stdin);
    while ( S[L]!='\n' && S[L]!='\0' ) L++;
    S[L]='\0';
    printf("PRESS 1 FOR CAESAR AND 2 FOR NOT : ");
    scanf("%d",&OPT);
    printf("DEBUG MODE ?? 1 FOR YES , 0 FOR NO : ");
    scanf("%d",&DBG);
    switch ( OPT )
    {
        case 1 :
            for ( I=0 ; I<L ; I++ )
            {
                if ( S[I]>=65 && S[I]<=90 ) E[I] = (S[I]-64)%26 + 65;
                else if ( S[I]>=97 && S[I]<=122 ) E[I] = (S[I]-96)%26 + 97;
                else E[I] = S[I] + 1;
            }
            break;
        case 2 :
            for ( I=0 ; I<L ; I++ ) E[I] = ~S[I];
            break;
        default :
            printf("WRONG CHOICE !!\n");
            exit(0);
    }
    printf("****************************************\n");
    printf("ORIGINAL SENTENCE IS : %s\n",S);
    printf("ENCRYPTED SENTENCE IS : %s\n",E);
    if ( DBG==1 )
    {
        printf("BEFORE\tAFTER\n");
        for ( I=0 ; I<L ; I++ ) printf("%d\t%d\n",S[I],E[I]);
    }
    printf("****************************************\n");
    printf("TOTAL %d CHARACTERS DONE !!!\n",L);
}
