#include<stdio.h>
#include<stdlib.h>
int win[3],loss[3];
void intro(){
  printf("*****STONE PAPER SCISSOR GAME*****\n");
  printf("Dear users, in this game paper wraps rock, rock breaks scissor, scissor cuts paper\n");
}
int take(int n){
  char s[80];
  printf("\nEnter the gesture of player%d\n r:Rock\n p:Paper\n s:Scissor\n",n);
  if(scanf("%79s",s)!=1) exit(0);
  if(s[1]=='\0'){
    switch(s[0]){
      case 'r': case 'R': return 1;
      case 'p': case 'P': return 2;
      case 's': case 'S': return 3;
    }
  }
  printf("Wrong entry!! It is a FOUL, rock is taken for player%d\n",n);
  return 1;
}
int main(){
  int a,b,w,i,ch=1;
  intro();
  while(ch==1){
    a=take(1);
    b=take(2);
    switch(a*10+b){
      case 13: case 21: case 32:
        w=1;
        break;
      case 31: case 12: case 23:
        w=2;
        break;
      default:
        w=0;
    }
    if(w==0)
      printf("Match is drawn\n");
    else{
      printf("Loser is player%d\n",3-w);
      printf("Winner is player%d\n",w);
      win[w]++;
      loss[3-w]++;
    }
    for(i=1;i<=2;i++)
      printf("player%d : no. of wins=%d no. of losses=%d\n",i,win[i],loss[i]);
    printf("Press 1 to play once more or 0 to exit:");
    if(scanf("%d",&ch)!=1) ch=0;
  }
  printf("Thank you\n");
  return 0;
}
