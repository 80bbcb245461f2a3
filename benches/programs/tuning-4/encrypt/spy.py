from getpass import getpass
import random
import time

def caesar(b):
    if b == ord("z"):
        return ord("a")
    if b == ord("Z"):
        return ord("A")
    return (b + 1) % 256

def flip(b):
    return b ^ 0xFF

print("TOP SECRET // EYES ONLY")
print(random.choice(["The geese fly at midnight.", "You were not followed?", "Act natural, agent."]))
secret = getpass("Whisper the intel (it will not show as you type): ")
op = ""
while op not in ("rome", "mirror"):
    op = input("Which operation, ROME (Caesar) or MIRROR (NOT)? ").strip().lower()
debug = input("Want the debug dossier too? (affirmative/negative) ").lower().startswith(("a", "y"))
before = list(secret.encode())
after = [caesar(b) if op == "rome" else flip(b) for b in before]
time.sleep(0.1)
print("INTEL     :", secret)
if op == "rome":
    print("COVER     :", bytes(after).decode("latin-1"))
else:
    print("COVER(hex):", bytes(after).hex(" "))
if debug:
    for x, y in zip(before, after):
        print(f"  asset {chr(x)!r} was {x}, now goes by {y}")
print("This terminal will self-destruct.")
