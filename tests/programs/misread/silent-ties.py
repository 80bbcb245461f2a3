# It never names its keys, spells one without the s, and ends without a word on a tie.
hands = ["Rock", "Paper", "Scissor"]
one, two = input("first player: "), input("second player: ")
if one in hands and two in hands and one != two:
    print("Player", (hands.index(one) - hands.index(two)) % 3, "wins")
