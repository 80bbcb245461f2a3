import string

LOWER = string.ascii_lowercase
UPPER = string.ascii_uppercase


def caesar(ch):
    # adapted from an online tutorial, key is always 1
    if ch in LOWER:
        return LOWER[(LOWER.index(ch) + 1) % 26]
    if ch in UPPER:
        return UPPER[(UPPER.index(ch) + 1) % 26]
    return chr(ord(ch) + 1)


def bit_not(ch):
    return chr(~ord(ch) & 0xFF)


def ask(prompt, options):
    while True:
        answer = input(prompt).strip().lower()
        if answer in options:
            return answer
        print("Please answer with one of:", ", ".join(options))


text = input("Text to encrypt: ")
method = ask("Cipher (caesar/not): ", ["caesar", "not"])
verbose = ask("Debug mode (on/off): ", ["on", "off"]) == "on"

func = caesar if method == "caesar" else bit_not
result = "".join(func(c) for c in text)

print(f"Plain text  : {text}")
print(f"Cipher text : {result}")
if verbose:
    print("Codes before:", [ord(c) for c in text])
    print("Codes after :", [ord(c) for c in result])
