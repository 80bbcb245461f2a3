# Week 6 practical
# Works on bytes. NOT output is not printable so it is shown escaped.

def read_settings():
    debug = input("Run in debug mode (yes/no)? ").lower() in ("y", "yes")
    cipher = ""
    while cipher not in ("C", "N"):
        cipher = input("Use C for Caesar or N for NOT: ").upper()
    phrase = input("Phrase: ")
    return phrase, cipher, debug

def encrypt(data, cipher):
    out = []
    for b in data:
        if cipher == "N":
            out.append(b ^ 0b11111111)
        elif chr(b) in "Zz":
            out.append(b - 25)
        else:
            out.append(b + 1)
    return bytes(out)

def table(before, after):
    print("char | before | after")
    print("-----+--------+------")
    for i in range(len(before)):
        print("{:^4} | {:>6} | {:>5}".format(chr(before[i]), before[i], after[i]))

phrase, cipher, debug = read_settings()
data = phrase.encode()
coded = encrypt(data, cipher)
if debug:
    table(data, coded)
print('The original phrase is "' + phrase + '"')
print('The encrypted phrase is "' + coded.decode("ascii", "backslashreplace") + '"')
