/* homework 3
   i write all the case one by one for be sure */
#include <stdio.h>
#include <string.h>

int main(void)
{
char t1[128], t2[128], rep[128];
int j1, j2;
int vic1=0, vic2=0, def1=0, def2=0;
int res;

puts("The game of rock, paper, scissors !");
puts("The paper wraps the rock, the rock breaks the scissors, the scissors cut the paper.");
start:
printf("\nPlayer 1, tape your letter (r, p, s) : ");
if(!fgets(t1,128,stdin)) return 0;
printf("Player 2, tape your letter (r, p, s) : ");
if(!fgets(t2,128,stdin)) return 0;

/* 1 rock 2 paper 3 scissors */
if(strcmp(t1,"r\n")==0 || strcmp(t1,"R\n")==0) j1=1;
else if(strcmp(t1,"p\n")==0 || strcmp(t1,"P\n")==0) j1=2;
else if(strcmp(t1,"s\n")==0 || strcmp(t1,"S\n")==0) j1=3;
else { puts("Fault of player 1 ! He is obliged to play rock."); j1=1; }

if(strcmp(t2,"r\n")==0 || strcmp(t2,"R\n")==0) j2=1;
else if(strcmp(t2,"p\n")==0 || strcmp(t2,"P\n")==0) j2=2;
else if(strcmp(t2,"s\n")==0 || strcmp(t2,"S\n")==0) j2=3;
else { puts("Fault of player 2 ! He is obliged to play rock."); j2=1; }

res=0;
if(j1==1 && j2==2) res=2;
if(j1==1 && j2==3) res=1;
if(j1==2 && j2==1) res=1;
if(j1==2 && j2==3) res=2;
if(j1==3 && j2==1) res=2;
if(j1==3 && j2==2) res=1;

if(res==0) puts("Equality ! No winner, no loser.");
if(res==1) { puts("The player 2 lose, the player 1 win the round !"); vic1++; def2++; }
if(res==2) { puts("The player 1 lose, the player 2 win the round !"); vic2++; def1++; }

printf("Player 1 : %d victories, %d defeats\n",vic1,def1);
printf("Player 2 : %d victories, %d defeats\n",vic2,def2);

printf("Tape C for continue or F for finish : ");
if(!fgets(rep,128,stdin)) return 0;
if(rep[0]=='c' || rep[0]=='C') goto start;
puts("End of the game. Good bye !");
return 0;
}
