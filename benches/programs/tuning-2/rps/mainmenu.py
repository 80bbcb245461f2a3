score = {"w1": 0, "l1": 0, "w2": 0, "l2": 0}
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
verb = {"rock": "blunts", "paper": "covers", "scissors": "cuts"}
full = {"r": "rock", "p": "paper", "s": "scissors"}

def about():
    print("This program referees rock-paper-scissors between two people.")
    print("Rock blunts scissors. Scissors cuts paper. Paper covers rock.")

def ask(who):
    letter = input(who + " player - r for rock, p for paper, s for scissors: ")
    letter = letter.lower()
    if letter not in full:
        print("That is a foul, so rock will be used instead.")
    return full.get(letter, "rock")

def one_round():
    g1 = ask("First")
    g2 = ask("Second")
    if g1 == g2:
        print("Both chose " + g1 + ". Tied.")
    elif beats[g1] == g2:
        print("The second player lost to the first player because", g1, verb[g1], g2)
        score["w1"] += 1
        score["l2"] += 1
    else:
        print("The first player lost to the second player because", g2, verb[g2], g1)
        score["w2"] += 1
        score["l1"] += 1
    print("Wins:   first player {w1}, second player {w2}".format(**score))
    print("Losses: first player {l1}, second player {l2}".format(**score))

about()
print("\nMAIN MENU\n A. Play\n B. Exit")
pick = ""
while pick != "A" and pick != "B":
    pick = input("Choose a letter: ").upper()
while pick == "A":
    one_round()
    print("\nWhat now?\n A. Play again\n B. Exit")
    pick = input("Choose a letter: ").upper()
print("Exiting. Have a nice day.")
