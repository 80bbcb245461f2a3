import random
print("STONES GAME")
print("There is a pile of stones. You can pick 1, 2 or 3 stones.")
print("The one who picks the last stone is the winner")
print("Hello i am the computer and i will be the AI player")
name1 = input("Player 1 enter your name:")
id1 = input("Player 1 enter your MIT ID:")
name1 = name1.title()
print("Welcome " + name1 + " to the game of picking Stones")
name2 = input("Player 2 enter your name:")
id2 = input("Player 2 enter your MIT ID:")
name2 = name2.title()
print("Welcome " + name2 + " to the game of picking Stones")
play = "y"
while play == "y" or play == "yes":
    stones = random.randint(20, 50)
    print("The number of stones is", stones)
    while stones > 0:
        # player 1
        a = int(input(name1 + " how many stones do you pick:"))
        while a < 1 or a > 3 or a > stones:
            print("You cant pick that many")
            a = int(input(name1 + " how many stones do you pick:"))
        stones = stones - a
        print("Stones left", stones)
        if stones <= 0:
            print("Congratulations", name1, "MIT ID", id1, "you are the winner")
            break
        # player 2
        b = int(input(name2 + " how many stones do you pick:"))
        while b < 1 or b > 3 or b > stones:
            print("You cant pick that many")
            b = int(input(name2 + " how many stones do you pick:"))
        stones = stones - b
        print("Stones left", stones)
        if stones <= 0:
            print("Congratulations", name2, "MIT ID", id2, "you are the winner")
            break
        # computer
        if stones % 3 == 0:
            c = 2
        else:
            c = 1
        stones = stones - c
        print("Computer picked", c)
        print("Stones left", stones)
        if stones <= 0:
            print("Congratulations Computer is the winner")
    play = input("Do you want to play again?")
    play = play.lower()
print("Thank you bye")
