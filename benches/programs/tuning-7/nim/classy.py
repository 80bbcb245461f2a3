"""Game of Nim, using classes (week 6)."""
import random

SMALLEST = 20
BIGGEST = 50


class Player:
    def __init__(self, name, mit_id):
        self.name = name
        self.mit_id = mit_id
        self.wins = 0

    def move(self, heap):
        how = ""
        while how not in ("a", "b"):
            print(f"{self.name}, it is your turn.")
            print("  a) Choose my own number")
            print("  b) Let the game pick a random number")
            how = input("Option: ").lower()
        if how == "b":
            return random.randint(1, min(3, heap))
        while True:
            text = input("Number of stones to remove: ")
            if not text.isdigit() or not 1 <= int(text) <= 3:
                print("Invalid entry. The minimum is 1 and the maximum is 3.")
            elif int(text) > heap:
                print(f"Invalid entry. The heap only has {heap}.")
            else:
                return int(text)


class Computer(Player):
    def move(self, heap):
        return 2 if heap % 3 == 0 else 1


def register(number):
    mit_id = input(f"Enter the MIT ID of player {number}: ")
    name = input(f"Enter the name of player {number}: ")
    name = name.title()
    print(f"Welcome {name} to the game of picking Stones")
    return Player(name, mit_id)


def play(players):
    heap = random.randint(SMALLEST, BIGGEST)
    print(f"{players[0].name} has drawn the heap. Heap size: {heap}")
    while True:
        for player in players:
            amount = player.move(heap)
            print(f"{player.name} removes {amount}: {heap} - {amount} = {heap - amount}")
            heap -= amount
            if heap <= 0:
                return player


def main():
    print("Three players share one heap. Whoever removes the last stone wins.")
    print("I am the AI player and I will also keep the score.")
    players = [register(1), register(2), Computer("Computer", "AI-1")]
    while True:
        winner = play(players)
        winner.wins += 1
        print(f"Congratulations, {winner.name} (ID: {winner.mit_id})!")
        print("SCOREBOARD")
        for player in players:
            print(f"  {player.name:<12}{player.wins}")
        answer = input("Do you want to play again? ")
        if answer.strip().lower() not in ("y", "yes"):
            print("Thank you for playing.")
            return


main()
