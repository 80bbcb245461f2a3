import random
import time

RED = "\033[91m"
GREEN = "\033[92m"
CYAN = "\033[96m"
END = "\033[0m"

print(CYAN + "*** THE STONE GAME ***" + END)
print("Two humans and a robot take 1-3 stones each. Grab the last one to win!")
bot = input("Beep boop, I am the AI player. What would you like to call me? ").strip()
if bot == "":
    bot = "Robot"
print("OK, my name is " + bot + " now.")

name1 = input("First human, what is your name? ").capitalize()
name2 = input("Second human, what is your name? ").capitalize()
id1 = input(name1 + ", what is your MIT ID? ")
id2 = input(name2 + ", what is your MIT ID? ")
print(GREEN + f"Welcome {name1} to the game of picking Stones" + END)
print(GREEN + f"Welcome {name2} to the game of picking Stones" + END)

def human(name, stones):
    while True:
        text = input(f"{name}, grab some stones (1-3): ").strip()
        if text not in ["1", "2", "3"]:
            print(RED + "Nope! 1, 2 or 3 only." + END)
        elif int(text) > stones:
            print(RED + "Nope! Not enough stones for that." + END)
        else:
            return stones - int(text)

def show(stones):
    print(CYAN + "o" * stones + END + f" ({stones})")

playing = True
while playing:
    while input("Type ready to begin: ").strip().lower() != "ready":
        print("Take your time...")
    stones = random.randrange(20, 51)
    while True:
        show(stones)
        stones = human(name1, stones)
        if stones == 0:
            print(GREEN + f"Congratulations {name1}, MIT ID {id1}!" + END)
            break
        show(stones)
        stones = human(name2, stones)
        if stones == 0:
            print(GREEN + f"Congratulations {name2}, MIT ID {id2}!" + END)
            break
        show(stones)
        print(bot + " is thinking...")
        time.sleep(0.4)
        if stones % 3 == 0:
            n = 2
        else:
            n = 1
        stones -= n
        print(f"{bot} grabs {n}.")
        if stones == 0:
            print(GREEN + f"Congratulations to me, {bot}! I win!" + END)
            break
    answer = input("Do you want to play again? ")
    playing = answer.lower() in ["y", "yes"]
print(bot + " is powering down. Bye!")
