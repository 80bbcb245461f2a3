from time import sleep

RED = "\033[91m"
GREEN = "\033[92m"
CYAN = "\033[96m"
END = "\033[0m"
WORDS = {"r": "ROCK", "p": "PAPER", "s": "SCISSORS"}
BEATS = {"r": "s", "p": "r", "s": "p"}


def banner():
    print(CYAN + "*~" * 20)
    print("   ULTIMATE ROCK PAPER SCISSORS")
    print("*~" * 20 + END)
    print("2 players, 1 keyboard, no peeking!")
    print("rock > scissors > paper > rock")


def pick(n):
    key = input(f"{CYAN}P{n}{END} pick ur weapon [R]ock [P]aper [S]cissors >> ")
    key = key.strip().lower()
    if key not in WORDS:
        print(RED + "FOUL!! u get a rock" + END)
        key = "r"
    return key


banner()
input("Press ENTER to begin...")
w = [0, 0]
l = [0, 0]
while True:
    one = pick(1)
    two = pick(2)
    for n in "321":
        print(n + "...", end=" ", flush=True)
        sleep(0.1)
    print("SHOOT!")
    print(f"{WORDS[one]} vs {WORDS[two]}")
    if one == two:
        print("~~ DRAW ~~")
    elif BEATS[one] == two:
        print(f"{GREEN}P1 WINS!{END} {RED}P2 loses{END}")
        w[0] += 1
        l[1] += 1
    else:
        print(f"{GREEN}P2 WINS!{END} {RED}P1 loses{END}")
        w[1] += 1
        l[0] += 1
    print(f"P1 [W:{w[0]} L:{l[0]}]   P2 [W:{w[1]} L:{l[1]}]")
    nxt = input("Hit ENTER for a rematch or Q to quit >> ")
    if nxt.strip().lower() == "q":
        break
print(CYAN + "GG!" + END)
