#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<ctype.h>
#include<time.h>
int stone,p,i;
char name1[30],name2[30],mit1[30],mit2[30],op[30];
int main(){
	srand(time(NULL));
	printf("this is a game of stones.pick min 1 and max 3,the one picking last stone wins\n");
	printf("hello I am computer the AI player\n**************************\n");
	printf("1st player mit id\n");scanf("%29s",mit1);
	printf("1st player name\n");scanf(" %29[^\n]",name1);
	printf("enter mit id of next player\n");scanf("%29s",mit2);
	printf("enter name of next player\n");scanf(" %29[^\n]",name2);
	for(i=0;i<strlen(name1);i++)name1[i]=tolower(name1[i]);
	for(i=0;i<strlen(name2);i++)name2[i]=tolower(name2[i]);
	name1[0]=toupper(name1[0]);
	name2[0]=toupper(name2[0]);
	printf("Welcome %s to the game of picking Stones\n",name1);
	printf("Welcome %s to the game of picking Stones\n",name2);
start:
	stone=rand()%31+20;
	printf("**************************\ntotal stones are %d\n",stone);
comp:
	if(stone%3==0){stone=stone-2;printf("computer picked 2 stones so %d are left\n",stone);}
	else{stone=stone-1;printf("computer picks 1 stone and now %d are left\n",stone);}
	if(stone==0){printf("congratulations computer(AI player) won the game\n");goto end;}
one:
	printf("%s pick the stones\n",name1);
	if(scanf("%d",&p)<1)return 1;
	if(p<=0||p>=4){printf("pick only 1 to 3\n");goto one;}
	if(p>stone){printf("that much stones are not there\n");goto one;}
	stone=stone-p;
	printf("left stones=%d\n",stone);
	if(stone==0){printf("congratulations %s of mit id %s won the game\n",name1,mit1);goto end;}
two:
	printf("how much stones %s wants\n",name2);
	if(scanf("%d",&p)<1)return 1;
	if(p<=0||p>=4){printf("invalid no.\n");goto two;}
	if(p>stone){printf("invalid,pile is smaller than that\n");goto two;}
	stone=stone-p;
	printf("now stones=%d\n",stone);
	if(stone==0){printf("congrats %s having mit id %s is winner\n",name2,mit2);goto end;}
	goto comp;
end:
	printf("Do you want to play again?\n");
	if(scanf("%29s",op)<1)return 1;
	for(i=0;i<strlen(op);i++)op[i]=tolower(op[i]);
	if(strcmp(op,"y")==0||strcmp(op,"yes")==0)goto start;
	printf("thank you visit again\n");
	return 0;
}
