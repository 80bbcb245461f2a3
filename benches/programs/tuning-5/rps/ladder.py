print("Rock Paper Scissors")
print("This is a game for 2 people. Paper covers rock, rock blunts scissors")
print("and scissors cuts paper. If you type it wrong thats a foul and you get rock.")
w1 = 0
w2 = 0
l1 = 0
l2 = 0
go = "yes"
while go == "yes":
    print()
    print("r = rock")
    print("p = paper")
    print("s = scissors")
    one = input("player one choose ")
    one = one.lower()
    if one != "r" and one != "p" and one != "s":
        print("FOUL player one has to be rock")
        one = "r"
    print("r = rock")
    print("p = paper")
    print("s = scissors")
    two = input("player two choose ")
    two = two.lower()
    if two != "r" and two != "p" and two != "s":
        print("FOUL player two has to be rock")
        two = "r"
    if one == two:
        print("its a draw")
    elif one == "r" and two == "p":
        print("paper covers rock, player two wins and player one loses")
        w2 = w2 + 1
        l1 = l1 + 1
    elif one == "r" and two == "s":
        print("rock blunts scissors, player one wins and player two loses")
        w1 = w1 + 1
        l2 = l2 + 1
    elif one == "p" and two == "r":
        print("paper covers rock, player one wins and player two loses")
        w1 = w1 + 1
        l2 = l2 + 1
    elif one == "p" and two == "s":
        print("scissors cuts paper, player two wins and player one loses")
        w2 = w2 + 1
        l1 = l1 + 1
    elif one == "s" and two == "r":
        print("rock blunts scissors, player two wins and player one loses")
        w2 = w2 + 1
        l1 = l1 + 1
    elif one == "s" and two == "p":
        print("scissors cuts paper, player one wins and player two loses")
        w1 = w1 + 1
        l2 = l2 + 1
    print("player one has won", w1, "and lost", l1)
    print("player two has won", w2, "and lost", l2)
    go = input("another go? type yes or no ")
print("the end, thanks")
