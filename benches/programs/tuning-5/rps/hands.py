# ascii hands adapted from an online python course
rock = '''
    _______
---'   ____)
      (_____)
---.__(___)'''
paper = '''
    _______
---'    ____)____
           _______)
---.__________)'''
scissors = '''
    _______
---'   ____)____
       __________)
---.__(___)'''
pictures = {"rock": rock, "paper": paper, "scissors": scissors}
player1_score = 0
player2_score = 0

def welcome():
    print("\033[95m*:. Welcome to Rock Paper Scissors! .:*\033[0m")
    print("How to play: grab a friend and each pick a hand.")
    print("Paper covers rock, rock blunts scissors, scissors cuts paper :)")

def get_hand(number):
    print(f"\nPlayer {number}, it's your turn!")
    letter = input("Type 'r' for Rock, 'p' for Paper or 's' for Scissors.\n")
    if letter in ("r", "R"):
        return "rock"
    elif letter in ("p", "P"):
        return "paper"
    elif letter in ("s", "S"):
        return "scissors"
    print("Oopsie, that's a foul! You have to play rock.")
    return "rock"

def game():
    global player1_score, player2_score
    first = get_hand(1)
    print("\n" * 8 + "(no peeking!)")
    second = get_hand(2)
    print("Player 1 chose", first, pictures[first])
    print("Player 2 chose", second, pictures[second])
    both = [first, second]
    if first == second:
        print("Snap! Nobody wins, it's a tie.")
    else:
        if "paper" in both and "rock" in both:
            print("Paper covers rock!")
            best = "paper"
        elif "rock" in both and "scissors" in both:
            print("Rock blunts scissors!")
            best = "rock"
        else:
            print("Scissors cuts paper!")
            best = "scissors"
        if first == best:
            print("Yay Player 1, you won! Sorry Player 2, you lost.")
            player1_score += 1
        else:
            print("Yay Player 2, you won! Sorry Player 1, you lost.")
            player2_score += 1
    print(f"Wins   ~ Player 1: {player1_score}  Player 2: {player2_score}")
    print(f"Losses ~ Player 1: {player2_score}  Player 2: {player1_score}")
    restart = input("Would you like to play again? Type 'y' or 'n'.\n").lower()
    if restart == "y":
        game()
    else:
        print("Thanks for playing, have a lovely day <3")

welcome()
game()
