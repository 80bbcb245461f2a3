import random
#assignment 1 final version (working)
print("stone game. everyone takes 1 2 or 3 stones and whoever takes the last one wins")
print("im the AI player btw")
name=input("name of player one ").title()
ID=input("mit id ")
print("Welcome "+name+" to the game of picking Stones")
name2=input("2nd players name ").title()
ID2=input("whats ur mit id ")
print("Welcome "+name2+" to the game of picking Stones")
flag=0
while flag==0:
    stones=random.randint(20,50)
    count=0
    print("there are "+str(stones)+" stones")
    while stones>0:
        print("debug count =",count)
        #print(stones)
        if count%3==0:
            try:
                num=int(input(name+" take some stones "))
            except ValueError:
                num=0
            if num>3:
                print("too many!")
                continue
            if num<1:
                print("too few!")
                continue
            if num>stones:
                print("you cant, not enough in the pile")
                continue
            last=name+" id "+ID
        if count%3==1:
            try:
                num=int(input("how many for you "+name2+"? "))
            except ValueError:
                num=0
            if num>3 or num<1:
                print("error must be 1-3")
                continue
            if num>stones:
                print("error thats more than we have")
                continue
            last=name2+" id "+ID2
        if count%3==2:
            print("here")
            if stones%3==0:
                num=2
            else:
                num=1
            print("AI takes "+str(num))
            last="AI player"
        stones=stones-num
        print(str(stones)+" stones left")
        count+=1
    print("out of loop")
    print("congratulations "+last+" you won!!")
    q=input("Do you want to play again? ").lower()
    if q=="y" or q=="yes":
        flag=0
    else:
        flag=1
print("cya")
