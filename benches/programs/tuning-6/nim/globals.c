#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char names[2][50], ids[2][50], again[50];
int stones, last;

void lower(char s[]) {
	for (int i = 0; i < strlen(s); i++)
		if (s[i] >= 'A' && s[i] <= 'Z') s[i] += 32;
}

void person(int p) {
	int take = 0, mode = 1, ok = 0;
	printf("\n-- %s's turn --\n", names[p]);
	printf("Type 1 to choose yourself or 2 for a random take: ");
	if (scanf("%d", &mode) != 1) exit(1);
	if (mode == 2) {
		take = rand() % (stones < 3 ? stones : 3) + 1;
		ok = 1;
	}
	while (!ok) {
		printf("How many stones? ");
		if (scanf("%d", &take) != 1) exit(1);
		if (take < 1 || take > 3) printf("Sorry, has to be 1, 2 or 3.\n");
		else if (take > stones) printf("Sorry, only %d left.\n", stones);
		else ok = 1;
	}
	stones -= take;
	last = p;
	printf("%s took %d, leaving %d.\n", names[p], take, stones);
}

void computer() {
	int take = 1;
	if (stones % 3 == 0) take++;
	stones -= take;
	last = 2;
	printf("\nI took %d, leaving %d.\n", take, stones);
}

int main() {
	srand(time(NULL));
	printf("Hi! I'm the computer, your AI player. We each take 1 to 3 stones\n");
	printf("from a pile and whoever gets the last one wins.\n\n");
	for (int i = 0; i < 2; i++) {
		printf("First name of player %d? ", i + 1);
		scanf("%49s", names[i]);
		lower(names[i]);
		if (names[i][0] >= 'a') names[i][0] -= 32;
	}
	for (int i = 0; i < 2; i++) {
		printf("MIT ID for %s? ", names[i]);
		scanf("%49s", ids[i]);
		printf("Welcome %s to the game of picking Stones\n", names[i]);
	}
	do {
		stones = rand() % 31 + 20;
		printf("\nWe start with %d stones.\n", stones);
		while (stones > 0) {
			person(0);
			if (stones > 0) person(1);
			if (stones > 0) computer();
		}
		if (last == 2) printf("Congratulations to me, the computer wins!\n");
		else printf("Congratulations %s, ID %s, you win!\n", names[last], ids[last]);
		printf("Do you want to play again? ");
		if (scanf("%49s", again) != 1) break;
		lower(again);
	} while (strcmp(again, "y") == 0 || strcmp(again, "yes") == 0);
	printf("See you next time!\n");
}
