from random import randint

def ask(p, s):
    t = 0
    while t < 1 or t > 3 or t > s:
        t = int(input("[%d stones] %s: " % (s, p)))
    return t

def ai(s):
    if s % 3 == 0:
        return 2
    return 1

print("nim. take 1-3, last stone wins. player 3 is me (AI)")
p = [input("name 1: ").capitalize(), input("name 2: ").capitalize()]
d = [input("id 1: "), input("id 2: ")]
for x in p:
    print("Welcome %s to the game of picking Stones" % x)

go = True
while go:
    s = randint(20, 50)
    i = 0
    while 1:
        if i < 2:
            s -= ask(p[i], s)
        else:
            t = ai(s)
            print("AI -%d" % t)
            s -= t
        if s <= 0:
            break
        i = (i + 1) % 3
    if i < 2:
        print("winner: %s (%s)" % (p[i], d[i]))
    else:
        print("winner: AI")
    go = input("Do you want to play again?").upper() in ["Y", "YES"]
