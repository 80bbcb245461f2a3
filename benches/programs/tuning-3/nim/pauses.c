#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<ctype.h>
#include<time.h>
char n1[50],n2[50],id1[50],id2[50],line[50];
int pile,t,i;
int main()
{
srand(time(0));
printf("************************************\n*          PICKING  STONES         *\n************************************\n");
printf("Take 1 to 3 stones on your turn.Last stone wins.\nI am the AI player.\n");
printf("Press ENTER to start\n");
while((i=getchar())!='\n'&&i!=EOF);
printf("Player 1 Enter Name\n"); scanf(" %49[^\n]",n1);
printf("Player 1 Enter MIT ID\n"); scanf("%49s",id1);
printf("Name of the 2nd Player\n"); scanf(" %49[^\n]",n2);
printf("MIT ID of the 2nd Player\n"); scanf("%49s",id2);
for(i=0;n1[i];i++) n1[i]=(i==0||n1[i-1]==' ')?toupper(n1[i]):tolower(n1[i]);
for(i=0;n2[i];i++) n2[i]=(i==0||n2[i-1]==' ')?toupper(n2[i]):tolower(n2[i]);
printf("Welcome %s to the game of picking Stones\n",n1);
printf("Welcome %s to the game of picking Stones\n",n2);
do{
 pile=rand()%31+20;
 printf("\nNumber of stones in the pile is %d\n",pile);
 while(1){
  printf("%s Enter how many stones to take\n",n1);
  if(scanf("%d",&t)!=1) return 0;
  while(t<1||t>3||t>pile){
   printf("Invalid move.%s Enter again\n",n1);
   if(scanf("%d",&t)!=1) return 0;
  }
  pile-=t;
  printf("%d stones left\n",pile);
  if(pile==0){ printf("Congratulations %s ID:%s You Win\n",n1,id1); break; }
  printf("Now %s , your number of stones\n",n2);
  if(scanf("%d",&t)!=1) return 0;
  while(t<1||t>3||t>pile){
   printf("You cannot do that %s , give another number\n",n2);
   if(scanf("%d",&t)!=1) return 0;
  }
  pile-=t;
  printf("Pile now has %d stones\n",pile);
  if(pile==0){ printf("Congratulations %s ID:%s You have Won\n",n2,id2); break; }
  printf("Press ENTER to see the computers move\n");
  getchar();
  getchar();
  if(pile%3==0) t=2;
  else t=1;
  pile-=t;
  printf("Computer takes %d\nStones remaining %d\n",t,pile);
  if(pile<=0){ printf("Congratulations Computer.The AI player Wins\n"); break; }
 }
 printf("Do you want to play again?\n");
 if(scanf("%49s",line)!=1) break;
 for(i=0;line[i];i++) line[i]=tolower(line[i]);
}while(strcmp(line,"y")==0||strcmp(line,"yes")==0);
printf("Good Bye\n");
return 0;
}
