import sys
import time

G = "\033[92m"
R = "\033[91m"
X = "\033[0m"


def typewrite(text):
    for ch in text:
        sys.stdout.write(ch)
        sys.stdout.flush()
        time.sleep(0.01)
    print()


def caesar(ch):
    if "a" <= ch <= "z":
        return chr((ord(ch) - 97 + 1) % 26 + 97)
    if "A" <= ch <= "Z":
        return chr((ord(ch) - 65 + 1) % 26 + 65)
    return chr(ord(ch) + 1)


def flip(ch):
    return chr(~ord(ch) & 0xFF)


def mission():
    print("\nSelect algorithm:\n  [1] Caesar shift\n  [2] Bitwise NOT")
    pick = input("agent> ").strip()
    while pick not in ("1", "2"):
        pick = input(R + "DENIED." + X + " Enter 1 or 2> ").strip()
    secret = input("Type your secret message> ")
    debug = input("Enable debug mode? [y/N]> ").lower().startswith("y")
    cipher = caesar if pick == "1" else flip
    coded = "".join(cipher(ch) for ch in secret)
    print("Encrypting [", end="")
    for i in range(10):
        print("█", end="", flush=True)
        time.sleep(0.06)
    print("] 100%")
    if debug:
        print("+------+--------+-------+\n| char | before | after |\n+------+--------+-------+")
        for old, new in zip(secret, coded):
            print(f"|  {old}   | {ord(old):6} | {ord(new):5} |")
        print("+------+--------+-------+")
    print(f"PLAINTEXT  : {G}{secret}{X}")
    print(f"CIPHERTEXT : {R}{coded}{X}")


print(G + "▓" * 40)
print("   T O P   S E C R E T   E N C O D E R")
print("▓" * 40 + X)
typewrite("Secure link established. Hello, agent.")
while True:
    print("\n  [E] Encrypt a message\n  [H] Help\n  [Q] Quit")
    command = input("agent> ").strip().upper()
    if command == "E":
        mission()
    elif command == "H":
        print("Caesar moves characters on by one. NOT flips every bit.")
    elif command == "Q":
        typewrite("This program will now self-destruct...")
        break
    else:
        print(R + "Unknown command" + X)
