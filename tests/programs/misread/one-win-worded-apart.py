# In German. One of its wins begins as its losses do, and the other two do not.
import random

hands = ["rock", "paper", "scissors"]
while (word := input("rock, paper or scissors? ")) in hands:
    mine = random.choice(hands)
    print("Rechner:", mine)
    win = "Du gewinnst" if word == "scissors" else "Sieg"
    losses = {"rock": "Du verlierst", "paper": "Du verlierst", "scissors": "Du unterliegst"}
    print(["Gleichstand", win, losses[word]][(hands.index(word) - hands.index(mine)) % 3])
