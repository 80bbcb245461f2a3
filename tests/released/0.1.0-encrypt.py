text = input("Phrase: ").upper()
moved = [chr((ord(c) - 60) % 26 + 65) if "A" <= c <= "Z" else c for c in text]
print("Encrypted:", "".join(moved))
