print("Rock Paper Scissors game for 2 players")
print("rules: paper covers rock, rock blunts scissors, scissors cuts paper")
print("if you type something else its a foul and you get rock")
win1=0
win2=0
lose1=0
lose2=0
again="yes"
while again=="yes":
    p1=input("player 1 choose r=rock p=paper s=scissors ")
    p1=p1.lower()
    if p1!="r" and p1!="p" and p1!="s":
        print("foul! player 1 has to play rock")
        p1="r"
    p2=input("player 2 choose r=rock p=paper s=scissors ")
    p2=p2.lower()
    if p2!="r" and p2!="p" and p2!="s":
        print("foul! player 2 has to play rock")
        p2="r"
    if p1==p2:
        print("its a tie")
    elif p1=="r" and p2=="s":
        print("rock blunts scissors. player 1 wins player 2 loses")
        win1=win1+1
        lose2=lose2+1
    elif p1=="p" and p2=="r":
        print("paper covers rock. player 1 wins player 2 loses")
        win1=win1+1
        lose2=lose2+1
    elif p1=="s" and p2=="p":
        print("scissors cuts paper. player 1 wins player 2 loses")
        win1=win1+1
        lose2=lose2+1
    elif p1=="s" and p2=="r":
        print("rock blunts scissors. player 2 wins player 1 loses")
        win2=win2+1
        lose1=lose1+1
    elif p1=="r" and p2=="p":
        print("paper covers rock. player 2 wins player 1 loses")
        win2=win2+1
        lose1=lose1+1
    elif p1=="p" and p2=="s":
        print("scissors cuts paper. player 2 wins player 1 loses")
        win2=win2+1
        lose1=lose1+1
    print("player 1 wins",win1,"losses",lose1)
    print("player 2 wins",win2,"losses",lose2)
    again=input("play again? type yes or no ")
print("ok bye")
