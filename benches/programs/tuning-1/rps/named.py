# Rock paper scissors for two friends

def welcome():
    print("Welcome to my Rock, Paper, Scissors game!")
    print("You will each choose a gesture. Remember that paper covers rock,")
    print("rock blunts scissors and scissors cuts paper. No peeking please!")


def get_gesture(name):
    print()
    print(name + ", it is your turn. Type r for rock, p for paper or s for scissors.")
    letter = input("What do you choose? ")
    if letter == "r" or letter == "R":
        return "rock"
    elif letter == "p" or letter == "P":
        return "paper"
    elif letter == "s" or letter == "S":
        return "scissors"
    print("Oh dear, that is a foul, so you will have to play rock.")
    return "rock"


welcome()
name1 = input("Player 1, what should I call you? ")
name2 = input("Player 2, what should I call you? ")
won1 = won2 = 0
keep_going = "yes"
while keep_going in ("yes", "y"):
    g1 = get_gesture(name1)
    g2 = get_gesture(name2)
    print()
    if g1 == g2:
        print("You both chose " + g1 + ", so this one is a draw.")
    elif g1 == "paper" and g2 == "rock":
        print("Paper covers rock, so", name1, "has won and", name2, "has lost.")
        won1 += 1
    elif g1 == "rock" and g2 == "scissors":
        print("Rock blunts scissors, so", name1, "has won and", name2, "has lost.")
        won1 += 1
    elif g1 == "scissors" and g2 == "paper":
        print("Scissors cuts paper, so", name1, "has won and", name2, "has lost.")
        won1 += 1
    elif g1 == "rock":
        print("Paper covers rock, so", name2, "has won and", name1, "has lost.")
        won2 += 1
    elif g1 == "scissors":
        print("Rock blunts scissors, so", name2, "has won and", name1, "has lost.")
        won2 += 1
    else:
        print("Scissors cuts paper, so", name2, "has won and", name1, "has lost.")
        won2 += 1
    print("So far", name1, "has won", won1, "and lost", won2)
    print("So far", name2, "has won", won2, "and lost", won1)
    keep_going = input("Shall we have another round? (yes/no) ").lower()
print("Thank you both for playing, see you soon!")
