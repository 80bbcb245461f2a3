small = "abcdefghijklmnopqrstuvwxyza"
big = "ABCDEFGHIJKLMNOPQRSTUVWXYZA"

def cesar(text):
    out = ""
    for s in text:
        if s in small:
            out += small[small.index(s) + 1]
        elif s in big:
            out += big[big.index(s) + 1]
        else:
            out += chr(ord(s) + 1)
    return out

def negation(text):
    out = ""
    for s in text:
        bits = format(ord(s), "08b")
        other = ""
        for b in bits:
            if b == "0":
                other += "1"
            else:
                other += "0"
        out += chr(int(other, 2))
    return out

print("Programm for make the text secret")
d = input("You want see debug informations? yes/no: ")
text = input("Please write you sentence: ")
m = input("For Cesar chiffre press 1, for NOT chiffre press 2: ")
while m != "1" and m != "2":
    m = input("Is wrong. Press 1 or 2: ")
if m == "1":
    res = cesar(text)
else:
    res = negation(text)

if d.lower() in ("yes", "y"):
    for old, new in zip(text, res):
        print("sign", old, "has number", ord(old), "and become number", ord(new))
print("The crypted sentence is:", res)
print("Before it was:", text)
