# Observation: with rock=0, paper=1, scissors=2,
# a beats b  <=>  a - b = 1 (mod 3)

KEYS = ["r", "p", "s"]
FACT = ["Rock blunts scissors", "Paper covers rock", "Scissors cuts paper"]


def read(i):
    x = input("Gesture of P{} {{r: rock, p: paper, s: scissors}} = ".format(i))
    try:
        return KEYS.index(x.lower())
    except ValueError:
        print("Foul by P{}; gesture := rock.".format(i))
        return 0


def table(history):
    u = history.count(1)
    v = history.count(2)
    print("\n      wins  losses")
    print("P1  {:>6}{:>8}".format(u, v))
    print("P2  {:>6}{:>8}\n".format(v, u))


print("Rock-paper-scissors, a game for two players P1 and P2.")
print("Rules: " + "; ".join(FACT) + ".")
print("Equal gestures tie. An undefined gesture is treated as rock.\n")

history = []
flag = "1"
while flag != "0":
    a = read(1)
    b = read(2)
    d = (a - b) % 3
    if d == 0:
        print("Equal gestures, hence a tie.")
    elif d == 1:
        print(FACT[a] + ", hence P1 wins and P2 loses.")
    else:
        print(FACT[b] + ", hence P2 wins and P1 loses.")
    history.append(d)
    table(history)
    flag = input("Play again? (1 = yes, 0 = no) ").strip()
print("Finished. Goodbye.")
