import random

print(r"""
 /\_/\   mrrp. i am Biscuit, the AI player.
( o.o )  there are stones on the table. we take turns knocking
 > ^ <   off 1 to 3. whoever knocks off the last gets the tuna.
""")
humans = []
for word in ["big", "other"]:
    tag = input(word + " human, MIT ID on ur collar? ")
    name = input("and what do u answer to? ").strip().capitalize()
    humans.append([name, tag])
for h in humans:
    print("Welcome", h[0], "to the game of picking Stones")


def show(n):
    print("\n" + "o" * n + " (" + str(n) + " on the table)")


def paw(name, table):
    while True:
        a = input(name + "'s paw [1/2/3, or z for random zoomies] ~ ").strip()
        if a == "z":
            return random.randint(1, min(3, table))
        if a in ["1", "2", "3"]:
            if int(a) <= table:
                return int(a)
        print(random.choice(["HISSSS.", "*flattens ears*", "*bites ankle*"]), "no. do it properly")


while True:
    table = random.randrange(20, 51)
    champ = ""
    while champ == "":
        show(table)
        swat = 1
        if table % 3 == 0:
            swat = 2
        table -= swat
        print("Biscuit knocks off", swat, random.choice(["*purr*", "*stares at u*", "*yawn*"]))
        if table == 0:
            champ = "Biscuit"
            break
        for h in humans:
            show(table)
            table -= paw(h[0], table)
            print(random.choice(["clonk.", "plink.", "crash!"]))
            if table == 0:
                champ = h[0] + " (collar " + h[1] + ")"
                break
    print("\ncongratsss, the tuna goes to " + champ + " =^.^=")
    more = input("Do you want to play again? ").lower()
    if more != "y" and more != "yes":
        break
print("nap time. zzz")
