# encryption homework

phrase = input("Enter a phrase: ")
cipher = input("Which cipher, caesar or not? ").lower()
while cipher != "caesar" and cipher != "not":
    cipher = input("Which cipher, caesar or not? ").lower()
debug = input("Debug mode? (y/n) ").lower()

result = ""
before = []
after = []

for letter in phrase:
    code = ord(letter)
    if cipher == "caesar":
        if letter == "Z":
            new = ord("A")
        elif letter == "z":
            new = ord("a")
        else:
            new = code + 1
    else:
        new = 255 - code
    before.append(code)
    after.append(new)
    result = result + chr(new)

print("Original:", phrase)
print("Encrypted:", result)
if debug == "y" or debug == "yes":
    print("Codes before:", before)
    print("Codes after:", after)
