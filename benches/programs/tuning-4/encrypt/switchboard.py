phrase = ""
cipher = "Caesar"
debug = False
history = []

def convert(code):
    if cipher == "NOT":
        return int("".join("1" if b == "0" else "0" for b in format(code, "08b")), 2)
    if chr(code) in "zZ":
        return code - 25
    return code + 1

print("Operator speaking! Set the plugs, then I'll put you through.")
while True:
    print("\n (1) Dictate a phrase")
    print(f" (2) Swap cipher (Caesar/NOT)  now: {cipher}")
    print(f" (3) Toggle debug              now: {'on' if debug else 'off'}")
    print(" (4) Connect the call (encrypt)\n (5) Call history\n (0) Hang up")
    plug = input("Number, please? ").strip()
    if plug == "1":
        phrase = input("Go ahead, caller: ")
    elif plug == "2":
        cipher = "NOT" if cipher == "Caesar" else "Caesar"
    elif plug == "3":
        debug = not debug
    elif plug == "4":
        if phrase == "":
            phrase = input("You haven't given me a phrase, caller. Go ahead: ")
        codes = [convert(c) for c in phrase.encode()]
        out = "".join(map(chr, codes)) if cipher == "Caesar" else "-".join(map(str, codes))
        print("Your end: ", phrase)
        print("Their end:", out)
        if debug:
            print("line | in  | out")
            for i, c in enumerate(phrase.encode()):
                print(f"  {chr(c)}  | {c:3} | {codes[i]:3}")
        history.append((cipher, phrase, out))
    elif plug == "5":
        for row in history:
            print("%-7s %-25s %s" % row)
    elif plug == "0":
        print("*click*")
        break
    else:
        print("Wrong number, dear.")
