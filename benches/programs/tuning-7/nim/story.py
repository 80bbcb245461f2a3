import random

def intro():
    print("You and a freind find a heap of stones by the river.")
    print("A robot (thats me, the Computer) challenges you both.")
    print("Each takes one, two or three. The one who takes the last is the winner.")
    input("Press Enter to continue...")

def fixName(n):
    return n[:1].upper() + n[1:].lower()

intro()
firstName = fixName(input("Who is the first traveller? Name: "))
secondName = fixName(input("Who is the second traveller? Name: "))
firstId = input("MIT id for " + firstName + ": ")
secondId = input("MIT id for " + secondName + ": ")
print("Welcome", firstName, "to the game of picking Stones")
print("Welcome", secondName, "to the game of picking Stones")

def game():
    input(firstName + ", hit Enter to draw the pile")
    total = 20 + int(random.random() * 31)
    current = 1
    while total > 0:
        print()
        print("There are " + str(total) + " stones by the river.")
        if current == 3:
            if total % 3 == 0:
                total -= 2
                print("The Computer throws two stones in the water.")
            else:
                total -= 1
                print("The Computer throws one stone in the water.")
        else:
            who = firstName if current == 1 else secondName
            pick = int(input("How many will you throw, " + who + "? "))
            if pick <= 0 or pick >= 4:
                print("Thats cheating! Between 1 and 3 please.")
                continue
            if pick > total:
                print("You look around but cant find that many.")
                continue
            total -= pick
        last = current
        current = current % 3 + 1
    if last == 1:
        print("Sorry " + secondName + ", you lose. " + firstName + " (" + firstId + ") wins!")
    elif last == 2:
        print("Sorry " + firstName + ", you lose. " + secondName + " (" + secondId + ") wins!")
    else:
        print("Sorry " + firstName + " and " + secondName + ", you lose. The Computer wins!")
    reply = input("Do you want to play again? ")
    if reply.lower().startswith("y"):
        game()
    else:
        print("THE END")

game()
