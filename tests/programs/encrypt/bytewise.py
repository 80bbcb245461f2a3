"""Two simple ciphers working on bytes."""


def caesar(data):
    out = []
    for b in data:
        if b == ord("Z"):
            out.append(ord("A"))
        elif b == ord("z"):
            out.append(ord("a"))
        else:
            out.append((b + 1) % 256)
    return bytes(out)


def invert(data):
    return bytes(b ^ 0b11111111 for b in data)


def main():
    debug = input("Debug mode (on/off): ").strip().lower() == "on"
    mode = input("Cipher (C = Caesar, N = NOT): ").strip().upper()
    if mode not in ("C", "N"):
        print("error: unknown cipher")
        return
    text = input("Text: ")
    data = text.encode()
    result = caesar(data) if mode == "C" else invert(data)
    print("Original: ", text)
    # NOT gives unprintable bytes so they are shown as escapes
    print("Encrypted:", result.decode("ascii", "backslashreplace"))
    if debug:
        for i in range(len(data)):
            print(f"[DEBUG] {i}: {data[i]} (0x{data[i]:02x}) -> {result[i]} (0x{result[i]:02x})")


if __name__ == "__main__":
    main()
