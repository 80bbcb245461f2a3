# The score is shown only to someone who asks for it.
import random

hands, counts = ["rock", "paper", "scissors"], [0, 0, 0]
while (word := input("Rock, paper or scissors? Say no to leave, score for the tally. ")) != "no":
    if word == "score":
        print("Won", counts[1], "and lost", counts[2])
    elif word in hands:
        mine = random.randrange(3)
        result = (hands.index(word) - mine) % 3
        counts[result] += 1
        print("I had", hands[mine] + ".", ["A tie.", "You win.", "You lose."][result])
