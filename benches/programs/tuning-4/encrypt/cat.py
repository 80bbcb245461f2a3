import random

def scratch(n):
    if 97 <= n <= 122:
        return (n - 96) % 26 + 97
    elif 65 <= n <= 90:
        return (n - 64) % 26 + 65
    else:
        return n + 1

def roll_over(n):
    return ~n & 255

print(" /\\_/\\  i walk on ur keyboard and make it secret")
print("( -.- )")
print("a) little nudge   (caesar)")
print("b) nosy nudge     (caesar + debug)")
print("c) belly up       (NOT)")
print("d) nosy belly up  (NOT + debug)")
mood = input("mrow? ").strip().lower()
while mood not in ["a", "b", "c", "d"]:
    mood = input("*blank stare* a, b, c or d? ").strip().lower()
yarn = input("now give me some words to chew: ")
old = list(yarn.encode())
new = [scratch(n) if mood in "ab" else roll_over(n) for n in old]
print(random.choice(["*chomp*", "*knead knead*", "*zoomies*"]))
print("u gave me:", yarn)
if mood in "ab":
    print("i coughed up:", "".join(map(chr, new)))
else:
    print("i coughed up:", bytes(new))
if mood in "bd":
    print("sniffs before:", old)
    print("sniffs after: ", new)
print("feed me now")
