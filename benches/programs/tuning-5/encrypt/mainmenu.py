import string

FROM = string.ascii_lowercase + string.ascii_uppercase
TO = FROM[1:26] + "a" + FROM[27:] + "A"
TABLE = dict(zip(FROM, TO))


def encrypt_caesar(phrase: str) -> str:
    """Return phrase with every character moved forward by one."""
    return "".join(TABLE.get(c, chr(ord(c) + 1)) for c in phrase)


def encrypt_not(phrase: str) -> str:
    """Return phrase with the bits of every byte inverted."""
    return "".join(chr(255 - b) for b in phrase.encode())


def report(title: str, text: str, debug: bool) -> None:
    """Print one section of the output."""
    print(f"\n{title}")
    print("-" * len(title))
    print(text)
    if debug:
        print("ASCII:", " ".join(str(ord(c)) for c in text))


while True:
    print("\nMAIN MENU")
    print("1. Encrypt with the Caesar cipher")
    print("2. Encrypt with the NOT cipher")
    print("3. Quit")
    choice = input("Your choice: ").strip()
    if choice == "3":
        print("Goodbye!")
        break
    if choice not in ("1", "2"):
        print("Invalid choice.")
        continue
    phrase = input("Enter the phrase: ")
    debug = input("Use debug mode? [y/N]: ").lower() in ("y", "yes")
    encrypted = encrypt_caesar(phrase) if choice == "1" else encrypt_not(phrase)
    report("Original phrase", phrase, debug)
    report("Encrypted phrase", encrypted, debug)
