# Programming Fundamentals - Assignment 1
# Purpose: the game of picking stones
import random

MIN_STONES = 20
MAX_STONES = 50
LINE = "-" * 50


def display_menu():
    """Shows the main menu until the user starts."""
    choice = ""
    while choice != "1":
        print("1. Start game")
        print("2. About")
        choice = input("Please select an option: ")
        if choice == "2":
            print("This game is also known as Nim.")


def get_details(number):
    """Input: player number. Output: dictionary of details."""
    name = input("Please enter the name of Player " + str(number) + ": ").title()
    mit_id = input("Please enter the MIT ID of Player " + str(number) + ": ")
    print("Welcome", name, "to the game of picking Stones")
    return {"name": name, "id": mit_id}


def is_valid(text, remaining):
    """Checks the move is legal."""
    if not text.isdigit() or int(text) < 1 or int(text) > 3:
        print("Invalid entry. You must take between 1 and 3 stones.")
        return False
    if int(text) > remaining:
        print("Invalid entry. You cannot take more stones than remain.")
        return False
    return True


def play_game(players):
    """Plays one game and returns the winner."""
    remaining = random.randint(MIN_STONES, MAX_STONES)
    print("The game begins with", remaining, "stones.")
    round_number = 0
    while True:
        round_number += 1
        print(LINE)
        print("ROUND", round_number)
        for player in players:
            print("It is " + player["name"] + "'s turn.")
            text = input("Please enter the number of stones to take: ")
            while not is_valid(text, remaining):
                text = input("Please try again: ")
            remaining -= int(text)
            print("There are", remaining, "stones remaining.")
            if remaining <= 0:
                return player["name"] + ", MIT ID " + player["id"]
        if remaining % 3 == 0:
            taken = 2
        else:
            taken = 1
        remaining -= taken
        print("The computer has taken", taken, "and there are", remaining, "stones remaining.")
        if remaining <= 0:
            return "Computer"


# Main program
print(LINE)
print("Players take turns to take 1, 2 or 3 stones from a pile.")
print("The player who takes the last stone wins the game.")
print("I am the computer and I will take part as the AI player.")
print(LINE)
display_menu()
players = [get_details(1), get_details(2)]
playing = True
while playing:
    print("Congratulations " + play_game(players) + "! You have won.")
    answer = input("Do you want to play again? (yes/no): ")
    playing = answer.upper() == "Y" or answer.upper() == "YES"
print("Thank you for playing. Have a nice day.")
