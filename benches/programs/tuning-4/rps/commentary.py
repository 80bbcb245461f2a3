import random

full = {"R": "Rock", "P": "Paper", "S": "Scissors"}
verb = {"R": "blunts", "P": "covers", "S": "cuts"}
prey = {"R": "S", "P": "R", "S": "P"}
INTRO = """Hello and welcome to the Rock Paper Scissors Premier League!
For those new to the sport: paper covers rock, rock blunts scissors,
scissors cuts paper, and a foul means a forced rock."""

print(INTRO)
home = {"name": input("Who's playing at home today? ") or "Home", "W": 0, "D": 0, "L": 0}
away = {"name": input("And the visitors? ") or "Away", "W": 0, "D": 0, "L": 0}


def shot(team):
    g = input(f"{team['name']} on the ball... [R] Rock [P] Paper [S] Scissors: ").upper()
    if g in full:
        return g
    print(f"FOUL! Yellow card for {team['name']}, and the ref makes it Rock.")
    return "R"


def result(w, l, wg, lg):
    print(random.choice(["GOOOAL!", "Unbelievable scenes!", "Top corner!"]), full[wg], verb[wg], full[lg] + "!")
    print(random.choice(["{0} beats {1}!", "{1} loses to {0}!", "Joy for {0}, defeat for {1}!"]).format(w["name"], l["name"]))
    w["W"] += 1
    l["L"] += 1


played = 0
key = ""
while key != "ft":
    played += 1
    print(f"\n--- Matchday {played} ---")
    h = shot(home)
    a = shot(away)
    if h == a:
        print(f"{full[h]} each, and it's a draw. Honours even.")
        home["D"] += 1
        away["D"] += 1
    elif prey[h] == a:
        result(home, away, h, a)
    else:
        result(away, home, a, h)
    print("Pos Team          P  W  D  L  Pts  Win%")
    for pos, t in enumerate(sorted([home, away], key=lambda t: -t["W"]), 1):
        print(f"{pos:<4}{t['name']:<12}{played:>3}{t['W']:>3}{t['D']:>3}{t['L']:>3}{3 * t['W'] + t['D']:>5}{t['W'] / played:>6.0%}")
    key = input("Enter to play on, or FT to blow for full time: ").strip().lower()
print("They think it's all over... it is now. Goodnight!")
