"""Lab 4: Rock, Paper, Scissors (I tried using a class)."""


class Player:
    def __init__(self, name):
        self.name = name
        self.won = 0
        self.lost = 0
        self.hand = 0

    def choose(self):
        letter = input(f"Your move, {self.name} [r/p/s]: ").strip().casefold()
        if letter in ["r", "p", "s"]:
            self.hand = "rps".index(letter)
        else:
            print(f"'{letter}' is not allowed. Foul! {self.name} plays rock instead.")
            self.hand = 0


def welcome():
    print("Rock, Paper, Scissors")
    print("---------------------")
    print("A game of luck for two. Choose a hand each and see whose is stronger.")


def award(winner, loser):
    winner.won += 1
    loser.lost += 1
    print(f"{loser.name} lost to {winner.name}. Well played, {winner.name}!")


def main():
    hands = ["rock", "paper", "scissors"]
    welcome()
    first = Player(input("Name of player 1: ").title() or "Player 1")
    second = Player(input("Name of player 2: ").title() or "Player 2")
    number = 1
    while True:
        print(f"\nRound {number}")
        first.choose()
        second.choose()
        print(f"{first.name} shows {hands[first.hand]}, {second.name} shows {hands[second.hand]}.")
        difference = (first.hand - second.hand) % 3
        if difference == 1:
            award(first, second)
        elif difference == 2:
            award(second, first)
        else:
            print("This round is tied.")
        print("Records so far (W-L):")
        for player in (first, second):
            print(f"  {player.name}: {player.won}-{player.lost}")
        print("What next?\n  a. Play another round\n  b. Stop here")
        if input("> ").strip().lower() != "a":
            break
        number += 1
    print("Thank you for playing.")


if __name__ == "__main__":
    main()
