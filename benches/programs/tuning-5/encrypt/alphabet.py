# encryption homework
# i used the alphabet way from the tutorial
small = "abcdefghijklmnopqrstuvwxyza"
big = "ABCDEFGHIJKLMNOPQRSTUVWXYZA"

message = input("what is your message ")
kind = input("do you want caesar or not (type caesar or not) ").lower()
while kind != "caesar" and kind != "not":
    kind = input("please type caesar or not ").lower()
debug = input("debug mode? yes or no ").lower()

newmessage = ""
if kind == "caesar":
    for letter in message:
        if letter in small:
            newletter = small[small.find(letter) + 1]
        elif letter in big:
            newletter = big[big.find(letter) + 1]
        else:
            newletter = chr(ord(letter) + 1)
        newmessage = newmessage + newletter
        if debug == "yes" or debug == "y":
            print(letter, "was", ord(letter), "and now its", ord(newletter))
if kind == "not":
    for letter in message:
        number = 255 - ord(letter)
        newmessage = newmessage + chr(number)
        if debug == "yes" or debug == "y":
            print(letter, "was", ord(letter), "and now its", number)

print("your message was", message)
print("your secret message is", newmessage)
