"""Coursework 3: two simple ciphers."""
import string

PLAIN = string.ascii_lowercase + string.ascii_uppercase
SHIFTED = "bcdefghijklmnopqrstuvwxyza" + "BCDEFGHIJKLMNOPQRSTUVWXYZA"


def caesar(code):
    """Move a character forward by one."""
    if chr(code) in PLAIN:
        return ord(SHIFTED[PLAIN.index(chr(code))])
    return (code + 1) % 128


def invert(code):
    """Flip the bits."""
    return ~code & 0xFF


def show_table(source, target):
    print("+------+--------+-------+")
    print("| Char | Before | After |")
    print("+------+--------+-------+")
    for a, b in zip(source, target):
        print(f"| {chr(a):^4} | {a:>6} | {b:>5} |")
    print("+------+--------+-------+")


def main():
    ciphers = {"caesar": caesar, "not": invert}
    text = input("Please enter the text to be encrypted: ")
    name = input("Please type the cipher (caesar or not): ").strip().lower()
    while name not in ciphers:
        name = input("Unknown cipher. Please type caesar or not: ").strip().lower()
    debug = input("Enable debug mode? [y/N]: ").lower().startswith("y")
    source = [ord(c) for c in text]
    target = [ciphers[name](c) for c in source]
    print(f'Plaintext:  "{text}"')
    print('Ciphertext: "' + "".join(map(chr, target)) + '"')
    if debug:
        show_table(source, target)


if __name__ == "__main__":
    main()
