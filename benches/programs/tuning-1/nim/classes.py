"""Game of picking stones, using classes."""
from random import randint


class Player:
    def __init__(self, number):
        self.mit_id = input(f"Player {number} MIT ID: ")
        self.name = input(f"Player {number} name: ").strip().title()
        self.wins = 0
        print(f"Welcome {self.name} to the game of picking Stones")

    def move(self, pile):
        while True:
            entry = input(f"[{pile} left] {self.name}, take (1-3, or r for random): ")
            if entry.lower() == "r":
                return randint(1, min(pile, 3))
            if entry.isdigit() and 1 <= int(entry) <= min(pile, 3):
                return int(entry)
            print("Invalid move.")

    def __str__(self):
        return f"{self.name} [{self.mit_id}]"


class Computer:
    name = "Computer"
    wins = 0

    def move(self, pile):
        if pile % 3 == 0:
            return 2
        return 1

    def __str__(self):
        return self.name


def main():
    print("PICKING STONES")
    print("Players remove 1 to 3 stones in turn. Removing the last stone wins.")
    print("Computer: I am the AI player and I sit between you.\n")
    order = [Player(1), Computer(), Player(2)]
    while True:
        pile = randint(20, 50)
        print(f"\nStarting pile: {pile}")
        turn = 0
        while pile > 0:
            current = order[turn % 3]
            taken = current.move(pile)
            print(f"{current.name} removed {taken}. Pile: {pile} -> {pile - taken}")
            pile -= taken
            turn += 1
        current.wins += 1
        print(f"Congratulations, {current}! You won in {turn} moves.")
        print("Tally: " + ", ".join(f"{p.name} {p.wins}" for p in order))
        if input("Do you want to play again? ").lower() not in ("y", "yes"):
            print("Session ended. Goodbye.")
            return


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nInterrupted.")
