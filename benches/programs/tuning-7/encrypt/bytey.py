# i used a bytearray becuase the NOT one prints wierd stuff otherwise
print("hi! this encrypts stuff")
d = input("do u want debug mode (1 = yes, 0 = no) ")
s = input("ok what should i encrypt ")
m = input("method? 1 for not, 2 for caesar ")
while m != "1" and m != "2":
    m = input("method? 1 for not, 2 for caesar ")

data = bytearray(s, "utf-8")
enc = bytearray()
i = 0
while i < len(data):
    x = data[i]
    if m == "1":
        y = (~x) % 256
    elif x == 90:
        y = 65
    elif x == 122:
        y = 97
    else:
        y = (x + 1) % 256
    enc.append(y)
    i += 1

if d == "1":
    print("ascii before:", *data)
    print("ascii after:", *enc)
if m == "1":
    print("encrypted =", bytes(enc))
else:
    print("encrypted =", enc.decode("latin-1"))
print("original =", s)
