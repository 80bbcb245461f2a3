# This program encrypts a phrase for the user
LOWER = "abcdefghijklmnopqrstuvwxyz"
UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

print("Hello! I can turn any phrase into a secret code.")
user = input("First of all, what is your name? ")
phrase = input("Nice to meet you " + user + ". Please type the phrase to encrypt: ")

method = ""
while method != "caesar" and method != "not":
    method = input("Which cipher would you like? Please type caesar or not: ").lower()

debug = input("Would you like to use debug mode? Please type yes or no: ").lower()

result = ""
for letter in phrase:
    if method == "caesar":
        if letter in LOWER:
            new = LOWER[(LOWER.index(letter) + 1) % 26]
        elif letter in UPPER:
            new = UPPER[(UPPER.index(letter) + 1) % 26]
        else:
            new = chr(ord(letter) + 1)
    else:
        # turn it into binary and swap the ones and zeros
        bits = format(ord(letter), "08b")
        swapped = ""
        for bit in bits:
            if bit == "0":
                swapped += "1"
            else:
                swapped += "0"
        new = chr(int(swapped, 2))
    if debug == "yes" or debug == "y":
        print("The character '" + letter + "' had code", ord(letter), "and now has code", ord(new))
    result = result + new

print()
print('You gave me the phrase "' + phrase + '"')
print('After encrypting, it becomes "' + result + '"')
print("Thank you for using my program, " + user + "!")
input("Press Enter to close.")
