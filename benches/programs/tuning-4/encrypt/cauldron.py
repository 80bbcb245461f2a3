import random
from urllib.parse import quote

def newt(ch):
    if ch.isascii() and ch.isalpha():
        base = ord("A") if ch.isupper() else ord("a")
        return chr(base + (ord(ch) - base + 1) % 26)
    return chr(ord(ch) + 1)

print("Double, double, toil and trouble...")
peek = input("Shall the crystal ball show the numbers (debug)? y/n ").lower()[:1] == "y"
print("On the shelf:\n  I.  Eye of newt (Caesar)\n  II. Wing of bat (NOT)")
jar = input("Into the pot goes... ").strip().upper()
while jar not in ("I", "II", "1", "2"):
    jar = input("No such jar, dearie. I or II? ").strip().upper()
chant = input("Speak your incantation\n~ ")

if jar in ("I", "1"):
    curse = "".join(newt(ch) for ch in chant)
    raw = [ord(ch) for ch in chant]
    cooked = [ord(ch) for ch in curse]
else:
    raw = list(chant.encode())
    cooked = [255 - b for b in raw]
    curse = quote(bytes(cooked))

print(random.choice(["The pot burps.", "Green smoke rises.", "The toad looks worried."]))
print(f'The charm "{chant}" has become the curse "{curse}"')
if peek:
    print("The mists clear:", ", ".join(f"{a}=>{b}" for a, b in zip(raw, cooked)))
print(f"Potency: {random.randint(80, 100)}%. Now begone!")
