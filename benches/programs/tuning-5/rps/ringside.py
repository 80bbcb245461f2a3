import time

MOVES = {"R": "ROCK", "P": "PAPER", "S": "SCISSORS"}
BEATS = {("P", "R"): "covers", ("R", "S"): "blunts", ("S", "P"): "cuts"}

def hype():
    print("🥊 LADIES AND GENTLEMEN, IT'S FIGHT NIGHT! 🥊")
    print("Two fighters, three weapons: ROCK, PAPER, SCISSORS.")
    print("Paper covers rock. Rock blunts scissors. Scissors cuts paper.")
    print("Throw anything else and the ref hands you a rock.\n")

def throw(fighter):
    pick = input(f"{fighter}, your weapon - (R)ock (P)aper (S)cissors: ").strip().upper()
    if pick not in MOVES:
        print(f"🚩 The ref calls a foul on {fighter}! Forced ROCK!")
        pick = "R"
    return pick

hype()
red = input("Name of Player 1 (red corner): ") or "Red"
blue = input("Name of Player 2 (blue corner): ") or "Blue"
names = [red, blue]
record = [{"W": 0, "L": 0}, {"W": 0, "L": 0}]
bout = 1

while True:
    print(f"\n🔔 ROUND {bout}")
    picks = [throw(red), throw(blue)]
    for count in ("3...", "2...", "1..."):
        print(count, end=" ", flush=True)
        time.sleep(0.15)
    print("SHOOT!")
    if picks[0] == picks[1]:
        print(f"Double {MOVES[picks[0]]}! The judges call it a tie!")
    else:
        w = 0 if tuple(picks) in BEATS else 1
        l = 1 - w
        print(MOVES[picks[w]], BEATS[picks[w], picks[l]], MOVES[picks[l]] + "!")
        print(f"{names[w]} takes the win, {names[l]} takes the loss!")
        record[w]["W"] += 1
        record[l]["L"] += 1
    for name, r in zip(names, record):
        print(f"   {name}: {r['W']}W - {r['L']}L")
    bout += 1
    if input("Hit Enter for a rematch, or Q to quit: ").strip().upper() == "Q":
        break

print("That's all from ringside. Good night!")
