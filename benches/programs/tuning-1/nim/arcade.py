import random
import time

GOLD = "\033[1;33m"
CYAN = "\033[36m"
RED = "\033[31m"
END = "\033[0m"


def banner():
    print("\033[2J\033[H" + GOLD)
    print(r"  _  _  ___  __  __ ")
    print(r" | \| ||_ _||  \/  |")
    print(r" | .` | | | | |\/| |")
    print(r" |_|\_||___||_|  |_|   v2.0" + END)
    print("\nThree players, one heap of 20-50 stones. Grab 1, 2 or 3 on your go.")
    print("Grab the last one and you WIN!")
    print(CYAN + "[ROCKBOT] Beep boop. I am your AI player." + END)


def sign_up(number):
    print(f"\n~~~ PLAYER {number} ~~~")
    name = input("Name > ").strip().title()
    mit = input("MIT ID > ").strip()
    print(f"{GOLD}Welcome {name} to the game of picking Stones{END}")
    return {"name": name, "id": mit}


def human(player, heap):
    while True:
        print(f"\n{player['name']}, you're up!")
        print("  [1] Choose my own number")
        print("  [2] Roll the dice")
        option = input("Option > ").strip()
        if option == "2":
            return random.randint(1, min(3, heap))
        if option != "1":
            print(RED + "That's not on the menu." + END)
            continue
        while True:
            text = input("How many stones > ").strip()
            if not text.isdigit() or int(text) not in (1, 2, 3):
                print(RED + "Oops! Only 1, 2 or 3." + END)
            elif int(text) > heap:
                print(RED + "Oops! The heap isn't that big." + END)
            else:
                return int(text)


def robot(heap):
    print(CYAN + "\n[ROCKBOT] thinking", end="", flush=True)
    for i in range(3):
        time.sleep(0.15)
        print(".", end="", flush=True)
    print(END)
    return 2 if heap % 3 == 0 else 1


def game(players):
    heap = random.randint(20, 50)
    while True:
        for p in players:
            print(f"\nHEAP {'o' * heap} ({heap})")
            grab = robot(heap) if p["id"] is None else human(p, heap)
            heap -= grab
            print(f"{p['name']} grabs {grab}!")
            if heap == 0:
                return p


banner()
input("\nPress ENTER to start...")
players = [sign_up(1), sign_up(2), {"name": "ROCKBOT", "id": None}]
while True:
    champ = game(players)
    print(GOLD + "*" * 44)
    if champ["id"] is None:
        print("  CONGRATULATIONS ROCKBOT! The AI wins!")
    else:
        print(f"  CONGRATULATIONS {champ['name']} (ID {champ['id']})!")
    print("*" * 44 + END)
    if input("Do you want to play again? ").strip().lower() not in ("y", "yes"):
        break
print(CYAN + "GAME OVER - thanks for playing!" + END)
