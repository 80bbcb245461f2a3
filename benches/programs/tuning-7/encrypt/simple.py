# encryption homework
print("Encryption program")
phrase = input("Enter a phrase: ")
print("1. Caesar cipher")
print("2. NOT cipher")
choice = input("Which one? ")
debug = input("Debug mode? (y/n) ")

result = ""
for ch in phrase:
    old = ord(ch)
    if choice == "1":
        if ch == "Z":
            new = ord("A")
        elif ch == "z":
            new = ord("a")
        else:
            new = old + 1
    else:
        new = 255 - old
    if debug == "y" or debug == "Y":
        print(ch, "was", old, "and is now", new)
    result = result + chr(new)

print()
print("Your orignal phrase was:")
print(phrase)
print("Your encrypted phrase is:")
print(result)
print("Done")
