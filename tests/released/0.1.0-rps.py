import random

names = ["rock", "paper", "scissors"]
while (mine := input("Choose rock, paper or scissors: ")) not in names:
    print("That is not a choice.")
theirs = random.choice(names)
print("The computer chose", theirs)
print(["It is a tie", "You win", "You lose"][(names.index(mine) - names.index(theirs)) % 3])
