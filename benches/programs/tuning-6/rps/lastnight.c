#include <stdio.h>
#include <ctype.h>
int main(){
  char s[100],a,b;
  int w1=0,w2=0,l1=0,l2=0,k=1;
  printf("rock paper scissors!! 2 players\n");
  printf("paper>rock rock>scissors scissors>paper, typo = foul\n");
  while(k==1){
    printf("player1 r/p/s? ");
    if(scanf(" %99[^\n]",s)<1) return 1;
    a=tolower(s[0]);
    if(s[1]||(a!='r'&&a!='p'&&a!='s')){
      printf("foul, player1 gets rock\n");
      a='r';
    }
    printf("player2 r/p/s? ");
    if(scanf(" %99[^\n]",s)<1) return 1;
    b=tolower(s[0]);
    if(s[1]||(b!='r'&&b!='p'&&b!='s')){
      printf("foul, player2 gets rock\n");
      b='r';
    }
    //printf("%c %c\n",a,b);
    if(a+b=='r'+'p') printf("paper covers rock\n");
    if(a+b=='r'+'s') printf("rock blunts scissors\n");
    if(a+b=='s'+'p') printf("scissors cuts paper\n");
    if(a==b) printf("tie nobody wins\n");
    else if((a=='r'&&b=='s')||(a=='p'&&b=='r')||(a=='s'&&b=='p')){
      printf("player1 won, player2 lost\n");
      w1++;l2++;
    }else{
      printf("player2 won, player1 lost\n");
      w2++;l1++;
    }
    printf("player1 %dW %dL | player2 %dW %dL\n",w1,l1,w2,l2);
    printf("play again (1 yes, 2 no) ");
    k=0;
    scanf("%d",&k);
  }
  printf("cya\n");
}
