#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

void ask(const char *question, char *answer) {
  printf("%s\n", question);
  fflush(stdout);
  if (!fgets(answer, 256, stdin)) exit(0);
  answer[strcspn(answer, "\n")] = 0;
}

unsigned char caesar(unsigned char c) {
  if (isupper(c)) return 'A' + (c - 'A' + 1) % 26;
  if (islower(c)) return 'a' + (c - 'a' + 1) % 26;
  return c + 1;
}

unsigned char negate(unsigned char c) {
  return c ^ 255;
}

int main(void) {
  char text[256], type[256], debug[256], more[256];
  printf("Welcome to my encryptor!\n");
  do {
    do {
      ask("Which encryption would you like?\n a - Caesar\n b - NOT (ones complement)", type);
    } while (tolower(type[0]) != 'a' && tolower(type[0]) != 'b');
    ask("Would you like debugging output? (yes/no)", debug);
    ask("Now give me your phrase:", text);
    printf("Before: [%s]\n", text);
    for (char *p = text; *p; p++) {
      unsigned char was = *p;
      unsigned char now = tolower(type[0]) == 'a' ? caesar(was) : negate(was);
      *p = now;
      if (tolower(debug[0]) == 'y')
        printf("  '%c' (%d) => '%c' (%d)\n", was, was, now, now);
    }
    printf("After:  [%s]\n", text);
    ask("Another one? (yes/no)", more);
  } while (tolower(more[0]) == 'y');
  printf("Have a nice day\n");
  return 0;
}
