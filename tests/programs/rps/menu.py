import sys

KEYS = ["r", "p", "s"]
HOW = ["Rock blunts scissors", "Paper covers rock", "Scissors cuts paper"]
stats = {1: {"W": 0, "L": 0}, 2: {"W": 0, "L": 0}}


def rules():
    print("=== ROCK PAPER SCISSORS ===")
    print("A game for two. Each player enters one gesture.")
    print("Rules: " + "; ".join(HOW) + ".")


def read(player):
    g = input("Player %d - (r)ock, (p)aper, (s)cissors: " % player).lower()
    if g in KEYS:
        return KEYS.index(g)
    print("** Foul: player %d is given rock **" % player)
    return 0


def table():
    for p in stats:
        print("Player %d  W:%d  L:%d" % (p, stats[p]["W"], stats[p]["L"]))


def play():
    picks = {1: read(1), 2: read(2)}
    diff = (picks[1] - picks[2]) % 3
    if diff == 0:
        print("Result: tie")
    else:
        winner = diff
        loser = 3 - diff
        print("Result:", HOW[picks[winner]])
        print("Winner: Player", winner)
        print("Loser: Player", loser)
        stats[winner]["W"] += 1
        stats[loser]["L"] += 1
    table()


rules()
while True:
    print("\nMAIN MENU\n1. Play\n2. View scores\n3. Exit")
    choice = input("Select: ")
    if choice == "1":
        while True:
            play()
            if input("Play again? (c = continue, q = quit): ").lower() != "c":
                print("Program closed. Goodbye.")
                sys.exit()
    elif choice == "2":
        table()
    elif choice == "3":
        print("Program closed. Goodbye.")
        break
    else:
        print("Unknown option")
