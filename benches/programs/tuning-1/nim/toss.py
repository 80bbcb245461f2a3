import random, time

def line():
    print("-" * 50)

line()
print("THE STONE GAME".center(50))
line()
if input("Would you like the long version of the rules? (y/n) ").lower() == "y":
    print("* The pile has from 20 to 50 stones")
    print("* You can't pass or take more than there is")
print("Take 1 to 3 stones each turn, the last stone wins.")
print("Hi, I'm the Computer, your AI player.")

again = "YES"
while again in ("Y", "YES"):
    names = []
    ids = []
    for i in range(2):
        line()
        name = input("Enter name of player #" + str(i + 1) + ": ")
        name = name[:1].upper() + name[1:].lower()
        names.append(name)
        ids.append(input("Enter MIT ID of player #" + str(i + 1) + ": "))
        print("Welcome %s to the game of picking Stones" % name)
    names.append("Computer")
    print("Drawing straws...")
    time.sleep(1)
    who = random.randint(0, 2)
    print(names[who], "goes first")
    total = random.randint(20, 50)
    while True:
        line()
        print("Stones remaining =", total)
        if who == 2:
            pick = 2 if total % 3 == 0 else 1
            print("Computer picked", pick, "stone(s)")
        else:
            print("Turn:", names[who])
            pick = int(input("Enter number of stones: "))
            while pick < 1 or pick > 3 or pick > total:
                pick = int(input("ERROR, not allowed. Enter number of stones: "))
        total -= pick
        if total <= 0:
            break
        who = (who + 1) % 3
    line()
    print("WINNER:", names[who])
    if who != 2:
        print("MIT ID:", ids[who])
    print("Congratulations!!!")
    again = input("Do you want to play again? (yes/no) ").upper()
print("See you next time")
