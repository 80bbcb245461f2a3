w1=l1=w2=l2=tie=rounds=fouls=0
n1=input("name of player 1:-")
n2=input("Name Of player 2:-")
while(True):
    if(rounds==0):
        print("*"*45)
        print("WELCOME TO ROCK PAPER SCISSORS GAME")
        print("RULES:- paper covers rock,rock blunts scissors,scissors cuts paper")
        print("*"*45)
    rounds=rounds+1
    print("******** ROUND",rounds,"********")
    x=input(n1+" choose [r]ock [p]aper [s]cissors:-").lower()
    if(x not in ("r","p","s")):
        print("FOUL !! rock is taken for",n1)
        fouls=fouls+1
        x="r"
    y=input("turn of "+n2+" r=rock p=paper s=scissors:-").lower()
    if(y not in ("r","p","s")):
        print(n2,"made FOUL , forced rock")
        fouls=fouls+1
        y="r"
    if(x=="r" and y=="r"):
        print("rock rock TIE")
        tie=tie+1
    elif(x=="p" and y=="p"):
        print("same paper , its TIE")
        tie=tie+1
    elif(x=="r" and y=="p"):
        print("paper covers rock :-",n2,"WINS",",",n1,"LOSES")
        w2=w2+1;l1=l1+1
    elif(x=="r" and y=="s"):
        print("rock blunts scissors :-",n1,"won and",n2,"lost")
        w1=w1+1;l2=l2+1
    elif(x=="p" and y=="r"):
        print("PAPER COVERS ROCK winner:",n1," loser:",n2)
        w1=w1+1;l2=l2+1
    elif(x=="p" and y=="s"):
        print("scissors cuts paper ,",n1,"is loser ,",n2,"is winner")
        w2=w2+1;l1=l1+1
    elif(x=="s" and y=="r"):
        print("Rock Blunts Scissors",n2,"Wins",n1,"Loses")
        w2=w2+1;l1=l1+1
    elif(x=="s" and y=="p"):
        print(n1,"wins and",n2,"loses as scissors cuts paper")
        w1=w1+1;l2=l2+1
    else:
        print("both scissors so DRAW")
        tie=tie+1
    print("********** STATISTICS **********")
    print(n1,"won",w1,"and lost",l1,", win rate is",round(w1*100/rounds,1),"%")
    print(n2,"won",w2,"and lost",l2,", win rate is",round(w2*100/rounds,1),"%")
    print("there were",tie,"ties and",fouls,"fouls in",rounds,"rounds")
    if(input("press c to continue playing or q to quit:-").lower()!="c"):
        break
print("GAME CLOSED , BYE")
