import random, time, sys

def say(text):
    # typewriter effect from a youtube video
    for letter in text:
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(0.002)
    print()

say("🐉 THE DRAGON'S HOARD 🐉")
say("Two travellers find a pile of magic stones deep in a cave...")
say("Each in turn may steal one, two or three. Steal the last and you win!")
say('"I am the Dragon, your AI player," growls the computer.')
input("(press Enter to step inside)")

heroes = []
for which in ["First", "Second"]:
    n = input(which + " traveller, what is thy name? ")
    n = n.lower().title()
    i = input("And thy MIT ID? ")
    say("Welcome " + n + " to the game of picking Stones")
    heroes.append([n, i])

def steal(hero, hoard):
    t = input("⚔️  " + hero[0] + ", how many stones dost thou steal? ")
    if t not in ["1", "2", "3"]:
        say("The cave rumbles. Only 1, 2 or 3!")
        return steal(hero, hoard)
    if int(t) > hoard:
        say("Greedy! There are not so many.")
        return steal(hero, hoard)
    return int(t)

def quest():
    hoard = random.randint(20, 50)
    while hoard > 0:
        for hero in heroes:
            say("\n" + "💎" * hoard)
            say(str(hoard) + " stones glitter in the dark.")
            hoard -= steal(hero, hoard)
            if hoard == 0:
                say("🏆 Congratulations " + hero[0] + ", bearer of ID " + hero[1] + "! Thou hast won!")
                return
        say("\nThe Dragon eyes the " + str(hoard) + " stones that remain...")
        time.sleep(0.2)
        if hoard % 3 == 0:
            say("🔥 The Dragon snatches two stones!")
            hoard -= 2
        else:
            say("🔥 The Dragon snatches one stone!")
            hoard -= 1
    say("Congratulations to the Dragon, who took the last stone and wins!")

quest()
while input("Do you want to play again? ").lower() in ["y", "yes"]:
    quest()
say("Farewell, travellers 👋")
