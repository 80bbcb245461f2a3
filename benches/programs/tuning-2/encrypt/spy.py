import time
import string

G = "\033[32m"
R = "\033[31m"
N = "\033[0m"

print(G + "TOP SECRET ENCRYPTION TERMINAL" + N)
agent = input("What is your code name, agent? ")
while input("Type ready to open a secure line: ").lower() != "ready":
    pass
message = input("Agent " + agent + ", enter your message: ")
method = input("Method - (C)aesar or (N)OT? ").upper()
while method not in ["C", "N"]:
    method = input("Method - (C)aesar or (N)OT? ").upper()
debug = input("Activate debug mode? (Y/N) ").upper().startswith("Y")

secret = []
for c in message:
    if method == "N":
        secret.append(chr(ord(c) ^ 0xFF))
    elif c in string.ascii_uppercase:
        secret.append(chr((ord(c) - 65 + 1) % 26 + 65))
    elif c in string.ascii_lowercase:
        secret.append(chr((ord(c) - 97 + 1) % 26 + 97))
    else:
        secret.append(chr(ord(c) + 1))

print("Scrambling", end="", flush=True)
for i in range(3):
    time.sleep(0.3)
    print(".", end="", flush=True)
print()
print("Your message " + G + message + N + " has become " + R + "".join(secret) + N)
if debug:
    print("Codes before:", [ord(c) for c in message])
    print("Codes after: ", [ord(c) for c in secret])
input("Press Enter to destroy the evidence")
