def caesar(ch):
    if ch == "Z":
        return ord("A")
    if ch == "z":
        return ord("a")
    return ord(ch) + 1

def flip(ch):
    return 255 - ord(ch)

def run():
    print("Ciphers:\n  1 - Caesar\n  2 - NOT")
    kind = ""
    while kind not in ("1", "2"):
        kind = input("Cipher number: ")
    print("Debug mode:\n  1 - Off\n  2 - On")
    debug = input("Debug number: ") == "2"
    phrase = input("Phrase to encrypt: ")
    out = ""
    for ch in phrase:
        code = caesar(ch) if kind == "1" else flip(ch)
        out += chr(code)
        if debug:
            print(ch, ord(ch), "->", code)
    print("Original :", phrase)
    print("Encrypted:", out)

while True:
    print("\n== MAIN MENU ==\n1. Encrypt a phrase\n2. Help\n3. Exit")
    option = input("> ")
    if option == "1":
        run()
    elif option == "2":
        print("Caesar moves everything on by one. NOT flips the bits.")
    elif option == "3":
        print("Goodbye")
        break
