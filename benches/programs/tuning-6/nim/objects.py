from random import randrange


class Player:
    def __init__(self, name, mitId):
        self.name = name
        self.mitId = mitId

    def getMove(self, pile):
        while True:
            try:
                n = int(input("[{}] Stones to remove (1-3) > ".format(self.name)))
            except ValueError:
                print("Error: whole numbers only.")
                continue
            if n not in range(1, 4):
                print("Error: move must be between 1 and 3.")
            elif n > pile:
                print("Error: the pile is not that big.")
            else:
                return n

    def __str__(self):
        return "{} (ID: {})".format(self.name, self.mitId)


class Robot(Player):
    def getMove(self, pile):
        return 2 if pile % 3 == 0 else 1

    def __str__(self):
        return self.name


class Game:
    def __init__(self, players):
        self.players = players
        self.pile = randrange(20, 51)

    def run(self):
        turn = 0
        while self.pile > 0:
            current = self.players[turn % 3]
            print("\nPile size: {}".format(self.pile))
            n = current.getMove(self.pile)
            self.pile -= n
            print("{} removed {} stone(s).".format(current.name, n))
            turn += 1
        print("\nThe pile is empty. Congratulations, {}!".format(current))


def main():
    print("Nim v1.0")
    print("Three players remove 1-3 stones in turn. Removing the final stone wins.")
    print("I am Computer, the AI player. I move first.\n")
    players = [Robot("Computer", None)]
    for label in ("first", "second"):
        name = input("Name of the {} player > ".format(label)).strip().title()
        mitId = input("MIT ID of the {} player > ".format(label)).strip()
        players.append(Player(name, mitId))
    for p in players[1:]:
        print("Welcome {} to the game of picking Stones".format(p.name))
    while True:
        Game(players).run()
        if input("Do you want to play again? ").lower() not in ("y", "yes"):
            break
    print("Session ended. Goodbye.")


if __name__ == "__main__":
    main()
