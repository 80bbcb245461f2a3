# assignment 2 stones
import random

print("Hello, i am the AI player. We are 3 players and there is one heap.")
print("Everyone takes 1-3 stones, who takes the last one is winner.")
n1 = input("first player name: ").capitalize()
n2 = input("second player name: ").capitalize()
id1 = input(n1 + " give your MIT id: ")
id2 = input(n2 + " give your MIT id: ")
print("Welcome", n1, "to the game of picking Stones")
print("Welcome", n2, "to the game of picking Stones")

ans = "y"
while ans == "y" or ans == "Y" or ans == "yes" or ans == "YES":
    s = random.randint(20, 50)
    while True:
        a = int(input(n1 + ", from " + str(s) + " stones how much you take? "))
        while a < 1 or a > 3 or a > s:
            a = int(input(n1 + ", from " + str(s) + " stones how much you take? "))
        s = s - a
        if s <= 0:
            print("winner is", n1, id1)
            break

        b = int(input(n2 + ", from " + str(s) + " stones how much you take? "))
        while b < 1 or b > 3 or b > s:
            b = int(input(n2 + ", from " + str(s) + " stones how much you take? "))
        s = s - b
        if s <= 0:
            print("winner is", n2, id2)
            break

        if s % 3 == 0:
            c = 2
        else:
            c = 1
        print("i take", c)
        s = s - c
        if s <= 0:
            print("winner is computer")
            break
    ans = input("Do you want to play again? ")
print("ok bye")
