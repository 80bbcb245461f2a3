#include<stdio.h>
#include<stdlib.h>
#include<ctype.h>
char s[80],a,b;
int w1,w2,c;
int main()
{
printf("**********************************\n*     ROCK  PAPER  SCISSORS      *\n**********************************\n");
printf("Paper covers Rock.Rock blunts Scissors.Scissors cuts Paper.\n");
do{
 printf("\nPlayer 1\nr.Rock\np.Paper\ns.Scissors\nEnter your choice\n");
 if(!fgets(s,80,stdin)) return 0;
 a=tolower(s[0]);
 if(s[1]!='\n'||(a!='r'&&a!='p'&&a!='s')){ printf("Foul.Player 1 is given Rock\n"); a='r'; }
 printf("\nPlayer 2\nr.Rock\np.Paper\ns.Scissors\nNow you Enter\n");
 if(!fgets(s,80,stdin)) return 0;
 b=tolower(s[0]);
 if(s[1]!='\n'||(b!='r'&&b!='p'&&b!='s')){ printf("That was a Foul.Rock for Player 2\n"); b='r'; }
 printf("Press ENTER to see the result\n");
 while((c=getchar())!='\n'&&c!=EOF);
 if(a=='r'&&b=='r')
  printf("Both are Rock.Tie\n");
 else if(a=='r'&&b=='p')
  { printf("Paper covers Rock.Player 2 Wins.Player 1 Loses\n"); w2++; }
 else if(a=='r'&&b=='s')
  { printf("Rock blunts Scissors.Player 1 Won.Player 2 Lost\n"); w1++; }
 else if(a=='p'&&b=='r')
  { printf("Paper covers the Rock , Player 1 is Winner , Player 2 is Loser\n"); w1++; }
 else if(a=='p'&&b=='p')
  printf("Game is Tied with Paper\n");
 else if(a=='p'&&b=='s')
  { printf("Scissors cuts Paper.Player 1 has Lost and Player 2 has Won\n"); w2++; }
 else if(a=='s'&&b=='r')
  { printf("Player 2 wins and Player 1 loses because Rock blunts Scissors\n"); w2++; }
 else if(a=='s'&&b=='p')
  { printf("Scissors cuts Paper so Player 1 Wins so Player 2 Loses\n"); w1++; }
 else
  printf("Scissors on both sides.Draw\n");
 printf("Player 1 has won %d games and lost %d games\n",w1,w2);
 printf("Player 2 has won %d games and lost %d games\n",w2,w1);
 printf("Play Again (Y/N)\n");
 if(!fgets(s,80,stdin)) return 0;
}while(s[0]=='Y'||s[0]=='y');
printf("Good Bye\n");
return 0;
}
