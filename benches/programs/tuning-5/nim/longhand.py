# Assignment 1 stones game
import random

print("STONES")
print("There is a heap of stones and you pick up 1, 2 or 3 of them when its your go.")
print("The one that picks up the last stone is the winner")
print("Hello i am the computer and i will be the AI player")
print("")
name1 = input("First person enter your name ")
name2 = input("Second person enter your name ")
name1 = name1.title()
name2 = name2.title()
id1 = input(name1 + " enter your MIT ID ")
id2 = input(name2 + " enter your MIT ID ")
print("Welcome " + name1 + " to the game of picking Stones")
print("Welcome " + name2 + " to the game of picking Stones")

play = True
while play == True:
    stones = random.randint(20, 50)
    print("")
    print("The heap has", stones, "stones")
    while True:
        # first person
        a = int(input(name1 + " how many do you pick up? "))
        while a < 1 or a > 3 or a > stones:
            print("You cant do that")
            a = int(input(name1 + " how many do you pick up? "))
        stones = stones - a
        print("Now there is", stones)
        if stones <= 0:
            print("Congratulations", name1, id1, "you are the winner")
            break
        # second person
        b = int(input(name2 + " how many do you pick up? "))
        while b < 1 or b > 3 or b > stones:
            print("You cant do that")
            b = int(input(name2 + " how many do you pick up? "))
        stones = stones - b
        print("Now there is", stones)
        if stones <= 0:
            print("Congratulations", name2, id2, "you are the winner")
            break
        # computer
        if stones % 3 == 0:
            c = 2
        else:
            c = 1
        stones = stones - c
        print("I pick up", c)
        print("Now there is", stones)
        if stones <= 0:
            print("Congratulations to me, the computer is the winner")
            break
    x = input("Do you want to play again? ")
    if x.lower() == "y" or x.lower() == "yes":
        play = True
    else:
        play = False
print("ok bye")
