#include<stdio.h>
#include<stdlib.h>
#include<ctype.h>
#include<string.h>
#include<time.h>
char a[30],b[30],ida[30],idb[30];
int left;
void fix(char s[]){
int i;
s[0]=toupper(s[0]);
for(i=1;s[i]!=0;i++) s[i]=tolower(s[i]);
}
void go(char s[]){
int m,k;
printf("%s: 1=pick yourself 2=random : ",s);
if(scanf("%d",&m)!=1) exit(1);
if(m==2){
  k=rand()%3+1;
  if(k>left) k=left;
}
else while(1){
  printf("stones to take : ");
  if(scanf("%d",&k)!=1) exit(1);
  if(k>=1&&k<=3&&k<=left) break;
  printf("cant take %d, try again\n",k);
}
left=left-k;
printf("%s took %d, %d left\n",s,k,left);
}
int main(){
char r[30];
int round,c,i;
srand(time(0));
printf("NIM\nrules: pick 1,2 or 3 stones, pick the last to win\nthe computer (me) is the AI player\n");
printf("player A name : "); scanf("%29s",a);
printf("player A MIT id : "); scanf("%29s",ida);
printf("player B name : "); scanf("%29s",b);
printf("player B MIT id : "); scanf("%29s",idb);
fix(a);
fix(b);
printf("Welcome %s to the game of picking Stones\n",a);
printf("Welcome %s to the game of picking Stones\n",b);
start:
left=rand()%31+20;
printf("pile size is %d\n",left);
for(round=1;;round++){
  printf("--round %d--\n",round);
  go(a);
  if(left==0){printf("well done %s (%s) you win\n",a,ida);break;}
  go(b);
  if(left==0){printf("well done %s (%s) you win\n",b,idb);break;}
  c=1;
  if(left%3==0) c=2;
  left=left-c;
  printf("computer took %d, %d left\n",c,left);
  if(left==0){printf("well done computer, computer wins\n");break;}
}
printf("Do you want to play again?\n");
if(scanf("%29s",r)!=1) return 0;
for(i=0;r[i];i++) r[i]=tolower(r[i]);
if(strcmp(r,"y")==0||strcmp(r,"yes")==0) goto start;
printf("end of program, bye\n");
return 0;
}
