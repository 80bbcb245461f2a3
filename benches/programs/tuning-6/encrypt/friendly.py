def scramble(sentence, kind):
    pieces = []
    for character in sentence:
        if kind == 2:
            pieces.append(chr(255 - ord(character)))
        elif character.isalpha():
            # letters need to go round to the start again
            start = ord("A") if character.isupper() else ord("a")
            pieces.append(chr((ord(character) - start + 1) % 26 + start))
        else:
            pieces.append(chr(ord(character) + 1))
    return "".join(pieces)

print("Hi there! I can turn anything you write into a secret code :)")
more = "y"
while more == "y":
    print()
    print("What phrase would you like me to encrypt?")
    sentence = input("> ")
    print("Lovely! I know two ciphers:")
    print("1) Caesar - moves everything along by one")
    print("2) NOT - flips all the bits")
    kind = int(input("Pick a number > "))
    print("Would you like debug mode as well? (y/n)")
    debug = input("> ").lower()
    hidden = scramble(sentence, kind)
    print()
    print("You gave me:", sentence)
    print("Encrypted, that is:", hidden)
    if debug == "y":
        for old, new in zip(sentence, hidden):
            print("The character", old, "has code", ord(old), "and turns into code", ord(new))
    more = input("Shall we do another one? (y/n) ").lower()
print("Take care!")
