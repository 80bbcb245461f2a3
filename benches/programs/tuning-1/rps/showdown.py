import time

BLUE = "\033[94m"
PINK = "\033[95m"
YELLOW = "\033[93m"
OFF = "\033[0m"
WORD = {"r": "ROCK ✊", "p": "PAPER ✋", "s": "SCISSORS ✌"}
BEATS = {("p", "r"): "Paper covers rock",
         ("r", "s"): "Rock blunts scissors",
         ("s", "p"): "Scissors cuts paper"}


def intro():
    print(YELLOW + "╔══════════════════════════════════╗")
    print("║   THE ULTIMATE R-P-S SHOWDOWN    ║")
    print("╚══════════════════════════════════╝" + OFF)
    print("Two players enter, one leaves a legend!")
    for rule in BEATS.values():
        print("  ★", rule)
    print("  ★ A wrong key is a foul and you get stuck with rock")


def choose(n, colour):
    print(f"\n{colour}PLAYER {n}, choose your weapon{OFF}")
    print("   [R] Rock\n   [P] Paper\n   [S] Scissors")
    key = input("➜ ").strip().lower()
    if key not in WORD:
        print(f"🚩 FOUL by Player {n}! Forced to play rock.")
        key = "r"
    return key


wins = [0, 0]
losses = [0, 0]
intro()
input("\nHit Enter when you're both ready ")
while True:
    one = choose(1, BLUE)
    two = choose(2, PINK)
    for count in ("3...", "2...", "1...", "SHOOT!\n"):
        print(count, end=" ", flush=True)
        time.sleep(0.25)
    print(f"{WORD[one]}  vs  {WORD[two]}")
    if one == two:
        print(YELLOW + "It's a TIE!" + OFF)
    elif (one, two) in BEATS:
        print(f"{BEATS[one, two]}! {BLUE}Player 1 WINS{OFF}, Player 2 loses.")
        wins[0] += 1
        losses[1] += 1
    else:
        print(f"{BEATS[two, one]}! {PINK}Player 2 WINS{OFF}, Player 1 loses.")
        wins[1] += 1
        losses[0] += 1
    print("┌──────────┬──────┬────────┐")
    print("│          │ Wins │ Losses │")
    for i in range(2):
        print(f"│ Player {i + 1} │ {wins[i]:^4} │ {losses[i]:^6} │")
    print("└──────────┴──────┴────────┘")
    option = ""
    while option not in ("1", "2"):
        option = input("What next?  1) Rematch   2) Quit\n➜ ").strip()
    if option == "2":
        break
print(YELLOW + "Thanks for playing, champions! 👋" + OFF)
