import random
import time

JEERS = ["Blow me down, that be against the code!", "Belay that, ye bilge rat!", "Arr, ye cannot be doin' that!"]
GRABS = ["plunders", "pockets", "makes off with", "swipes"]

print("~~~~~~~~ SKULL ISLAND ~~~~~~~~")
print("A heap o' stones lies in the chest. Each hand lifts 1 to 3 in turn,")
print("and whoever lifts the last be captain o' the ship.")
print("Squawk! I be Polly, yer AI player.\n")

crew = []
for which in ("First", "Second"):
    name = input(which + " matey, what do they call ye? ").strip().title()
    mit = input("And the MIT ID tattooed on yer arm? ").strip()
    print("Welcome " + name + " to the game of picking Stones")
    crew.append((name, mit))
crew.append(("Polly", None))

while True:
    chest = random.randint(20, 50)
    turn = random.randrange(3)
    print("\nThe bottle spins... and points at " + crew[turn][0])
    while True:
        name, mit = crew[turn]
        print("The chest holds", chest, "stones.")
        if mit is None:
            time.sleep(0.1)
            loot = 2 if chest % 3 == 0 else 1
        else:
            try:
                loot = int(input("What be yer haul, " + name + "? "))
            except ValueError:
                loot = 0
            if loot < 1 or loot > 3:
                print(random.choice(JEERS), "One to three only.")
                continue
            if loot > chest:
                print(random.choice(JEERS), "There ain't that many.")
                continue
        chest -= loot
        print(name, random.choice(GRABS), loot)
        if chest == 0:
            break
        turn = (turn + 1) % 3
    if mit is None:
        print("Three cheers for Polly, the new captain!")
    else:
        print(f"Three cheers for {name} ({mit}), the new captain!")
    if input("Do you want to play again? ").strip().lower() not in ("y", "yes"):
        break
print(random.choice(["Fair winds to ye!", "Off the plank with ye, then!"]))
