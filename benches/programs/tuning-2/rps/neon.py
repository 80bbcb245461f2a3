B = "\033[1;34m"
M = "\033[1;35m"
Y = "\033[33m"
X = "\033[0m"
WORDS = ["Rock", "Paper", "Scissors"]
VERBS = ["blunts", "covers", "cuts"]
KEYS = ["r", "p", "s"]

def banner():
    print(Y + "~~~~~~~~ ROCK * PAPER * SCISSORS ~~~~~~~~" + X)
    print("A duel for two! Paper beats rock, rock beats scissors, scissors beat paper.")

def gesture(num, colour):
    print(colour + "PLAYER " + str(num) + X)
    for i in range(3):
        print("   " + KEYS[i].upper() + " - " + WORDS[i])
    key = input(colour + "==> " + X).lower()
    if key in KEYS:
        return KEYS.index(key)
    print("\033[41mFOUL!" + X + " Rock is forced.")
    return 0

banner()
input("Press ENTER to start")
table = {1: [0, 0], 2: [0, 0]}
rnd = 0
while True:
    rnd += 1
    print(Y + f"\n--- Round {rnd} ---" + X)
    one = gesture(1, B)
    two = gesture(2, M)
    diff = (one - two) % 3
    if diff == 0:
        print(f"{WORDS[one]} against {WORDS[two]}: DRAW")
    else:
        winner, loser = (1, 2) if diff == 1 else (2, 1)
        top, bottom = (one, two) if diff == 1 else (two, one)
        print(WORDS[top], VERBS[top], WORDS[bottom])
        print(f"Loser: Player {loser}    Winner: Player {winner}")
        table[winner][0] += 1
        table[loser][1] += 1
    input("Press ENTER to see the scores")
    print("            W    L")
    print(B + f"Player 1 {table[1][0]:4} {table[1][1]:4}" + X)
    print(M + f"Player 2 {table[2][0]:4} {table[2][1]:4}" + X)
    more = ""
    while more not in ("c", "q"):
        more = input("[C]ontinue playing or [Q]uit? ").lower()
    if more == "q":
        break
print(Y + "GAME OVER - thanks for duelling" + X)
