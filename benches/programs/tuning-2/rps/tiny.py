def get(n):
    c = input("P%d (r/p/s): " % n).lower()
    if c not in ["r", "p", "s"]:
        print("foul -> rock")
        return "r"
    return c

def why(c):
    if c == "r":
        return "rock blunts scissors"
    if c == "p":
        return "paper covers rock"
    return "scissors cuts paper"

def play(u, v):
    a = get(1)
    b = get(2)
    if a == b:
        print("tie")
    elif a + b in ["rs", "pr", "sp"]:
        print(why(a) + ", P1 beats P2")
        u += 1
    else:
        print(why(b) + ", P2 beats P1")
        v += 1
    print(f"(won-lost) P1 {u}-{v}  P2 {v}-{u}")
    if input("Enter = play again, x = stop: ") != "x":
        play(u, v)

title = "rock paper scissors, 2 players. r beats s, s beats p, p beats r"
print(title)
play(0, 0)
print("done, bye")
