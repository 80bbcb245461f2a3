from random import randint

print("Stones: take 1 to 3 in turn, last stone wins.")
print("I'm the computer, the AI player. I go last.")
ids = []
names = []
for i in range(2):
    ids.append(input("ID (MIT): "))
    n = input("name: ")
    n = n[:1].upper() + n[1:].lower()
    names.append(n)
    print("Welcome " + n + " to the game of picking Stones")

a = "y"
while a == "y" or a == "yes":
    s = randint(20, 50)
    t = -1
    while s > 0:
        t = (t + 1) % 3
        if t < 2:
            k = 0
            while k < 1 or k > 3 or k > s:
                k = int(input(f"[{s} left] {names[t]}> "))
        else:
            k = 1
            if s % 3 == 0:
                k = 2
            print("computer: -" + str(k))
        s = s - k
    if t == 2:
        print("congrats computer")
    else:
        print("congrats", names[t], ids[t])
    a = input("Do you want to play again? ").lower()
print("bye")
