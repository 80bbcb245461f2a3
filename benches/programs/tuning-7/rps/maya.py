# Assignment 2 - rock paper scissors
import time

print("Hi!! Welcome to my Rock Paper Scissors game :)")
print("Paper covers rock, rock smashes scissors and scissors cut paper.")
print("No peeking when its the other persons turn!")
name1 = input("First player, whats your name? ")
name2 = input("Second player, whats your name? ")
wins1 = 0
wins2 = 0
losses1 = 0
losses2 = 0
again = "yes"

while again == "yes" or again == "y":
    print()
    a = input(name1 + ", pick r, p or s: ")
    a = a.lower()
    if a != "r" and a != "p" and a != "s":
        print("Thats a foul " + name1 + "! You get rock.")
        a = "r"
    b = input(name2 + ", pick r, p or s: ")
    b = b.lower()
    if b != "r" and b != "p" and b != "s":
        print("Thats a foul " + name2 + "! You get rock.")
        b = "r"
    print("Drumroll please...")
    time.sleep(0.3)
    if a == b:
        print("You both picked the same thing, its a tie!")
    elif (a == "r" and b == "s") or (a == "p" and b == "r") or (a == "s" and b == "p"):
        print("Sorry " + name2 + ", you lose. " + name1 + " wins this one!")
        wins1 = wins1 + 1
        losses2 = losses2 + 1
    else:
        print("Sorry " + name1 + ", you lose. " + name2 + " wins this one!")
        wins2 = wins2 + 1
        losses1 = losses1 + 1
    print(name1, "has won", wins1, "times and lost", losses1, "times.")
    print(name2, "has won", wins2, "times and lost", losses2, "times.")
    again = input("Wanna go again? (yes/no) ").lower()

print("Ok byeee, thanks for playing")
