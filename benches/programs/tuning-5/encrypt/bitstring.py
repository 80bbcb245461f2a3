def toBinary(n):
    bits = bin(n)[2:]
    return bits.zfill(8)

def notCipher(ch):
    # swap every 1 and 0 like we did on paper in the lecture
    flipped = ""
    for bit in toBinary(ord(ch)):
        if bit == "1":
            flipped += "0"
        else:
            flipped += "1"
    return chr(int(flipped, 2))

def caesarCipher(ch):
    if ch == "z":
        return "a"
    elif ch == "Z":
        return "A"
    else:
        return chr(ord(ch) + 1)

def askYesNo(question):
    while True:
        a = input(question + " (y/n): ").lower()
        if a in ["y", "yes"]:
            return True
        if a in ["n", "no"]:
            return False
        print("Sorry, I didn't get that.")

print("Hi! This program hides a phrase for you.")
print("Step 1 of 3")
text = input("Type in a word or a sentence: ")
print("Step 2 of 3")
print(" a) Caesar cipher - moves everything along by one")
print(" b) NOT cipher - flips the bits")
pick = input("Which one? ").lower()
while pick not in ["a", "b"]:
    pick = input("Just a or b please: ").lower()
print("Step 3 of 3")
showWork = askYesNo("Turn on debug mode?")

out = ""
if showWork:
    print("\nchar | before         | after")
for ch in text:
    new = caesarCipher(ch) if pick == "a" else notCipher(ch)
    out += new
    if showWork:
        print("  {}  | {:3} ({}) | {:3} ({})".format(ch, ord(ch), toBinary(ord(ch)), ord(new), toBinary(ord(new))))

print('\nAll done! "' + text + '" becomes "' + out + '"')
input("Press Enter to close the window")
