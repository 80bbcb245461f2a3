#include <stdio.h>
#include <stdlib.h>
char P[50] , Q[50];
int A , B , WIN1 , WIN2 , LOSS1 , LOSS2 , TOTAL , OPT;
int main ( )
{
    system("clear");
    printf("\t*** WELCOME TO ROCK PAPER SCISSORS ***\n");
    printf("RULES : PAPER COVERS ROCK , ROCK BLUNTS SCISSORS , SCISSORS CUTS PAPER\n");
    do {
        printf("\nPLAYER 1 !! PRESS R FOR ROCK , P FOR PAPER , S FOR SCISSORS : ");
        if ( scanf("%49s",P)!=1 ) exit(0);
        if ( P[1]!='\0' ) P[0]='?';
        switch ( P[0] ) {
            case 'r': case 'R': A=1; break;
            case 'p': case 'P': A=2; break;
            case 's': case 'S': A=3; break;
            default : printf("FOUL !! PLAYER 1 GETS ROCK\n"); A=1;
        }
        printf("CHANCE OF PLAYER 2 [ R=ROCK  P=PAPER  S=SCISSORS ] : ");
        if ( scanf("%49s",Q)!=1 ) exit(0);
        if ( Q[1]!='\0' ) Q[0]='?';
        switch ( Q[0] ) {
            case 'r': case 'R': B=1; break;
            case 'p': case 'P': B=2; break;
            case 's': case 'S': B=3; break;
            default : printf("WRONG KEY IS FOUL !! PLAYER 2 MUST PLAY ROCK\n"); B=1;
        }
        if ( A==1 && B==1 ) printf("ROCK = ROCK , TIE !!\n");
        if ( A==2 && B==2 ) printf("MATCH DRAWN , BOTH PAPER\n");
        if ( A==3 && B==3 ) printf("SAME SCISSORS !! IT IS A TIE\n");
        if ( A==1 && B==3 ) { printf("ROCK BLUNTS SCISSORS !! PLAYER 1 WINS , PLAYER 2 LOSES\n"); WIN1++; LOSS2++; }
        if ( A==2 && B==1 ) { printf("PAPER COVERS ROCK !! PLAYER 1 WON AND PLAYER 2 LOST\n"); WIN1++; LOSS2++; }
        if ( A==3 && B==2 ) { printf("SCISSORS CUTS PAPER , WINNER = PLAYER 1 , LOSER = PLAYER 2\n"); WIN1++; LOSS2++; }
        if ( A==3 && B==1 ) { printf("ROCK BLUNTS SCISSORS , PLAYER 1 LOSES , PLAYER 2 WINS\n"); WIN2++; LOSS1++; }
        if ( A==1 && B==2 ) { printf("PAPER COVERS ROCK SO PLAYER 2 DEFEATS PLAYER 1\n"); WIN2++; LOSS1++; }
        if ( A==2 && B==3 ) { printf("SCISSORS CUTS PAPER !! PLAYER 2 IS WINNER , PLAYER 1 IS LOSER\n"); WIN2++; LOSS1++; }
        TOTAL++;
        printf("****************************************\n");
        printf("NO. OF WINS OF PLAYER 1 IS %d AND NO. OF LOSSES IS %d\n",WIN1,LOSS1);
        printf("NO. OF WINS OF PLAYER 2 IS %d AND NO. OF LOSSES IS %d\n",WIN2,LOSS2);
        printf("TOTAL MATCHES PLAYED %d\n",TOTAL);
        printf("****************************************\n");
        printf("PRESS 1 TO PLAY AGAIN AND 0 TO EXIT : ");
        if ( scanf("%d",&OPT)!=1 ) OPT=0;
    } while ( OPT==1 );
    printf("THANKS FOR PLAYING !!!\n");
}
