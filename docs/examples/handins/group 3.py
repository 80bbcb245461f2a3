debug = input("Show the codes? yes/no: ") == "yes"
text = input("Text to encrypt: ")
if input("Enter C for Caesar or N for NOT: ") == "C":
    codes = [ord({"z": "`", "Z": "@"}.get(c, c)) + 1 for c in text]
else:
    codes = [~ord(c) for c in text]
print(text, "is encrypted as", "".join(chr(code) for code in codes))
if debug:
    print([ord(c) for c in text], codes)
