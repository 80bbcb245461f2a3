import random

names = []
ids = []
cups = [0, 0, 0]


def human(who, pile):
    while True:
        s = input(f"{names[who]} steps up. Going for 1, 2 or 3? ").strip()
        if not s.isdigit() or int(s) not in (1, 2, 3):
            print("The flag is up! That one won't count, it has to be retaken.")
        elif int(s) > pile:
            print("Over the bar! There just aren't that many out there.")
        else:
            return int(s)


def match(number):
    pile = random.randint(20, 50)
    who = number % 3
    replay = []
    print(f"\nMatch {number + 1}, and {names[who]} kicks off with {pile} stones on the pitch!")
    while pile > 0:
        if who == 2:
            n = 2 if pile % 3 == 0 else 1
        else:
            n = human(who, pile)
        pile -= n
        replay.append((names[who], n, pile))
        print(random.choice(["Oh, lovely!", "Cheeky!", "The crowd are on their feet!"]),
              f"{names[who]} puts away {n}, leaving {pile}.")
        last = who
        who = (who + 1) % 3
    print("\nACTION REPLAY\nMove  Player        Took  Left")
    for i, row in enumerate(replay, 1):
        print("{:>4}  {:<13} {:>4}  {:>4}".format(i, *row))
    return last


print("Good evening, and we are LIVE at the Stones Cup!")
print("One pile, 1 to 3 stones a turn, and the last stone takes the trophy.")
print('A word from the tunnel: "I am Robo United, the AI player."')
for side in ("Home", "Away"):
    names.append(input(side + " side, name on the shirt: ").strip().title())
    ids.append(input("MIT ID for the team sheet: ").strip())
    print(f"Welcome {names[-1]} to the game of picking Stones")
names.append("Robo United")

played = 0
again = "y"
while again.lower() in ("y", "yes"):
    w = match(played)
    played += 1
    cups[w] += 1
    tag = f", MIT ID {ids[w]}," if w < 2 else ""
    print(f"\nIT'S ALL OVER! {names[w]}{tag} lifts the cup! Congratulations!")
    print("\nLEAGUE TABLE")
    for i in sorted(range(3), key=lambda k: -cups[k]):
        print(f"  {names[i]:<14}{cups[i]:>2} cups {cups[i] / played:>6.0%}")
    again = input("Do you want to play again? ").strip()
print("And with that, back to the studio. Goodnight!")
