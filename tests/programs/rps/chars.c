/* rock paper scissors lab */
#include <stdio.h>
#include <ctype.h>
int main(void){
	char p1,p2,yn='y';
	int win1=0,win2=0,loss1=0,loss2=0;
	puts("ROCK PAPER SCISSORS");
	puts("2 players pick a gesture. paper>rock, rock>scissors, scissors>paper");
	while(yn=='y'||yn=='Y'){
		puts("PLAYER 1 ENTER GESTURE (R=ROCK P=PAPER S=SCISSORS)");
		p1=getchar();
		if(p1!='\n') while(getchar()!='\n') p1='?';
		p1=toupper(p1);
		if(p1!='R'&&p1!='P'&&p1!='S'){
			puts("FOUL. FORCED ROCK");
			p1='R';
		}
		puts("PLAYER 2 ENTER GESTURE (R=ROCK P=PAPER S=SCISSORS)");
		p2=getchar();
		if(p2!='\n') while(getchar()!='\n') p2='?';
		p2=toupper(p2);
		if(p2!='R'&&p2!='P'&&p2!='S'){
			puts("FOUL. FORCED ROCK");
			p2='R';
		}
		if(p1==p2) puts("TIE");
		else{
			if(p1!='S'&&p2!='S') puts("PAPER COVERS ROCK");
			else if(p1!='P'&&p2!='P') puts("ROCK BLUNTS SCISSORS");
			else puts("SCISSORS CUTS PAPER");
			if((p1=='R'&&p2=='S')||(p1=='P'&&p2=='R')||(p1=='S'&&p2=='P')){
				puts("PLAYER 2 LOSES, PLAYER 1 WINS");
				win1++; loss2++;
			}else{
				puts("PLAYER 1 LOSES, PLAYER 2 WINS");
				win2++; loss1++;
			}
		}
		printf("WIN-LOSS RECORD: PLAYER 1 %d-%d, PLAYER 2 %d-%d\n",win1,loss1,win2,loss2);
		puts("PLAY AGAIN (Y/N)");
		yn=getchar();
		if(yn!='\n') while(getchar()!='\n');
	}
	puts("GOODBYE");
	return 0;
}
