#rock paper sissors homework
print("This program lets 2 people play rock paper sissors.")
print("Each of you types a letter and I will work out the rest.")
ready = ""
while ready != "ready":
    ready = input("Type ready when you are both ready: ").lower()
onewin = 0
onelose = 0
twowin = 0
twolose = 0
playing = True
while playing == True:
    print("r = rock   p = paper   s = sissors")
    one = input("Player one enter your choise: ")
    print("r = rock   p = paper   s = sissors")
    two = input("Player two enter your choise: ")
    if one == "r" or one == "R":
        one = "rock"
    elif one == "p" or one == "P":
        one = "paper"
    elif one == "s" or one == "S":
        one = "sissors"
    else:
        print("Player one commited a foul so has to play rock")
        one = "rock"
    if two == "r" or two == "R":
        two = "rock"
    elif two == "p" or two == "P":
        two = "paper"
    elif two == "s" or two == "S":
        two = "sissors"
    else:
        print("Player two commited a foul so has to play rock")
        two = "rock"
    result = 0
    if one == "rock" and two == "paper":
        print("Paper covers rock")
        result = 2
    if one == "rock" and two == "sissors":
        print("Rock blunts sissors")
        result = 1
    if one == "paper" and two == "rock":
        print("Paper covers rock")
        result = 1
    if one == "paper" and two == "sissors":
        print("Sissors cuts paper")
        result = 2
    if one == "sissors" and two == "rock":
        print("Rock blunts sissors")
        result = 2
    if one == "sissors" and two == "paper":
        print("Sissors cuts paper")
        result = 1
    if result == 0:
        print("Nobody wins, you both had " + one)
    if result == 1:
        print("Player one is the winner and player two is the looser")
        onewin = onewin + 1
        twolose = twolose + 1
    if result == 2:
        print("Player two is the winner and player one is the looser")
        twowin = twowin + 1
        onelose = onelose + 1
    print("Player one wins: " + str(onewin))
    print("Player one losses: " + str(onelose))
    print("Player two wins: " + str(twowin))
    print("Player two losses: " + str(twolose))
    answer = input("Enter c to continue or q to quit: ")
    if answer == "q" or answer == "Q":
        playing = False
print("The end")
