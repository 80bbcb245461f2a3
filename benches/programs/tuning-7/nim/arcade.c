#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <ctype.h>
#include <time.h>
#include <unistd.h>

struct player { char name[64]; char id[64]; };
struct player p[3] = { {"", ""}, {"", ""}, {"CPU", "AI-1"} };

void readLine(char *s) {
  fflush(stdout);
  if (fgets(s, 64, stdin) == NULL) exit(0);
  s[strcspn(s, "\n")] = 0;
}

int readInt() {
  char buf[64];
  readLine(buf);
  return atoi(buf);
}

void proper(char *s) {
  for (int i = 0; s[i]; i++) {
    if (i == 0 || s[i-1] == ' ') s[i] = toupper(s[i]);
    else s[i] = tolower(s[i]);
  }
}

void playGame() {
  int pile = 20 + rand() % (50 - 20 + 1);
  int move = 0, who = 0, n;
  while (pile > 0) {
    who = move % 3;
    printf("| Turn %d | Pile: %d | Max pick: 3 |\n", move + 1, pile);
    if (who == 2) {
      n = (pile % 3 == 0) ? 2 : 1;
      printf("CPU takes %d stone(s)\n", n);
    } else {
      for (;;) {
        printf("%s >> take how many? ", p[who].name);
        n = readInt();
        if (n < 1 || n > 3) printf("Error: out of range\n");
        else if (n > pile) printf("Error: not enough stones\n");
        else break;
      }
    }
    pile -= n;
    move++;
  }
  printf("*** GAME OVER ***\n");
  printf("*** %s (#%s) WINS ***\n", p[who].name, p[who].id);
}

int main(void) {
  char again[64];
  int choice = 0;
  srand(time(0) + getpid());
  while (choice != 1) {
    printf("===== NIM =====\n1. Start game\n2. How to play\n3. Quit\nSelect: ");
    choice = readInt();
    if (choice == 2) printf("Take 1-3 stones in turn. Take the last one to win.\n");
    if (choice == 3) return 0;
  }
  printf("I am CPU, the computer player.\n");
  for (int i = 0; i < 2; i++) {
    printf("P%d name: ", i + 1);
    readLine(p[i].name);
    proper(p[i].name);
    printf("P%d MIT ID: ", i + 1);
    readLine(p[i].id);
    printf("Welcome %s to the game of picking Stones\n", p[i].name);
  }
  do {
    playGame();
    printf("Do you want to play again? [Y/N] ");
    readLine(again);
  } while (strcasecmp(again, "y") == 0 || strcasecmp(again, "yes") == 0);
  printf("Goodbye!\n");
  return 0;
}
