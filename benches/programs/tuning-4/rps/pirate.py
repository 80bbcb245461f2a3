import random
from getpass import getpass

ARMS = {"r": "rock", "p": "paper", "s": "scissors"}
BEATS = {"pr": "Paper covers rock", "rs": "Rock blunts scissors", "sp": "Scissors cuts paper"}
crew = ["Captain", "Bosun"]
won = [0, 0]
lost = [0, 0]


def articles():
    print("AHOY! This be Rock-Paper-Scissors, a duel for two sea dogs.")
    print("Paper covers rock, rock blunts scissors, scissors cuts paper.")
    print("Player 1 be the Captain and player 2 the Bosun. Cheats get a rock.")


def draw(who):
    arm = getpass(who + ", draw yer weapon in secret - (r)ock (p)aper (s)cissors: ").strip().lower()
    if arm not in ARMS:
        print("Foul, ye scurvy dog! The " + who + " be stuck with a rock.")
        arm = "r"
    return arm


articles()
while True:
    print()
    a = draw(crew[0])
    b = draw(crew[1])
    print(f"Captain shows {ARMS[a]}, Bosun shows {ARMS[b]}.")
    if a == b:
        print(random.choice(["A tie! Parley!", "A tie! Nobody gets wet."]))
    else:
        w = 0 if a + b in BEATS else 1
        print(BEATS.get(a + b) or BEATS[b + a], end="! ")
        print("The", crew[w], random.choice(["takes the booty", "wins the day"]), "and the", crew[1 - w], "walks the plank.")
        won[w] += 1
        lost[1 - w] += 1
    for i in range(2):
        print(f"  Ship's log, {crew[i]}: {won[i]} victories, {lost[i]} defeats")
    if input("Another duel? (aye/nay) ").strip().lower() != "aye":
        break
print("Drop anchor, we be done.")
