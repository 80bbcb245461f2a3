# Both players' takes are told in one sentence, and the keys to play again are glossed in brackets.
again = 1
while again == 1:
    pile, who = 17, "You"
    while pile:
        take = int(input("Take 1 to 3: ")) if who == "You" else min(pile, pile % 4 or 1)
        if 1 <= take <= min(3, pile):
            pile -= take
            print(who, "removed", take, "and left", pile)
            who = "You" if who == "Computer" else "Computer"
    print("You win" if who == "Computer" else "You lose")
    again = int(input("Do you want to play again?(1(yes)/0(no))\n"))
