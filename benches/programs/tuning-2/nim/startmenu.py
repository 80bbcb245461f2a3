import random

def rules():
    print("There is one pile of 20 to 50 stones.")
    print("On your turn take 1, 2 or 3. Whoever takes the last stone wins.")

def game(people):
    pile = random.randint(20, 50)
    turn = 0
    while True:
        print("\nStones in the pile:", pile)
        if turn == 2:
            take = 2 if pile % 3 == 0 else 1
            print("The computer takes", take)
        else:
            print(people[turn][0] + ", it is your turn")
            print("  1) Choose my own number")
            print("  2) Random number")
            if input("Option: ").strip() == "2":
                take = random.randint(1, min(3, pile))
                print("You got", take)
            else:
                try:
                    take = int(input("How many stones? "))
                except ValueError:
                    take = 0
                if take < 1 or take > 3:
                    print("You can only take 1, 2 or 3.")
                    continue
                if take > pile:
                    print("There are not that many left.")
                    continue
        pile -= take
        if pile == 0:
            return turn
        turn = (turn + 1) % 3

print("===== PICKING STONES =====")
rules()
while True:
    print("\n1. Start game\n2. Read the rules\n3. Quit")
    option = input("Select: ").strip()
    if option == "1":
        break
    elif option == "2":
        rules()
    elif option == "3":
        print("Goodbye")
        quit()

print("Hello, I am the computer and I will be the AI player.")
people = []
for i in (1, 2):
    name = input("Player %d name: " % i).strip().title()
    mit = input("Player %d MIT ID: " % i)
    print("Welcome", name, "to the game of picking Stones")
    people.append((name, mit))

while True:
    w = game(people)
    if w == 2:
        print("Congratulations to the computer, it wins!")
    else:
        print("Congratulations %s (%s), you win!" % people[w])
    if input("Do you want to play again? ").lower() not in ("y", "yes"):
        break
print("Thanks for playing.")
