print("**********************************************")
print("*******   ROCK   PAPER   SCISSORS   **********")
print("**********************************************")
print("Rules : Paper covers Rock , Rock blunts Scissors , Scissors cuts Paper")
print("A wrong key is a Foul and you get Rock")
W1=0
W2=0
ch="y"
while ch=="y" or ch=="Y":
    print("Player 1 Enter your choice  r-Rock  p-Paper  s-Scissors")
    a=input().lower()
    if a!="r" and a!="p" and a!="s":
        print("Foul by Player 1 !! you get Rock")
        a="r"
    print("Now Player 2 its your chance ( r for rock , p for paper , s for scissors )")
    b=input().lower()
    if b!="r" and b!="p" and b!="s":
        print("Player 2 did a foul so Rock is forced")
        b="r"
    print("**********************************************")
    if a=="r" and b=="r":
        print("Both took Rock.Its a Tie")
    if a=="r" and b=="p":
        print("Paper covers Rock.Player 2 Wins and Player 1 Loses")
        W2=W2+1
    if a=="r" and b=="s":
        print("Rock blunts Scissors so Player 1 won , Player 2 lost")
        W1=W1+1
    if a=="p" and b=="r":
        print("Paper covers rock!! Winner is Player 1 , Loser is Player 2")
        W1=W1+1
    if a=="p" and b=="p":
        print("Paper and Paper , match is Draw")
    if a=="p" and b=="s":
        print("Scissors cuts Paper.Player 1 loses , Player 2 wins")
        W2=W2+1
    if a=="s" and b=="r":
        print("Rock blunts the scissors.Player 2 has won and Player 1 has lost")
        W2=W2+1
    if a=="s" and b=="p":
        print("scissors cuts paper , Player 1 is the winner and Player 2 is the loser")
        W1=W1+1
    if a=="s" and b=="s":
        print("Tie , two Scissors")
    print("Player 1 has won",W1,"times and lost",W2,"times")
    print("Player 2 has won",W2,"times and lost",W1,"times")
    print("Want to play one more time ? y/n")
    ch=input()
print("************* THANK YOU *************")
