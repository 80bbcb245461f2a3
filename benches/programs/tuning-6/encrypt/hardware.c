// I have only used arduino before
#include <stdio.h>

typedef unsigned char byte;
byte in[128];
byte out[128];
int len = 0;

void dump(const char *label, byte *buf) {
  printf("%s", label);
  for (int i = 0; i < len; i++) printf(" %3d", buf[i]);
  printf("\n");
}

byte caesar(byte b) {
  if (b == 0x5A || b == 0x7A) return b - 25;  // Z z
  return b + 1;
}

byte invert(byte b) {
  for (int bit = 0; bit < 8; bit++) b ^= (1 << bit);
  return b;
}

int main() {
  int c;
  char mode = 'c', dbg = 'n';
  printf("PHRASE> ");
  while ((c = getchar()) != '\n' && c != EOF) {
    if (len < 127) in[len++] = c;
  }
  printf("CIPHER c=caesar n=not> ");
  scanf(" %c", &mode);
  printf("DEBUG y/n> ");
  scanf(" %c", &dbg);
  for (int i = 0; i < len; i++) {
    out[i] = (mode == 'n' || mode == 'N') ? invert(in[i]) : caesar(in[i]);
  }
  printf("IN : %s\n", in);
  printf("OUT: %s\n", out);
  if (dbg == 'y' || dbg == 'Y') {
    dump("IN  codes:", in);
    dump("OUT codes:", out);
  }
  return 0;
}
