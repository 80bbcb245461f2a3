#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>
#include <time.h>
#include <unistd.h>

int stones;

int humanturn(char nm[]) {
  int n;
	printf("%s its youre turn, theres %d stones\n", nm, stones);
  printf("how meny do u want (max 3) > ");
  if (scanf("%d",&n) != 1) exit(0);
    if (n <= 0) { printf("u have to take atleast 1\n"); return humanturn(nm); }
    if (n >= 4) { printf("thats to many\n"); return humanturn(nm); }
    if (n > stones) { printf("not enuogh stones\n"); return humanturn(nm); }
  return n;
}

void fix(char s[]) {
  s[0] = toupper(s[0]);
  for (int i = 1; i < strlen(s); i++) s[i] = tolower(s[i]);
}

int main() {
  char name1[30], name2[30], id1[30], id2[30], again[30] = "y";
  int turn, n;
  srand(time(NULL) + getpid());
  printf("NIM!! im the AI. last stone wins, dont loose\n\n");
  printf("player 1 whats ur name > "); scanf("%s", name1);
  fix(name1);
  printf("ur MIT id > "); scanf("%s", id1);
  printf("Welcome %s to the game of picking Stones\n", name1);
  printf("player 2 whats ur name > "); scanf("%s", name2);
  fix(name2);
  printf("ur MIT id > "); scanf("%s", id2);
  printf("Welcome %s to the game of picking Stones\n", name2);

  while (!strcmp(again,"y") || !strcmp(again,"Y") || !strcmp(again,"yes") || !strcmp(again,"YES")) {
      stones = rand() % 31 + 20;
      printf("\nstarting with %d stones\n", stones);
      printf("rolling a dice to see who gos first...\n");
      usleep(200000);
      turn = rand() % 3;
      while (stones > 0) {
        turn = turn % 3 + 1;
        if (turn == 1) n = humanturn(name1);
        else if (turn == 2) n = humanturn(name2);
        else {
          if (stones % 3 == 0) n = 2;
          else n = 1;
          printf("computor took %d, %d remaning\n", n, stones - n);
        }
        stones = stones - n;
      }
    if (turn == 1) printf("congradulations %s #%s u won\n", name1, id1);
    if (turn == 2) printf("congradulations %s #%s u won\n", name2, id2);
    if (turn == 3) printf("haha the computer won\n");
    printf("Do you want to play again? > ");
    if (scanf("%s", again) != 1) break;
  }
  printf("cya\n");
}
