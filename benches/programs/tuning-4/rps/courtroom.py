LAW = {("paper", "rock"): "covers", ("rock", "scissors"): "blunts", ("scissors", "paper"): "cuts"}
EXHIBITS = {"r": "rock", "p": "paper", "s": "scissors"}
docket = []


def opening():
    print("ORDER! The court will now try a game of Rock, Paper, Scissors.")
    print("Player 1 is the Prosecution. Player 2 is the Defence. The law states:")
    for n, (x, y) in enumerate(LAW, 1):
        print(f"  Section {n}: {x} {LAW[x, y]} {y}")


def testify(side):
    print(f"\nThe {side} may submit:  r. rock   p. paper   s. scissors")
    return input("Your Honour, I submit ").strip()


def admit(side, word):
    if word.lower() in EXHIBITS:
        return EXHIBITS[word.lower()]
    print(f"Objection! Foul by the {side}. The record will show rock.")
    return "rock"


opening()
while True:
    one = admit("Prosecution", testify("Prosecution"))
    two = admit("Defence", testify("Defence"))
    if (one, two) in LAW:
        print(f"As {one} {LAW[one, two]} {two}, the court finds for the Prosecution and against the Defence.")
        verdict = "Prosecution"
    elif (two, one) in LAW:
        print(f"As {two} {LAW[two, one]} {one}, the court finds for the Defence and against the Prosecution.")
        verdict = "Defence"
    else:
        print("The evidence is tied. Hung jury!")
        verdict = "-"
    docket.append((one, two, verdict))
    print("\nCase | Prosecution | Defence  | Verdict")
    for n, d in enumerate(docket, 1):
        print(f"{n:4} | {d[0]:11} | {d[1]:8} | {d[2]}")
    v = [d[2] for d in docket]
    p, q = v.count("Prosecution"), v.count("Defence")
    print(f"Prosecution: cases won {p}, cases lost {q}")
    print(f"Defence: cases won {q}, cases lost {p}")
    motion = ""
    while motion not in ("a", "d"):
        motion = input("[A]ppeal for another round, or [D]ismiss the court? ").strip().lower()
    if motion == "d":
        break
print("The court is adjourned. You are free to go.")
