import random
import time

# colour codes from a youtube video
PINK = '\033[95m'
GREEN = '\033[92m'
RED = '\033[91m'
END = '\033[0m'

def draw(n):
    print()
    print(PINK + "o " * n + END)
    print(f"{n} stones in the pile")

def signup(num):
    name = input(f"✨ Player {num}, what's your name? ").capitalize()
    mit = input("✨ And your MIT ID? ")
    print(GREEN + f"Welcome {name} to the game of picking Stones" + END)
    return name, mit

def ask(name, pile):
    pick = input(f"{name}, grab how many? (1, 2, 3 or r for random) ")
    if pick == "r":
        return random.randint(1, min(3, pile))
    if pick not in ["1", "2", "3"]:
        print(RED + "Oops! Only 1, 2 or 3 allowed" + END)
        return ask(name, pile)
    if int(pick) > pile:
        print(RED + "Oops! There aren't enough stones for that" + END)
        return ask(name, pile)
    return int(pick)

def game():
    pile = random.randint(20, 50)
    while True:
        for name, mit in people:
            draw(pile)
            took = ask(name, pile)
            pile -= took
            print(f"{name} grabs {took}!")
            if pile <= 0:
                print(f"🎉 Congrats {name} ({mit}), you got the last stone! 🎉")
                return
        draw(pile)
        time.sleep(0.1)
        took = 1
        if pile % 3 == 0:
            took = 2
        pile -= took
        print(f"🤖 The AI grabs {took}!")
        if pile <= 0:
            print("🎉 Congrats to the AI, it got the last stone! 🎉")
            return

print(PINK + "~*~*~*~ PICKING STONES ~*~*~*~" + END)
print("Take turns grabbing 1 to 3 stones. Grab the last one to win!")
print("🤖 Beep boop, I'm your AI player today")
people = [signup(1), signup(2)]
input("Press Enter when you're both ready...")
game()
while input("Do you want to play again? ").lower() in ["y", "yes"]:
    game()
print("Byeee, thanks for playing 💖")
