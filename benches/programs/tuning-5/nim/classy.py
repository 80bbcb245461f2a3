"""Picking Stones, object oriented version."""
from itertools import cycle
from random import randrange


class Human:
    def __init__(self, seat):
        print(f"\n[Registration {seat}/2]")
        self.mit_id = input("  MIT ID : ").strip()
        self.name = input("  Name   : ").strip().title()
        print(f"Welcome {self.name} to the game of picking Stones")

    def choose(self, pile):
        while True:
            try:
                amount = int(input(f"[pile: {pile}] {self.name} > "))
            except ValueError:
                print("ValueError: whole numbers only.")
                continue
            if amount not in range(1, 4):
                print("Illegal move: must be between 1 and 3.")
            elif amount > pile:
                print("Illegal move: the pile is not that big.")
            else:
                return amount

    def __str__(self):
        return f"{self.name} <{self.mit_id}>"


class Robot:
    name = "StoneBot"

    def choose(self, pile):
        return 2 if pile % 3 == 0 else 1

    def __str__(self):
        return self.name


class Game:
    def __init__(self, players):
        self.players = players
        self.pile = randrange(20, 51)

    def run(self):
        print(f"\nNew game. Starting pile: {self.pile}")
        for player in cycle(self.players):
            amount = player.choose(self.pile)
            self.pile -= amount
            print(f"{player.name} removed {amount} ({self.pile + amount} -> {self.pile})")
            if self.pile == 0:
                return player


def main():
    print("Picking Stones v1.0")
    print("On your turn, type how many stones to remove (1-3). Last stone wins.")
    print("StoneBot: Greetings, humans. I am the AI player, and I move first.")
    players = [Robot(), Human(1), Human(2)]
    while True:
        print(f"Congratulations, {Game(players).run()}! Victory is yours.")
        if input("Do you want to play again? ").strip().lower() not in {"y", "yes"}:
            break
    print("Session ended. Goodbye.")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nAborted.")
