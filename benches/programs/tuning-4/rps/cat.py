import random
import time

toys = ["rock", "paper", "scissors"]
how = ["rock blunts scissors", "paper covers rock", "scissors cuts paper"]
w1 = w2 = l1 = l2 = 0
hello = True

while True:
    if hello:
        print("=^..^=  rock paper scissors, for two cats")
        print("the rules of the house: " + ", ".join(how))
        print("Ginger is player 1, Tabby is player 2")
        hello = False
    print("\ntoy box:  r = rock   p = paper   s = scissors")
    g = input("Ginger pounces on? ").lower()
    if g not in ["r", "p", "s"]:
        print("hairball! foul, Ginger gets the rock")
        g = "r"
    print("toy box:  r = rock   p = paper   s = scissors")
    t = input("Tabby pounces on? ").lower()
    if t not in ["r", "p", "s"]:
        print("hairball! foul, Tabby gets the rock")
        t = "r"
    x = "rps".index(g)
    y = "rps".index(t)
    print(random.choice(["*wiggle wiggle*", "*fur flies*", "*a vase falls over*"]))
    time.sleep(0.1)
    if x == y:
        print("both got the " + toys[x] + ". tie. awkward grooming")
    elif (x - y) % 3 == 1:
        print(how[x] + "! Ginger gets the cream, Tabby loses and sulks")
        w1 += 1
        l2 += 1
    else:
        print(how[y] + "! Tabby gets the cream, Ginger loses and sulks")
        w2 += 1
        l1 += 1
    print("Ginger", w1, "wins", l1, "losses", "><> " * w1)
    print("Tabby ", w2, "wins", l2, "losses", "><> " * w2)
    if input("meow to play more, hiss to stop: ").strip().lower() != "meow":
        print("*leaves through the cat flap* bye")
        break
