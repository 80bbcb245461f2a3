RED = "\033[91m"
GREEN = "\033[92m"
YELLOW = "\033[93m"
END = "\033[0m"
WORDS = {"R": "ROCK", "P": "PAPER", "S": "SCISSORS"}
BEATS = {"R": "S", "P": "R", "S": "P"}
stats = {1: {"w": 0, "l": 0}, 2: {"w": 0, "l": 0}}


def banner():
    print(YELLOW + "#" * 40)
    print("#     ROCK  PAPER  SCISSORS  ARCADE    #")
    print("#" * 40 + END)
    print("Two challengers, one keyboard.")
    print("Rock > Scissors > Paper > Rock")


def get_move(n):
    move = input(f"[P{n}] (R)ock (P)aper (S)cissors >> ").strip().upper()
    if move not in WORDS:
        print(f"{RED}FOUL by P{n}!{END} Move set to ROCK")
        move = "R"
    return move


def scoreboard():
    print("+--------+------+--------+")
    print("| PLAYER | WINS | LOSSES |")
    print("+--------+------+--------+")
    for n in stats:
        print(f"| P{n}     | {stats[n]['w']:^4} | {stats[n]['l']:^6} |")
    print("+--------+------+--------+")


def play_round():
    m1 = get_move(1)
    m2 = get_move(2)
    print(f"\n{WORDS[m1]} vs {WORDS[m2]}")
    if m1 == m2:
        print(YELLOW + "DRAW!" + END)
    else:
        if BEATS[m1] == m2:
            winner, loser = 1, 2
        else:
            winner, loser = 2, 1
        print(f"{GREEN}P{winner} WINS!{END}  {RED}P{loser} LOSES!{END}")
        stats[winner]["w"] += 1
        stats[loser]["l"] += 1
    scoreboard()


banner()
input("Press ENTER to start...")
while True:
    play_round()
    print("1) Rematch")
    print("2) Quit")
    option = input("Select: ").strip()
    while option not in ("1", "2"):
        option = input("1 or 2 only: ").strip()
    if option == "2":
        break
print("GAME OVER")
