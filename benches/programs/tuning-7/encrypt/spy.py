import time

GREEN = "\033[32m"
YELLOW = "\033[33m"
OFF = "\033[0m"

def shift(c):
    if "A" <= c <= "Z":
        return (ord(c) - 65 + 1) % 26 + 65
    if "a" <= c <= "z":
        return (ord(c) - 97 + 1) % 26 + 97
    return (ord(c) + 1) % 128

def flip(c):
    return ord(c) ^ 0xFF

print(GREEN + "### TOP SECRET MESSAGE MACHINE ###" + OFF)
agent = input("What is your name, agent? ")
input("Hello Agent " + agent + ". Press ENTER to begin your mission.")
method = ""
while method not in ["a", "b"]:
    print("  (A) Bitwise NOT")
    print("  (B) Ceasar shift")
    method = input("Pick your weapon: ").lower()
secret = input("Type the secret message: ")
peek = input("Want to see behind the scenes (debug mode)? yes/no: ").lower() in ["y", "yes"]

print("Scrambling", end="")
for i in range(3):
    time.sleep(0.15)
    print(".", end="", flush=True)
print()
before = [ord(c) for c in secret]
after = [flip(c) if method == "a" else shift(c) for c in secret]
if peek:
    print("Codes going in: ", before)
    print("Codes coming out:", after)
print("You said   >>> " + secret)
print("Enemy sees >>> " + YELLOW + "".join(chr(n) for n in after) + OFF)
print("This message will self destruct.")
