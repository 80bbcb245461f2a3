from getpass import getpass
from random import choice

MOVES = dict(r="ROCK", p="PAPER", s="SCISSORS")
COMBOS = {"rs": "BLUNTS", "pr": "COVERS", "sp": "CUTS"}
stats = {"1UP": [0, 0], "2UP": [0, 0]}
hidden = False

def title():
    print("\033[93m>>> SUPER ROCK PAPER SCISSORS TURBO <<<\033[0m")
    print("TWO FIGHTERS. PAPER COVERS ROCK. ROCK BLUNTS SCISSORS. SCISSORS CUTS PAPER.")

def button(p):
    read = getpass if hidden else input
    m = read(p + "  (R)OCK (P)APER (S)CISSORS >> ").lower()
    if m not in MOVES:
        print("TILT! FOUL BY " + p + " - ROCK FORCED")
        return "r"
    return m

def fight():
    a, b = button("1UP"), button("2UP")
    if a == b:
        print("DOUBLE " + MOVES[a] + " - DRAW GAME")
    else:
        top, bottom = "1UP", "2UP"
        if a + b not in COMBOS:
            top, bottom = bottom, top
            a, b = b, a
        print(MOVES[a], COMBOS[a + b], MOVES[b], choice(["- PERFECT!", "- CRITICAL HIT!", "- COMBO!"]))
        print(top, "WINS!", bottom, "IS K.O.")
        stats[top][0] += 1
        stats[bottom][1] += 1
    print("== HI SCORES ==")
    for p in sorted(stats, key=stats.get, reverse=True):
        print("%s  WON %03d  LOST %03d" % (p, stats[p][0], stats[p][1]))

title()
fight()
while True:
    print("\nCONTINUE?  [$] insert coin and play again  [H] hide moves: %s  [X] walk away" % ("ON" if hidden else "OFF"))
    k = input(">> ").strip().lower()
    if k == "$":
        fight()
    elif k == "h":
        hidden = not hidden
    elif k == "x":
        break
print("GAME OVER. THANK YOU FOR PLAYING")
