from getpass import getpass
from random import randint, choice


class Party:
    def __init__(self, role):
        self.role = role
        self.name = input(f"The {role} will state their name for the record: ").strip().title()
        self.mit = getpass("Your MIT ID (under seal, typing is hidden): ")
        print(f"Welcome {self.name} to the game of picking Stones")
        input("Do you swear to play fairly? (press Enter to swear) ")

    def move(self, exhibit):
        while True:
            plea = input(f"{self.name}, the court will hear your claim (1-3): ")
            try:
                claim = int(plea)
            except ValueError:
                print("OBJECTION! Hearsay. Use figures.")
                continue
            if not 1 <= claim <= 3:
                print("OBJECTION! The statute allows 1 to 3. Sustained.")
            elif claim > exhibit:
                print("OBJECTION! Assumes stones not in evidence. Sustained.")
            else:
                return claim

    def __str__(self):
        return f"{self.name}, MIT ID {self.mit}"


class Judge:
    name = "Judge Byte"

    def move(self, exhibit):
        if exhibit % 3 == 0:
            return 2
        return 1

    def __str__(self):
        return self.name


print("ALL RISE. The Court of Small Stones is in session.")
print("Each party claims 1 to 3 stones from Exhibit A. The last stone decides the case.")
print("I am Judge Byte, and I shall also appear as the AI player.\n")
court = [Party("plaintiff"), Party("defendant"), Judge()]
while True:
    exhibit = randint(20, 50)
    i = 0
    while exhibit:
        print(f"\nStones in Exhibit A: {exhibit}")
        party = court[i % 3]
        n = party.move(exhibit)
        exhibit -= n
        print(choice(["So ordered.", "Let the record show:", "*gavel*"]), party.name, "is awarded", n)
        i += 1
    print(f"\nVERDICT: the court finds in favour of {party}. Congratulations.")
    appeal = input("You have the right of appeal. Do you want to play again? ")
    if appeal.strip().upper() not in ["Y", "YES"]:
        print("Court is adjourned.")
        break
    court.reverse()
