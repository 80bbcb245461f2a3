// trying out pointers for this one
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

void ask(char *question, char *buf) {
  printf("%s\n", question);
  if (!fgets(buf, 128, stdin)) exit(0);
  buf[strcspn(buf, "\n")] = 0;
}

void show(char *label, char *p, int debug) {
  printf("%s\n  %s\n", label, p);
  if (debug) {
    printf("  ");
    for (; *p; p++) printf("[%03d]", (unsigned char)*p);
    printf("\n");
  }
}

void doCaesar(char *p) {
  for (; *p; p++) {
    if (*p == 'z') *p = 'a';
    else if (*p == 'Z') *p = 'A';
    else (*p)++;
  }
}

void doNot(char *p) {
  for (; *p; p++) *p = *p ^ 0xFF;
}

int main() {
  char text[128], kind[128], reply[128];
  do {
    ask("What would you like to hide?", text);
    do {
      ask("How shall I scramble it? Type 'caesar' or 'not'", kind);
    } while (tolower(*kind) != 'c' && tolower(*kind) != 'n');
    ask("Want to see the character codes too (debug)? y/n", reply);
    int debug = tolower(*reply) == 'y';

    show("You gave me:", text, debug);
    if (tolower(*kind) == 'c') doCaesar(text);
    else doNot(text);
    show("Here it is scrambled:", text, debug);

    ask("Another one? y/n", reply);
  } while (tolower(*reply) == 'y');
  printf("Cheers!\n");
  return 0;
}
