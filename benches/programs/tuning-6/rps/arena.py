import time

Y = "\033[1;33m"
X = "\033[0m"
words = {"R": "ROCK", "P": "PAPER", "S": "SCISSORS"}
moves = {"RS": "ROCK blunts SCISSORS", "PR": "PAPER covers ROCK", "SP": "SCISSORS cuts PAPER"}

def banner():
    print(Y + "#" * 36)
    print("#     ULTIMATE RPS ARENA  !!!      #")
    print("#" * 36 + X)
    print("Two fighters enter. Paper beats rock, rock beats scissors,")
    print("scissors beats paper. Hit a wrong key and ur stuck with rock.")

def weapon(who):
    print(f"\n{who}, CHOOSE YOUR WEAPON")
    for k in words:
        print(f"   [{k}] {words[k]}")
    w = input(">>> ").upper()
    if w not in words:
        print(f"FOUL!!! {who} is forced to use ROCK")
        w = "R"
    return w

banner()
a = input("Player 1 name: ") or "Player 1"
b = input("Player 2 name: ") or "Player 2"
aw = bw = 0
rnd = 1
while True:
    print(Y + f"\n===== ROUND {rnd} =====" + X)
    x = weapon(a)
    y = weapon(b)
    for c in "321":
        print(c + "...", end=" ", flush=True)
        time.sleep(0.1)
    print("FIGHT!")
    if x + y in moves:
        print(f"{moves[x + y]}! {a} WINS, {b} LOSES!")
        aw += 1
    elif y + x in moves:
        print(f"{moves[y + x]}! {b} WINS, {a} LOSES!")
        bw += 1
    else:
        print(f"{words[x]} vs {words[y]}... DRAW!")
    print(f"\n{'FIGHTER':<14}{'W':>3}{'L':>3}")
    print(f"{a:<14}{aw:>3}{bw:>3}")
    print(f"{b:<14}{bw:>3}{aw:>3}")
    go = input("\nENTER for a rematch, Q to quit: ")
    if go == "q" or go == "Q":
        break
    rnd += 1
print("GG! Thanks for playing")
