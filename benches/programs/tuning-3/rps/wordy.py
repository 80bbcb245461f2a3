print("Hello and welcome to my version of the well known game Rock, Paper, Scissors.")
print("The rules are that paper covers rock, rock blunts scissors, and scissors cuts paper.")
firstScore = 0
secondScore = 0
keepGoing = "1"
while keepGoing == "1" :
    print("")
    print("Player 1, would you please type r if you want rock, p if you want paper or s if you want scissors:")
    first = input( )
    if first == "r" or first == "R" :
        first = "rock"
    elif first == "p" or first == "P" :
        first = "paper"
    elif first == "s" or first == "S" :
        first = "scissors"
    else :
        print("I am afraid that is a foul, so Player 1 is going to be forced to play rock.")
        first = "rock"
    print("It is now the turn of Player 2, who can choose from rock (r), paper (p) or scissors (s):")
    second = input( )
    if second == "r" or second == "R" :
        second = "rock"
    elif second == "p" or second == "P" :
        second = "paper"
    elif second == "s" or second == "S" :
        second = "scissors"
    else :
        print("Player 2 has committed a foul and will be given rock instead.")
        second = "rock"
    if first == "rock" and second == "rock" :
        print("Since both of you have chosen rock this round is a tie.")
    elif first == "paper" and second == "paper" :
        print("It turns out to be a tie because there are two papers.")
    elif first == "scissors" and second == "scissors" :
        print("You each picked scissors which means that you have tied.")
    elif first == "rock" and second == "scissors" :
        print("Because rock blunts scissors, Player 1 has won and Player 2 has lost.")
        firstScore += 1
    elif first == "paper" and second == "rock" :
        print("As we know paper covers rock, so the winner is Player 1 and the loser is Player 2.")
        firstScore += 1
    elif first == "scissors" and second == "paper" :
        print("The scissors cuts the paper and therefore Player 1 wins while Player 2 loses.")
        firstScore += 1
    elif first == "scissors" and second == "rock" :
        print("Rock blunts scissors, meaning that Player 2 is the winner and Player 1 is the loser.")
        secondScore += 1
    elif first == "rock" and second == "paper" :
        print("This time paper covers rock. Player 1 loses the round and Player 2 wins it.")
        secondScore += 1
    elif first == "paper" and second == "scissors" :
        print("Player 2 has won and Player 1 has lost, due to the fact that scissors cuts paper.")
        secondScore += 1
    print(f"So far Player 1 has won {firstScore} round(s) and has lost {secondScore} round(s).")
    print(f"Meanwhile Player 2 has a total of {secondScore} win(s) and {firstScore} loss(es).")
    print("If you would like to play again please type 1, or if you would like to stop please type 2:")
    keepGoing = input( )
print("Thank you both for playing my game. Goodbye.")
