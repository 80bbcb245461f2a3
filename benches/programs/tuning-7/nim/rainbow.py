import random
import time

RED = "\033[91m"
GREEN = "\033[92m"
BLUE = "\033[96m"
END = "\033[0m"

print(BLUE + "~*~*~ STONE PICKER 3000 ~*~*~" + END)
print("Take 1 to 3 stones each turn. Grab the final stone to be the champion.")
bot = input("I'm your AI opponent! Give me a name: ").title()
print("Cool, call me " + bot + " :)")
names = []
ids = []
for word in ["First", "Second"]:
    n = input(word + " player, your name please: ").strip().title()
    print(GREEN + f"Welcome {n} to the game of picking Stones" + END)
    names.append(n)
    ids.append(input(f"{n}, what is your student ID? "))
while input("Type ready when you are ready: ").lower() != "ready":
    print("No rush...")

while True:
    pile = random.randrange(20, 51)
    print("Shaking the bag...")
    time.sleep(0.3)
    turn = -1
    while pile > 0:
        turn = (turn + 1) % 3
        print(BLUE + "o" * pile + END + f"  ({pile})")
        if turn == 2:
            print(bot + " is thinking...")
            time.sleep(0.05)
            grab = 2 if pile % 3 == 0 else 1
            print(f"{bot} grabs {grab}!")
        else:
            while True:
                try:
                    grab = int(input(f"{names[turn]}, grab some stones > "))
                except ValueError:
                    print(RED + "Numbers only!" + END)
                    continue
                if grab not in (1, 2, 3):
                    print(RED + "Oops! Only 1, 2 or 3." + END)
                elif grab > pile:
                    print(RED + "Oops! There aren't that many." + END)
                else:
                    break
        pile -= grab
    if turn == 2:
        print(RED + f"{bot} (the computer) is the champion!" + END)
    else:
        print(GREEN + f"{names[turn]} [{ids[turn]}] is the champion!" + END)
    if input("Do you want to play again? (y/n) ").lower() not in ("y", "yes"):
        break
print("See ya!")
