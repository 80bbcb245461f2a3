# assigment 2, rock paper scissor
import time

print("Hello dear friends!! Welcome in my game Rock Paper Scissor")
print("Rock is breaking scissor, scissor is cutting paper, paper is covering rock.")
print("Be carefull, if you put wrong letter I will give you rock.")
name1 = input("First friend, how is your name? ")
name2 = input("Second friend, how is your name? ")
if name1 == "":
    name1 = "Friend A"
if name2 == "":
    name2 = "Friend B"
win1 = 0
win2 = 0
lose1 = 0
lose2 = 0
more = "yes"
while more == "yes" or more == "y":
    a = input(name1 + ", what you choose? r, p or s: ")
    a = a.strip().lower()
    if a != "r" and a != "p" and a != "s":
        print("This is not existing, so you have rock")
        a = "r"
    b = input(name2 + ", now is your turn. r, p or s: ")
    b = b.strip().lower()
    if b != "r" and b != "p" and b != "s":
        print("This is not existing, so you have rock")
        b = "r"
    print("Let me think...")
    time.sleep(0.3)
    if a == b:
        print("You choosed same thing! Nobody is winner this time.")
    elif (a == "r" and b == "s") or (a == "s" and b == "p") or (a == "p" and b == "r"):
        print("Sorry " + name2 + ", you loose. " + name1 + " is the winner!")
        win1 = win1 + 1
        lose2 = lose2 + 1
    else:
        print("Sorry " + name1 + ", you loose. " + name2 + " is the winner!")
        win2 = win2 + 1
        lose1 = lose1 + 1
    print("Until now", name1, "won", win1, "times and lost", lose1, "times.")
    print("Until now", name2, "won", win2, "times and lost", lose2, "times.")
    more = input("You want one more? (yes/no) ").strip().lower()
print("Thank you for play, have a nice day :)")
