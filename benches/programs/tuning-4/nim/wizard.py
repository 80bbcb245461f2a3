import random, time

def say(text):
    print("\033[35m*\033[0m " + text)
    time.sleep(0.03)

def enrol(n):
    while True:
        parts = input(f"Apprentice {n}, inscribe thy name and MIT ID, with a comma between: ").split(",")
        if len(parts) == 2:
            break
        say("The ink fades. Write it thus: name, ID")
    name = parts[0].strip().title()
    print("Welcome %s to the game of picking Stones" % name)
    return {"name": name, "id": parts[1].strip()}

def spell(mage, circle):
    if mage is oracle:
        return [2, 1, 1][circle % 3]
    try:
        n = int(input(mage["name"] + ", how many shall vanish? "))
    except ValueError:
        n = -1
    if n < 1 or n > 3 or n > circle:
        say(random.choice(["The spell fizzles!", "Thy wand sneezes!", "A frog appears, and nothing more!"]) + " Cast anew.")
        return spell(mage, circle)
    return n

say("Three mages stand about a circle of stones. Each in turn banishes 1 to 3.")
say("Whosoever banishes the last is made Archmage.")
say("I am the Oracle, the AI player of this tower.")
oracle = {"name": "The Oracle"}
mages = [enrol(1), enrol(2), oracle]
playing = True
while playing:
    random.shuffle(mages)
    say("The stars decree the order: " + " -> ".join(m["name"] for m in mages))
    start = random.randint(20, 50)
    circle = start
    t = -1
    while circle > 0:
        t = (t + 1) % 3
        say(f"{circle} stones yet glow ({100 * circle // start}% of the circle)")
        n = spell(mages[t], circle)
        circle -= n
        say(f"Poof! {mages[t]['name']} banishes {n}.")
    best = mages[t]
    if best is oracle:
        say("All hail The Oracle, Archmage!")
    else:
        say(f"All hail {best['name']}, bearer of sigil {best['id']}, Archmage!")
    playing = input("Do you want to play again? ").strip().casefold() in {"y", "yes"}
say("The candles gutter out. Fare thee well.")
