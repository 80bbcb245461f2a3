# program for encript the sentance
small = "abcdefghijklmnopqrstuvwxyza"
big = "ABCDEFGHIJKLMNOPQRSTUVWXYZA"

print("Hello, this program is make you sentance secret")
deb = input("You want the debug mod ? write yes or no : ")
text = input("Plese give the sentance : ")
print("Wich chiper you like ?")
print("a) the NOT chiper")
print("b) the Ceaser chiper")
ch = input("You choise : ").lower()
while ch != "a" and ch != "b":
    ch = input("Is not exist, give again : ").lower()

result = ""
for x in text:
    if ch == "b":
        if x in small:
            y = small[small.find(x) + 1]
        elif x in big:
            y = big[big.find(x) + 1]
        else:
            y = chr(ord(x) + 1)
    else:
        bits = format(ord(x), "08b")
        new = ""
        for b in bits:
            if b == "0":
                new = new + "1"
            else:
                new = new + "0"
        y = chr(int(new, 2))
    result = result + y
    if deb.lower() in ["yes", "y"]:
        print("caracter", x, "befor is", ord(x), "and after is", ord(y))

print("After encript is :", result)
print("Orignal was :", text)
