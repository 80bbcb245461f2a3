# A game of rock, paper, scissors.
# I could not get the while loop to work so the function calls itself.

first_won = 0
second_won = 0

def explain():
    print("Good day, and welcome to Rock, Paper, Scissors.")
    print("Each of you will choose a gesture. Paper covers rock, rock blunts")
    print("scissors, and scissors cuts paper. Any other entry counts as a foul.")

def ask(person):
    print()
    print(person + ", please choose from r (rock), p (paper) or s (scissors).")
    letter = input()
    if letter == "r" or letter == "R":
        return "rock"
    if letter == "p" or letter == "P":
        return "paper"
    if letter == "s" or letter == "S":
        return "scissors"
    print("I am afraid that is a foul, so " + person + " must play rock.")
    return "rock"

def play():
    global first_won, second_won
    one = ask("Player One")
    two = ask("Player Two")
    both = [one, two]
    if one == two:
        print("You both played " + one + ", so this round is a tie.")
    else:
        if "rock" in both and "paper" in both:
            print("Paper covers rock.")
            best = "paper"
        elif "rock" in both and "scissors" in both:
            print("Rock blunts scissors.")
            best = "rock"
        else:
            print("Scissors cuts paper.")
            best = "scissors"
        if one == best:
            print("Player One has won and Player Two has lost.")
            first_won = first_won + 1
        else:
            print("Player Two has won and Player One has lost.")
            second_won = second_won + 1
    print("So far Player One has", first_won, "wins and", second_won, "losses.")
    print("So far Player Two has", second_won, "wins and", first_won, "losses.")
    print("Would you care for another round? (Y or N)")
    if input().upper().startswith("Y"):
        play()
    else:
        print("Thank you both for playing. Goodbye.")

explain()
play()
