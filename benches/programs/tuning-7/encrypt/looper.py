def doCaesar(msg):
    out = []
    for letter in msg:
        if letter.isalpha():
            n = ord(letter) + 1
            if n == 91 or n == 123:
                n = n - 26
            out.append(n)
        else:
            out.append(ord(letter) + 1)
    return out

def doNot(msg):
    out = []
    for letter in msg:
        bits = format(ord(letter), "08b")
        flipped = ""
        for b in bits:
            flipped += "1" if b == "0" else "0"
        out.append(int(flipped, 2))
    return out

while True:
    print("------ MAIN MENU ------")
    print("1) Encrypt something")
    print("2) About")
    print("3) Exit")
    option = input("> ")
    if option == "3":
        print("Bye bye")
        break
    if option == "2":
        print("Made for intro to programing, week 5")
    if option != "1":
        continue
    msg = input("Sentence to encrypt: ")
    kind = ""
    while kind != "C" and kind != "N":
        kind = input("Press C for Caesar or N for NOT: ").upper()
    dbg = input("Debug on or off? ").lower()
    nums = doCaesar(msg) if kind == "C" else doNot(msg)
    if dbg in ("on", "y", "yes"):
        for i in range(len(msg)):
            print("DEBUG #" + str(i + 1) + ": " + str(ord(msg[i])) + " -> " + str(nums[i]))
    print(msg, "becomes", "".join([chr(n) for n in nums]))
