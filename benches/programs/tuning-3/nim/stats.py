import random
games=0
w1=0
w2=0
w3=0
print("*"*50)
print("NIM : pick 1 to 3 stones , last stone WINS")
print("MYSELF COMPUTER , THE AI PLAYER")
print("*"*50)
n1=input("enter NAME of player1:-")
n2=input("enter name of Player2:-")
n1=n1.title()
n2=n2.title()
i1=input("enter MIT ID of "+n1+":-")
i2=input("enter mit id for "+n2+":-")
print("Welcome %s to the game of picking Stones"%n1)
print("Welcome %s to the game of picking Stones"%n2)
c="yes"
while(c in ["y","yes"]):
    s=random.randint(20,50)
    moves=0
    games=games+1
    print("********** GAME NO.",games,"**********")
    print("TOTAL STONES :-",s)
    while(s>0):
        t=int(input(n1+" pick stones(1/2/3):-"))
        if(t<1 or t>3 or t>s):
            print("INVALID !!!")
            continue
        s=s-t
        moves=moves+1
        print("stones left :-",s)
        if(s==0):
            print("CONGRATULATIONS",n1,"MIT ID",i1,"YOU WIN")
            w1=w1+1
            break
        k=1
        if(s%3==0):
            k=2
        s=s-k
        moves=moves+1
        print("COMPUTER took",k)
        print("Stones Left :-",s)
        if(s==0):
            print("CONGRATULATIONS","COMPUTER","YOU WIN")
            w3=w3+1
            break
        t=int(input("turn of "+n2+" , how many:-"))
        while(t<1 or t>3 or t>s):
            print("cant pick that many")
            t=int(input("again "+n2+" , how many:-"))
        s=s-t
        moves=moves+1
        print("remaining :-",s)
        if(s==0):
            print("CONGRATS",n2,"ID",i2,"YOU ARE WINNER")
            w2=w2+1
    print("************ STATISTICS ************")
    print("this game took",moves,"moves")
    print(n1,"has won",w1,"games which is",round(w1/games*100),"%")
    print(n2,"has won",w2,"games which is",round(w2/games*100),"%")
    print("computer has won",w3,"games out of",games)
    c=input("Do you want to play again?").lower()
print("GAME CLOSED , BYE")
