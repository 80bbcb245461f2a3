#include<stdio.h>
#include<ctype.h>
char in[60],p1,p2;
int x,y,d;
int main(){
	printf("this is rock paper scissors game for two players\n");
	printf("paper covers rock,rock blunts scissors,scissors cuts paper,same is tie\n");
top:
	printf("**************************\n");
	printf("1st player give gesture\nrock-r paper-p scissors-s\n");
	if(scanf("%59s",in)<1)return 1;
	p1=tolower(in[0]);
	if(in[1]||(p1!='r'&&p1!='p'&&p1!='s')){printf("foul,player 1 taken as rock\n");p1='r';}
	printf("what 2nd player wants\nrock-r paper-p scissors-s\n");
	if(scanf("%59s",in)<1)return 1;
	p2=tolower(in[0]);
	if(in[1]||(p2!='r'&&p2!='p'&&p2!='s')){printf("its foul so player 2 will be rock\n");p2='r';}
	printf("p1=%c p2=%c\n",p1,p2);
	if(p1=='r'){
		if(p2=='r'){printf("tie both rock\n");d++;}
		if(p2=='p'){printf("paper covers rock player 2 won player 1 lost\n");y++;}
		if(p2=='s'){printf("rock blunts scissors,player 1 wins,player 2 loses\n");x++;}
	}
	if(p1=='p'){
		if(p2=='r'){printf("paper covers rock so player 1 is winner and player 2 lost\n");x++;}
		if(p2=='p'){printf("both gave paper its draw\n");d++;}
		if(p2=='s'){printf("scissors cuts paper.player 1 lose.player 2 win\n");y++;}
	}
	if(p1=='s'){
		if(p2=='r'){printf("rock blunts scissors hence player 2 wins and player 1 loses\n");y++;}
		if(p2=='p'){printf("scissors cuts paper,player 1 won the game player 2 lost it\n");x++;}
		if(p2=='s'){printf("scissors and scissors got tie\n");d++;}
	}
	printf("till now player 1 won %d time and lost %d time\n",x,y);
	printf("till now player 2 won %d time and lost %d time\n",y,x);
	printf("draws=%d\n",d);
	printf("type a for another game or e for exit\n");
	if(scanf("%59s",in)<1)return 1;
	if(tolower(in[0])=='a')goto top;
	printf("thank you visit again\n");
	return 0;
}
