#encryption program
print("Encryption program")
phrase = input("enter a phrase: ")
cipher = input("which cipher, 1 for caesar 2 for NOT: ")
debug = input("debug mode? y/n: ")

new = ""

if cipher == "1":
    for letter in phrase:
        num = ord(letter)
        if letter == "z":
            num2 = 97
        elif letter == "Z":
            num2 = 65
        else:
            num2 = num + 1
        new = new + chr(num2)
        if debug == "y":
            print(letter, "was", num, "now", num2)
elif cipher == "2":
    for letter in phrase:
        num = ord(letter)
        #flipping the bits is the same as taking away from 255
        num2 = 255 - num
        new = new + chr(num2)
        if debug == "y":
            print(letter, "is", num, "flipped", num2)
else:
    print("thats not a cipher")

print("original:", phrase)
print("encrypted:", new)
