// rps - did it like my arduino projects with setup and loop
#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

int won[2], lost[2];
int running = 1;

// reads a whole line, gives back 0 unless it was exactly one key
char readKey() {
  int c, n = 0;
  char key = 0;
  while ((c = getchar()) != '\n') {
    if (c == EOF) exit(0);
    key = c;
    n++;
  }
  return n == 1 ? key : 0;
}

void setup() {
  printf("[INFO] rock paper scissors, 2 player mode\n");
  printf("[INFO] paper covers rock, rock blunts scissors, scissors cuts paper\n");
  printf("[INFO] bad key = foul = rock\n");
}

void point(int w, char g) {
  if (g == 'p') printf("[RESULT] paper covers rock");
  if (g == 'r') printf("[RESULT] rock blunts scissors");
  if (g == 's') printf("[RESULT] scissors cuts paper");
  printf(" -> P%d WIN, P%d LOSE\n", w + 1, 2 - w);
  won[w]++;
  lost[1 - w]++;
}

void loop() {
  printf("P1 key (r=rock p=paper s=scissors)? ");
  char a = tolower(readKey());
  if (a != 'r' && a != 'p' && a != 's') { printf("[FOUL] P1 forced to rock\n"); a = 'r'; }
  printf("P2 key (r=rock p=paper s=scissors)? ");
  char b = tolower(readKey());
  if (b != 'r' && b != 'p' && b != 's') { printf("[FOUL] P2 forced to rock\n"); b = 'r'; }

  if (a == b) printf("[RESULT] tie\n");
  else if ((a == 'r' && b == 's') || (a == 's' && b == 'p') || (a == 'p' && b == 'r')) point(0, a);
  else point(1, b);

  printf("[SCORE] P1 W:%d L:%d | P2 W:%d L:%d\n", won[0], lost[0], won[1], lost[1]);
  printf("a=again e=end? ");
  if (tolower(readKey()) != 'a') running = 0;
}

int main() {
  setup();
  while (running) loop();
  printf("[INFO] shutting down, bye\n");
}
