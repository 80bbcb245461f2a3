import time

G = "\033[92m"
END = "\033[0m"

def caesar(c):
    if "A" <= c <= "Z":
        return chr((ord(c) - 65 + 1) % 26 + 65)
    if "a" <= c <= "z":
        return chr((ord(c) - 97 + 1) % 26 + 97)
    return chr(ord(c) + 1)

def flip(c):
    return chr(~ord(c) & 0xFF)

print(G + "╔══════════════════════════════╗")
print("║   TOP SECRET CIPHER MACHINE  ║")
print("╚══════════════════════════════╝" + END)
codename = input("Identify yourself, agent. Your name: ")
print(f"Access granted, Agent {codename}.\n")

while True:
    tool = ""
    while tool not in ("C", "N"):
        tool = input("Select cipher: [C]aesar / [N]OT >> ").strip().upper()
    trace = input("Engage debug mode? [Y/N] >> ").strip().upper().startswith("Y")
    intel = input("Phrase to encrypt >> ")

    print("Encrypting", end="")
    for _ in range(5):
        print(".", end="", flush=True)
        time.sleep(0.1)
    print()

    secret = "".join(map(caesar if tool == "C" else flip, intel))
    print(f"PLAINTEXT  :: {intel}")
    print(f"CIPHERTEXT :: {G}{secret}{END}")
    if trace:
        for old, new in zip(intel, secret):
            print(f"  [{old}] {ord(old):03d} ==> {ord(new):03d} [{new}]")
    if input("\nAnother mission? [Y/N] >> ").strip().upper() != "Y":
        break
print("This terminal will self-destruct. Goodbye.")
