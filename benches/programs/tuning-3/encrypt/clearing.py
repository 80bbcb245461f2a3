import os
os.system("clear")
print ("SECRET MESSAGE MAKER")
input ("Press Enter to continue...")
os.system("clear")
kind = ""
while kind != "c" and kind != "n":
  kind = input ("Do you want (C)aesar or (N)OT?\n").lower()
msg = input ("Okay whats the message your encrypting?\n")
dbg = input ("Turn on debug mode? (yes or no)\n").lower()
os.system("clear")
secret = ""
if kind == "c":
  for letter in msg:
    n = ord(letter)
    if letter.isupper():
      m = (n - 65 + 1) % 26 + 65
    elif letter.islower():
      m = (n - 97 + 1) % 26 + 97
    else:
      m = n + 1
    secret = secret + chr(m)
    if dbg == "yes" or dbg == "y":
      print (letter, "was", n, "and now its", m)
  print ("You typed:", msg)
  print ("Your secret message is:", secret)
if kind == "n":
  for n in msg.encode():
    m = ~n & 255
    secret = secret + chr(m)
    if dbg == "yes" or dbg == "y":
      print (n, "gets flipped to", m)
  print ("The original was:", msg)
  print ("Encrypted it looks like:", secret)
input ("Hit enter to close")
