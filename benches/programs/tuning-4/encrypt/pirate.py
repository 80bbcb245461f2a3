import random
import string

low = string.ascii_lowercase
up = string.ascii_uppercase

def bury(c, way):
    if way == "port":
        if c in low:
            return low[(low.index(c) + 1) % 26]
        if c in up:
            return up[(up.index(c) + 1) % 26]
        return chr(ord(c) + 1)
    return chr(255 - ord(c))

print("Yo ho! Let's hide yer words from the Navy.")
while True:
    words = input("What goes in the bottle? ")
    if not words.isascii():
        print("Plain sailor's letters only!")
        continue
    way = ""
    while way not in ["port", "starboard"]:
        way = input("Steer 'port' for Caesar or 'starboard' for NOT: ").lower().strip()
    glass = input("Peer through the debug spyglass? (aye/nay) ").lower().strip() in ["aye", "y", "yes"]
    buried = ""
    for c in words:
        d = bury(c, way)
        buried += d
        if glass:
            print(f"   {c} sails from {ord(c)} to {ord(d)}")
    print("Ye said:", words)
    if way == "port":
        print("The map reads:", buried)
    else:
        print("The map reads:", "".join("\\x%02x" % ord(c) for c in buried))
    print(random.choice(["Dead men tell no tales.", "Arr, a fine muddle!"]))
    if input("Another bottle? (aye/nay) ").lower().strip() != "aye":
        break
print("Anchors aweigh!")
