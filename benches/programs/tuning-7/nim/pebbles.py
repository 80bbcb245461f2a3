# Assignment 2 - stones
import random

print("This is a game where you pick 1, 2 or 3 stones. Last stone wins!")
print("I am the computer and I will be playing aswell.")
name1 = input("Player 1 whats your name? ").title()
id1 = input("And your MIT ID? ")
print("Welcome " + name1 + " to the game of picking Stones")
name2 = input("Player 2 whats your name? ").title()
id2 = input("And your MIT ID? ")
print("Welcome " + name2 + " to the game of picking Stones")

again = "y"
while again == "y" or again == "yes":
    stones = random.randint(20, 50)
    print(name1, "drew a pile of", stones, "stones")
    while True:
        a = int(input(name1 + " how many do you want (1-3)? "))
        while a < 1 or a > 3 or a > stones:
            print("You cant do that")
            a = int(input(name1 + " how many do you want (1-3)? "))
        stones = stones - a
        print("Thats", stones, "left")
        if stones <= 0:
            print("Congradulations", name1, "ID", id1, "you won!!")
            break

        b = int(input(name2 + " how many do you want (1-3)? "))
        while b < 1 or b > 3 or b > stones:
            print("You cant do that")
            b = int(input(name2 + " how many do you want (1-3)? "))
        stones = stones - b
        print("Thats", stones, "left")
        if stones <= 0:
            print("Congradulations", name2, "ID", id2, "you won!!")
            break

        if stones % 3 == 0:
            c = 2
        else:
            c = 1
        stones = stones - c
        print("My go. I pick up", c)
        print("Thats", stones, "left")
        if stones <= 0:
            print("I got the last one so the computer wins!!")
            break
    again = input("Do you want to play again? ").lower()
print("ok bye")
