/* Rock, Paper, Scissors.
   Every function is commented as the lecturer asked. */
#include <stdio.h>
#include <string.h>
#include <ctype.h>

enum gesture { ROCK, PAPER, SCISSORS };
const char *verdict[] = { "Rock blunts scissors", "Paper covers rock", "Scissors cuts paper" };
const enum gesture victim[] = { SCISSORS, ROCK, PAPER };

/* Explains the game. */
void explain(void)
{
    puts("Good day, and welcome to Rock, Paper, Scissors.");
    puts("You will each be invited to choose a gesture. Paper covers rock,");
    puts("rock blunts scissors, and scissors cuts paper. Like gestures tie.");
}

/* Obtains one gesture. */
enum gesture invite(const char *who)
{
    char line[80] = "";
    printf("\n%s, you may have (r) rock, (p) paper or (s) scissors.\n", who);
    printf("Which would you prefer? ");
    fgets(line, sizeof line, stdin);
    line[0] = tolower(line[0]);
    if (strcmp(line, "r\n") == 0) return ROCK;
    if (strcmp(line, "p\n") == 0) return PAPER;
    if (strcmp(line, "s\n") == 0) return SCISSORS;
    printf("I am afraid that is a foul. %s must play rock.\n", who);
    return ROCK;
}

/* Runs the game. */
int main(void)
{
    int firstWins = 0, secondWins = 0;
    char line[80];

    explain();
    printf("Please press Return when you are both ready.");
    fgets(line, sizeof line, stdin);
    for (;;) {
        enum gesture first = invite("Player One");
        enum gesture second = invite("Player Two");

        if (victim[first] == second) {
            printf("\n%s, so Player One has beaten Player Two.\n", verdict[first]);
            firstWins++;
        } else if (victim[second] == first) {
            printf("\n%s, so Player Two has beaten Player One.\n", verdict[second]);
            secondWins++;
        } else {
            puts("\nYou chose alike, so the round is tied.");
        }
        printf("Player One now has %d win(s) and %d loss(es).\n", firstWins, secondWins);
        printf("Player Two now has %d win(s) and %d loss(es).\n", secondWins, firstWins);

        printf("Have you had enough? (Y to leave, N to play again) ");
        if (fgets(line, sizeof line, stdin) == NULL || toupper(line[0]) == 'Y')
            break;
    }
    puts("It has been a pleasure. Goodbye.");
    return 0;
}
