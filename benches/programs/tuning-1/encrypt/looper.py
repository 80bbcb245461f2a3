print("*** ENCRYPTION PROGRAM ***")
go = "Y"
while go == "Y":
    print("")
    print("Enter a phrase")
    phrase = input()
    print("Choose a cipher")
    print("a) NOT cipher")
    print("b) Caesar cipher")
    which = input().lower()
    print("Debug? 1=Yes 0=No")
    debug = int(input())
    before = [ord(c) for c in phrase]
    after = []
    for n in before:
        if which == "a":
            after.append(n ^ 255)
        elif n >= 65 and n <= 90:
            after.append(65 + (n - 64) % 26)
        elif n >= 97 and n <= 122:
            after.append(97 + (n - 96) % 26)
        else:
            after.append(n + 1)
    print("Your original phrase is:")
    print(phrase)
    if debug == 1:
        print("ASCII:", *before)
    print("Your encrypted phrase is:")
    for n in after:
        print(chr(n), end="")
    print()
    if debug == 1:
        print("ASCII:", *after)
    go = input("Do another one? Y/N ").upper()
print("*** END ***")
