import time

def intro():
    print("Welcome to Rock Paper Scissors!")
    print("Paper covers rock, rock blunts scissors and scissors cuts paper.")
    print("Any other key is a foul and you will be given rock.")

def choose(name):
    print(name + ", your options are [r]ock, [p]aper, [s]cissors")
    g = input("Your pick: ").strip().lower()
    if g not in ("r", "p", "s"):
        print("Foul by " + name + "! You have to play rock.")
        g = "r"
    return g

HOW = {"pr": "Paper covers rock", "rs": "Rock blunts scissors", "sp": "Scissors cuts paper"}
intro()
a = input("Player 1, what's your name? ")
b = input("Player 2, what's your name? ")
while input("Type ready when you are both sitting down: ").lower() != "ready":
    pass
wins = [0, 0]
while True:
    x = choose(a)
    y = choose(b)
    for n in "321":
        print(n + "...")
        time.sleep(0.2)
    if x == y:
        print("Same gesture, it's a tie.")
    elif x + y in HOW:
        print(f"{HOW[x + y]}. {a} wins and {b} loses.")
        wins[0] += 1
    else:
        print(f"{HOW[y + x]}. {b} wins and {a} loses.")
        wins[1] += 1
    print(f"{a} has {wins[0]} wins and {wins[1]} losses")
    print(f"{b} has {wins[1]} wins and {wins[0]} losses")
    if input("Another go? (yes/no) ").lower() not in ("yes", "y"):
        break
print("Thanks for playing, " + a + " and " + b + "!")
