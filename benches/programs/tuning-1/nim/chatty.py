# Assignment 1 - the stones game
import random

print("Hello there! Today we are going to play a game with a pile of stones.")
print("Everybody takes turns picking up between 1 and 3 of them,")
print("and whoever picks up the very last stone is the winner.")
print("I'm the computer and I will be the AI player. I'll go first if you don't mind :)")
print()
first = input("What is the first person's name? ")
second = input("And what is the second person's name? ")
first = first.capitalize()
second = second.capitalize()
firstID = input("Thanks! " + first + ", what is your MIT ID? ")
secondID = input("And yours, " + second + "? (MIT ID) ")
print("Welcome " + first + " to the game of picking Stones")
print("Welcome " + second + " to the game of picking Stones")


def ask(who, stones):
    while True:
        try:
            amount = int(input("Okay " + who + ", how many would you like to pick up? "))
        except ValueError:
            print("Hmm, that doesn't look like a number to me.")
            continue
        if amount < 1:
            print("Nice try, but you have to pick up at least one.")
        elif amount > 3:
            print("Don't be greedy! Three is the most you can have.")
        elif amount > stones:
            print("Sorry, we only have", stones, "so you can't do that.")
        else:
            return amount


playing = True
while playing:
    stones = random.randrange(20, 51)
    print("\nI went down to the beach and found", stones, "stones for us.")
    while True:
        # my turn
        if stones % 3 == 0:
            mine = 2
        else:
            mine = 1
        stones = stones - mine
        print("I'll pick up", mine, "which leaves", stones, "in the pile.")
        if stones == 0:
            print("That was the last one, so congratulations to me, the computer!")
            break
        # first person
        stones = stones - ask(first, stones)
        if stones == 0:
            print("Congratulations", first, "with MIT ID", firstID, "you beat us!")
            break
        print("Good choice! Now there are", stones, "stones.")
        # second person
        stones = stones - ask(second, stones)
        if stones == 0:
            print("Congratulations", second, "with MIT ID", secondID, "you beat us!")
            break
        print("Interesting... now there are", stones, "stones.")
    answer = input("Do you want to play again? ")
    playing = answer.lower() in ["y", "yes"]
print("That was fun. Have a lovely day!")
