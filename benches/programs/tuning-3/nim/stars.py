import random
print("*****************************************")
print("********  GAME  OF  PICKING STONES  *****")
print("*****************************************")
print("There is one pile.Each player picks 1 ,2 or 3 stones.Who picks the last one Wins")
print("Hi i am the AI player and i go third")
print("Enter the Name of first player")
Name1=input().strip().title()
print("Enter the MIT ID of first player")
Id1=input()
print("Welcome "+Name1+" to the game of picking Stones")
print("Now second player enter your name")
Name2=input().strip().title()
print("and your MIT id")
Id2=input()
print("Welcome "+Name2+" to the game of picking Stones")
ans="y"
while ans=="y" or ans=="yes":
    Stones=random.randint(20,50)
    print("*****************************************")
    print("The pile has got",Stones,"stones in it")
    while True:
        print(Name1,"how many stones you want to pick")
        a=int(input())
        while a<1 or a>3 or a>Stones:
            print("Wrong Input!! ",Name1,"pick again")
            a=int(input())
        Stones=Stones-a
        print("Stones left are :",Stones)
        if Stones==0:
            print("***** Congratulations",Name1,"with MIT ID",Id1,"you Won *****")
            break
        print("Its your chance now",Name2,",enter the number of stones")
        b=int(input())
        while b<1 or b>3 or b>Stones:
            print("That is not allowed",Name2,",enter once more")
            b=int(input())
        Stones=Stones-b
        print("Now",Stones,"stones are remaining")
        if Stones==0:
            print("***** Congrats",Name2,"( ID",Id2,") is the Winner *****")
            break
        if Stones%3==0:
            Stones=Stones-2
            print("AI player picks 2 stones")
        else:
            Stones=Stones-1
            print("AI player has picked 1 stone only")
        print("Remaining stones in pile =",Stones)
        if Stones==0:
            print("***** Congratulations AI player , it Won *****")
            break
    print("Do you want to play again?")
    ans=input().lower()
print("*********** THANK YOU ***********")
