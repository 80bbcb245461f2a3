#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>
char n1[50],n2[50],m1[50],m2[50],yn[50];
int piedras,k,last,step;

void fix(char s[]){
  int i;
  for(i=0;i<strlen(s);i++){
    if(s[i]>=65&&s[i]<=90) s[i]=s[i]+32;
  }
  if(s[0]>=97&&s[0]<=122) s[0]=s[0]-32;
}
void person(char s[]){
  int ok=0;
  while(ok==0){
    printf("Is the turn of %s. Introduce the stones to retire\n",s);
    k=0;
    if(scanf("%d",&k)==EOF) exit(0);
    scanf("%*[^\n]");
    ok=1;
    if(k<=0||k>=4) ok=0;
    if(k>piedras) ok=0;
    if(ok==0) printf("ERROR, is not valid\n");
  }
}
int main(){
  srand(time(0));
  printf("In this game each one retires 1, 2 or 3 stones and wins who retires the last\n");
  printf("I am the PC, the AI player\n");
  printf("Name of the player 1 (without spaces)\n"); scanf("%49s",n1);
  printf("MIT ID of the player 1\n"); scanf("%49s",m1);
  fix(n1);
  printf("Welcome %s to the game of picking Stones\n",n1);
  printf("Name of the player 2 (without spaces)\n"); scanf("%49s",n2);
  printf("MIT ID of the player 2\n"); scanf("%49s",m2);
  fix(n2);
  printf("Welcome %s to the game of picking Stones\n",n2);
  do{
    piedras=20+rand()%31;
    step=0;
    printf("We start with %d stones\n",piedras);
    while(piedras>0){
      last=step%3;
      switch(last){
        case 0: person(n1); break;
        case 1: person(n2); break;
        case 2:
          k=1;
          if(piedras%3==0) k=2;
          printf("The PC retires %d\n",k);
      }
      piedras-=k;
      step++;
      printf("Remain %d stones\n",piedras);
    }
    if(last==0) printf("Congratulations!! Wins %s with ID %s\n",n1,m1);
    if(last==1) printf("Congratulations!! Wins %s with ID %s\n",n2,m2);
    if(last==2) printf("Congratulations!! Wins the PC\n");
    printf("Do you want to play again?\n");
    if(scanf("%49s",yn)!=1) break;
    fix(yn);
  }while(strcmp(yn,"Y")==0||strcmp(yn,"Yes")==0);
  printf("End of the program, bye\n");
}
