print("Wellcome in game rock paper sissors for two person")
print("Rule: paper cover rock, rock blunt sissors, sissors cut paper")
win1 = 0
win2 = 0
los1 = 0
los2 = 0
go = "1"
while go == "1":
    print("r = rock   p = paper   s = sissors")
    a = input("Player 1 plese chose : ").lower()
    if a != "r" and a != "p" and a != "s":
        print("Player 1 make faul, so he is force to rock")
        a = "r"
    print("r = rock   p = paper   s = sissors")
    b = input("Player 2 plese chose : ").lower()
    if b != "r" and b != "p" and b != "s":
        print("Player 2 make faul, so he is force to rock")
        b = "r"
    w = 0
    if a == "r" and b == "s":
        print("rock blunt sissors")
        w = 1
    if a == "s" and b == "r":
        print("rock blunt sissors")
        w = 2
    if a == "p" and b == "r":
        print("paper cover rock")
        w = 1
    if a == "r" and b == "p":
        print("paper cover rock")
        w = 2
    if a == "s" and b == "p":
        print("sissors cut paper")
        w = 1
    if a == "p" and b == "s":
        print("sissors cut paper")
        w = 2
    if w == 1:
        print("Player 2 is loose, Player 1 is winer")
        win1 = win1 + 1
        los2 = los2 + 1
    elif w == 2:
        print("Player 1 is loose, Player 2 is winer")
        win2 = win2 + 1
        los1 = los1 + 1
    else:
        print("Is equal, no body win")
    print("Player 1 : loose", los1, "time , win", win1, "time")
    print("Player 2 : loose", los2, "time , win", win2, "time")
    go = input("For play one more write 1, for finish write 2 : ")
print("Good bye my freind")
