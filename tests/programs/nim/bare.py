import random
print("stones game. take 1-3 stones, last stone wins")
print("i am the AI player")
n1=input("name 1:").title()
i1=input("id 1:")
print("Welcome",n1,"to the game of picking Stones")
n2=input("name 2:").title()
i2=input("id 2:")
print("Welcome",n2,"to the game of picking Stones")
a="y"
while a=="y" or a=="yes":
    s=random.randint(20,50)
    t=0
    while s>0:
        print(s)
        if t==2:
            x=1
            if s%3==0:
                x=2
            print("AI takes",x)
        else:
            x=int(input([n1,n2][t]+":"))
            if x<1 or x>3 or x>s:
                print("no")
                continue
        s=s-x
        if s>0:
            t=(t+1)%3
    if t==0:
        print("congrats",n1,i1)
    elif t==1:
        print("congrats",n2,i2)
    else:
        print("congrats AI")
    a=input("Do you want to play again?").lower()
print("bye")
