from random import *
print("Hello and thank you for opening my program. In this game there is a pile of stones and")
print("everybody takes from 1 up to 3 of them. The person who takes the very last stone is the winner.")
print("I am the computer and I will be your AI player for today. I always go first.")
print("")
print("Would the first person please type in their name and then press the enter key:")
firstName = input( ).strip( ).title( )
print("Would the first person please also type in their MIT ID:")
firstID = input( )
print(f"Welcome {firstName} to the game of picking Stones")
print("Now it is time for the other person to type in what their name is:")
secondName = input( ).strip( ).title( )
print("The last thing that I need is the MIT ID of the other person:")
secondID = input( )
print(f"Welcome {secondName} to the game of picking Stones")
while 1 == 1 :
    total = randint( 20 , 50 )
    print("")
    print(f"The amount of stones that are in the pile is {total}.")
    while 1 == 1 :
        if total % 3 == 0 :
            total -= 2
            print("The computer has decided that it will take 2 stones.")
        else :
            total -= 1
            print("The computer is going to take just 1 stone.")
        print(f"This means that there are {total} stones left.")
        if total <= 0 :
            print("Congratulations to the computer (AI player) because it has won the game.")
            break
        ok = "no"
        while ok == "no" :
            print(f"{firstName}, please type in the amount of stones that you would like to take (1, 2 or 3):")
            amount = int( input( ) )
            if amount >= 1 and amount <= 3 and amount <= total :
                ok = "yes"
            else :
                print("I am sorry but you are not able to take that amount.")
        total -= amount
        print(f"After that move the pile still has {total} stones.")
        if total <= 0 :
            print(f"Congratulations {firstName}, whose MIT ID is {firstID}, you have won the game.")
            break
        ok = "no"
        while ok == "no" :
            print(f"It is now the turn of {secondName}. How many stones is it that you wish to pick up?")
            amount = int( input( ) )
            if amount >= 1 and amount <= 3 and amount <= total :
                ok = "yes"
            else :
                print("Unfortunately that is an invalid amount so you will have to choose again.")
        total -= amount
        print(f"So now we have {total} stones remaining.")
        if total <= 0 :
            print(f"Congratulations are in order for {secondName} with the ID {secondID} who is our winner.")
            break
    print("Do you want to play again?")
    reply = input( )
    if reply.upper( ) != "Y" and reply.upper( ) != "YES" :
        break
print("Thank you very much for using my program and have a nice rest of your day.")
