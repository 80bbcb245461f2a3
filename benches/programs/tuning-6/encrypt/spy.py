import time

G = "\033[32m"
OFF = "\033[0m"

def flip(code):
    bits = format(code, "08b")
    out = ""
    for b in bits:
        out += "1" if b == "0" else "0"
    return int(out, 2)

def shift(code):
    if 65 <= code <= 90:
        return (code - 65 + 1) % 26 + 65
    elif 97 <= code <= 122:
        return (code - 97 + 1) % 26 + 97
    else:
        return code + 1

print(G + "╔══════════════════════════╗")
print("║  TOP SECRET ENCRYPT-O-BOT ║")
print("╚══════════════════════════╝" + OFF)
while True:
    print("\n [A] Caesar cipher\n [B] NOT cipher\n [Q] Quit")
    pick = input("Your choice, agent: ").upper()
    if pick == "Q":
        break
    if pick != "A" and pick != "B":
        print("ACCESS DENIED, try again")
        continue
    msg = input("Type your secret message: ")
    dbg = input("Activate debug mode? (Y/N): ").upper() == "Y"
    print("Encrypting...")
    time.sleep(0.3)
    secret = ""
    for c in msg:
        n = shift(ord(c)) if pick == "A" else flip(ord(c))
        secret += chr(n)
        if dbg:
            print(f"  {c!r} ({ord(c)})  ==>  {chr(n)!r} ({n})")
    print("Your message:   " + msg)
    print("Encrypted form: " + G + secret + OFF)
print("This terminal will self destruct. Goodbye agent.")
