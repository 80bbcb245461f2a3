#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
char A[40] , B[40] , AID[40] , BID[40] , CH[40];
int N , X , I , TURN , TA , TB;
int main ( )
{
    srand ( time(NULL) );
    system("clear");
    printf("\t\t*** THE STONE GAME ***\n");
    printf("RULES : LIFT 1 , 2 OR 3 STONES . WHO LIFTS THE LAST IS THE WINNER\nI AM YOUR AI PLAYER !!\n");
    printf("\nENTER FIRST NAME OF PLAYER ONE : ");  scanf("%39s",A);
    printf("ENTER MIT ID : ");  scanf("%39s",AID);
    for ( I=0 ; A[I]!='\0' ; I++ )
        if ( A[I]>=65 && A[I]<=90 ) A[I]=A[I]+32;
    if ( A[0]>=97 && A[0]<=122 ) A[0]=A[0]-32;
    printf("Welcome %s to the game of picking Stones\n",A);
    printf("\nPLAYER TWO GIVE YOUR FIRST NAME : ");  scanf("%39s",B);
    printf("GIVE YOUR MIT ID ALSO : ");  scanf("%39s",BID);
    for ( I=0 ; B[I]!='\0' ; I++ )
        if ( B[I]>=65 && B[I]<=90 ) B[I]=B[I]+32;
    if ( B[0]>=97 && B[0]<=122 ) B[0]=B[0]-32;
    printf("Welcome %s to the game of picking Stones\n",B);
    while ( 1 )
    {
        N = 20 + rand()%31;  TURN=0;  TA=0;  TB=0;
        while ( N>0 )
        {
            printf("\n******** STONES IN PILE = %d ********\n",N);
            if ( TURN==0 ) {
                printf("%s HOW MANY WILL YOU LIFT : ",A);
                if ( scanf("%d",&X)!=1 ) exit(0);
                if ( X>=1 && X<=3 && X<=N ) { N=N-X; TA=TA+X; TURN=1; }
                else printf("WRONG CHOICE !! TRY AGAIN\n");
            }
            else if ( TURN==1 ) {
                printf("CHANCE OF %s , ENTER STONES : ",B);
                if ( scanf("%d",&X)!=1 ) exit(0);
                if ( X>=1 && X<=3 && X<=N ) { N=N-X; TB=TB+X; TURN=2; }
                else printf("NOT POSSIBLE !! RE-ENTER\n");
            }
            else {
                if ( N%3==0 ) { printf("AI LIFTS 2 STONES\n"); N=N-2; }
                else { printf("AI LIFTED 1 STONE\n"); N=N-1; }
                TURN=0;
            }
        }
        printf("\nPILE IS EMPTY\n");
        if ( TURN==1 ) printf("CONGRATULATIONS %s [ MIT ID %s ] YOU WON !!!\n",A,AID);
        if ( TURN==2 ) printf("CONGRATULATIONS %s [ MIT ID %s ] YOU ARE THE WINNER !!!\n",B,BID);
        if ( TURN==0 ) printf("CONGRATULATIONS AI PLAYER , IT WINS !!!\n");
        printf("\n%s COLLECTED %d IN ALL AND %s COLLECTED %d\n",A,TA,B,TB);
        printf("Do you want to play again? ");
        if ( scanf("%39s",CH)!=1 ) break;
        if ( strcasecmp(CH,"Y")!=0 && strcasecmp(CH,"YES")!=0 ) break;
        system("clear");
    }
    printf("THANKS FOR PLAYING !!!\n");
}
