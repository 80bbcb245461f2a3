// my stones game
#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>
char n1[40],n2[40],m1[40],m2[40],rep[40];
int left;
void caps(char s[]){
int k;
if(s[0]>='a'&&s[0]<='z') s[0]=s[0]-32;
for(k=1;k<strlen(s);k++) if(s[k]>='A'&&s[k]<='Z') s[k]=s[k]+32;
}
void human(char s[]){
int mode,x;
printf("\n%s's turn, %d stones are on the table\n",s,left);
printf("Press 1 for random pick or 2 to enter your own number: ");
if(scanf("%d",&mode)!=1) exit(1);
if(mode==1){
x=rand()%3+1;
if(x>left) x=left;
}
else{
retry:
printf("How many stones u want to pick: ");
if(scanf("%d",&x)!=1) exit(1);
if(x<1||x>3){printf("only 1 2 or 3 is allowd\n");goto retry;}
if(x>left){printf("to many, try agian\n");goto retry;}
}
left=left-x;
printf("%s picked %d and now %d remain\n",s,x,left);
}
int main(){
int c;
srand(time(0));
printf("Hello i am Computer the AI player. Who ever picks the last stone wins\n");
printf("First player name:");scanf("%39s",n1);caps(n1);
printf("Welcome %s to the game of picking Stones\n",n1);
printf("Second player name:");scanf("%39s",n2);caps(n2);
printf("Welcome %s to the game of picking Stones\n",n2);
printf("First player MIT ID:");scanf("%39s",m1);
printf("Second player MIT ID:");scanf("%39s",m2);
start:
left=rand()%31+20;
printf("Random number between 20 and 50 drawn by %s is %d\n",n1,left);
while(1){
human(n1);
if(left<=0){printf("Well done %s, MIT ID %s, you have won\n",n1,m1);break;}
human(n2);
if(left<=0){printf("Well done %s, MIT ID %s, you have won\n",n2,m2);break;}
c=1;
if(left%3==0) c=2;
left=left-c;
printf("\nComputer picked %d and now %d remain\n",c,left);
if(left<=0){printf("Bad luck, Computer has won\n");break;}
}
printf("Do you want to play again?\n");
if(scanf("%39s",rep)!=1) return 0;
if(rep[0]=='y'||rep[0]=='Y') goto start;
printf("thanks for playing\n");
return 0;
}
