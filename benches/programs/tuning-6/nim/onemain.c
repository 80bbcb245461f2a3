#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<ctype.h>
#include<time.h>
int main()
{
char name[2][40],id[2][20],ans[10];
int i,j,n,x,t;
srand(time(0));
printf("****GAME OF STONES****\n");
printf("Pick 1 to 3 stones in your chance. Who picks last stone will win.\n");
printf("Myself Computer, the AI player.\n");
for(i=0;i<2;i++)
{
 printf("Enter name of player %d : ",i+1);
 scanf(" %39[^\n]",name[i]);
 printf("Enter MIT ID of player %d : ",i+1);
 scanf("%19s",id[i]);
 for(j=0;name[i][j]!='\0';j++)
  name[i][j]=tolower(name[i][j]);
 name[i][0]=toupper(name[i][0]);
 printf("Welcome %s to the game of picking Stones\n",name[i]);
}
start:
n=rand()%31+20;
printf("Total stones=%d\n",n);
t=0;
while(1)
{
 if(t==2)
 {
  if(n%3==0) x=2;
  else x=1;
  printf("Computer picks %d\n",x);
 }
 else
 {
  printf("%s enter no. of stones : ",name[t]);
  if(scanf("%d",&x)!=1) return 0;
  if(x<1||x>3){printf("Wrong input!!\n");continue;}
  if(x>n){printf("Not enough stones!!\n");continue;}
 }
 n=n-x;
 printf("Remaining stones=%d\n",n);
 if(n<=0) break;
 t=(t+1)%3;
}
if(t==2) printf("Congratulations Computer won the game\n");
else printf("Congratulations %s ID %s won the game\n",name[t],id[t]);
printf("Do you want to play again? ");
if(scanf("%9s",ans)!=1) return 0;
for(j=0;ans[j];j++) ans[j]=tolower(ans[j]);
if(strcmp(ans,"y")==0||strcmp(ans,"yes")==0) goto start;
printf("THANK YOU\n");
return 0;
}
