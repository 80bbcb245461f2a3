"""Puzzles for `crack`, made from Debian's `fortunes` by ciphers that are written anew here."""

import base64
import codecs
import re
import string
import textwrap
import urllib.parse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

FORTUNES = Path("/usr/share/games/fortunes")
HELD_OUT = ["education", "humorists", "law", "literature", "science", "sports", "wisdom", "work"]
TUNING = ["art", "food", "kids", "love", "medicine", "people", "platitudes", "politics"]

ALPHABET = string.ascii_lowercase
NAMES = "Zhukov Caratacus Krakow Nguyen Xavier Wyndham Tirpitz Jodie Quebec Schmidt".split()
KEYWORDS = (
    "monarchy harbour lantern treasure midnight compass falcon pyramid whisper kingdom "
    "blackbeard zhukov wyndham geocache secretgarden northernlights thequickfox opensesame"
).split()
SYMBOL_SETS = [
    [chr(code) for code in range(0x1F400, 0x1F43F)],  # Animals
    list("★☆♠♣♥♦●○■□▲△▼▽◆◇☀☁☂☎☺♪♫✈✉✿❄†‡§¶"),
    list("0123456789!@#$%^&*()+=<>?[]{};:~"),
]
MORSE = dict(
    zip(
        ALPHABET,
        ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- "
        "...- .-- -..- -.-- --..".split(),
        strict=True,
    )
)

# Encrypts a text, with a key of its own choosing.
Cipher = Callable[[Random, str], str]


@dataclass
class Case:
    plain: str
    # A character for each byte.
    encrypted: str
    # How many letters may follow the plain text in a right answer.
    most_padding: int = 0


def as_printed(topics: list[str]) -> list[str]:
    texts = [text for topic in topics for text in (FORTUNES / topic).read_text().split("\n%\n")]
    return [text for text in texts if text.isascii()]


def authors(topics: list[str]) -> list[str]:
    return re.findall(r"\n\s+-- ([A-Z][A-Za-z. ]+)", "\n".join(as_printed(topics)))


def sayings(topics: list[str]) -> list[str]:
    unsigned = [" ".join(re.split(r"\n\s+--", text)[0].split()) for text in as_printed(topics)]
    return [text for text in unsigned if text and text.isprintable()]


def letters(text: str) -> str:
    return re.sub("[^A-Za-z]", "", text).upper()


def in_groups(text: str) -> str:
    return " ".join(re.findall(".{1,5}", letters(text)))


def dispatch(dice: Random, texts: list[str]) -> str:
    """In capitals, with names and numbers, perhaps as a telegram, in one of four layouts."""
    words = []
    for word in " ".join(texts).split():
        if dice.random() < 0.05:
            words.append(dice.choice([*NAMES, str(dice.randrange(2000))]))
        words.append(word)
    text = " ".join(words).upper()
    if dice.random() < 0.3:
        text = re.sub(r"\b(THE|A|IS|OF) ", "", text).replace(".", " STOP")
    odd = "".join(letter + " " * (dice.random() < 0.2) for letter in letters(text))
    return dice.choice([text, in_groups(text), letters(text), odd])


def passage(dice: Random, texts: list[str], length: int) -> str:
    """Quotations, one after another, up to the end of the word that has letter `length`."""
    text = ""
    while len(letters(text)) < length:
        text += dice.choice(texts) + " "
    found = re.match(f"(?:[^A-Za-z]*[A-Za-z]){{{length}}}[A-Za-z]*", text)
    assert found
    return found[0]


def in_words(text: str) -> str:
    """In capitals, with nothing but a space between words."""
    return " ".join(filter(None, map(letters, text.split())))


def excerpt(dice: Random, texts: list[str], pattern: str) -> str:
    """The first match of `pattern` from the start of a random word."""
    while True:
        words = dice.choice(texts).split(" ")
        found = re.match(pattern, " ".join(words[dice.randrange(len(words)) :]))
        if found and found[0][0].isalpha():
            return found[0].strip()


def replaced(text: str, alphabet: str) -> str:
    return text.translate(str.maketrans(ALPHABET + ALPHABET.upper(), alphabet + alphabet.upper()))


def shifted(text: str, shifts: list[int]) -> str:
    count, result = 0, []
    for char in text:
        if char.isalpha():
            base = ord("A" if char.isupper() else "a")
            char = chr(base + (ord(char) - base + shifts[count % len(shifts)]) % 26)
            count += 1
        result.append(char)
    return "".join(result)


def caesar(dice: Random, text: str) -> str:
    return shifted(text, [dice.randint(1, 25)])


def full_caesar(dice: Random, text: str) -> str:
    shift = dice.randint(1, 15)
    return "".join(shifted(c, [shift]) if c.isalpha() else chr(ord(c) + shift) for c in text)


def vigenere(shortest: int, longest: int) -> Cipher:
    return lambda dice, text: shifted(
        text, dice.choices(range(26), k=dice.randint(shortest, longest))
    )


def masked(text: str, key: list[int]) -> str:
    return "".join(chr(ord(char) ^ key[at % len(key)]) for at, char in enumerate(text))


def xor(shortest: int, longest: int) -> Cipher:
    return lambda dice, text: masked(
        text, dice.choices(range(1, 255), k=dice.randint(shortest, longest))
    )


def flipped(_: Random, text: str) -> str:
    return masked(text, [255])


def atbash(_: Random, text: str) -> str:
    return replaced(text, ALPHABET[::-1])


def affine(dice: Random, text: str) -> str:
    factor, shift = dice.choice([3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25]), dice.randrange(26)
    return replaced(text, "".join(ALPHABET[(factor * x + shift) % 26] for x in range(26)))


def substitution(dice: Random, text: str) -> str:
    return replaced(text, "".join(dice.sample(ALPHABET, 26)))


def keyword(dice: Random, text: str) -> str:
    """The alphabet goes on from A, or from the keyword's last letter."""
    word = dice.choice(NAMES).lower()
    rest = ALPHABET[dice.choice([0, ALPHABET.index(word[-1])]) :] + ALPHABET
    return replaced(text, "".join(dict.fromkeys(word + rest)))


def rot47(_: Random, text: str) -> str:
    return "".join(char if char == " " else chr(33 + (ord(char) + 14) % 94) for char in text)


def reverse(_: Random, text: str) -> str:
    return text[::-1]


def moved(dice: Random, text: str, rank: Callable[[int], tuple[int, int]]) -> str:
    """Sorts the characters by the `rank` of their places. Half the time only letters move."""
    moves = str.isalpha if dice.random() < 0.5 else str.isascii
    moving = list(filter(moves, text))
    result = (moving[place] for place in sorted(range(len(moving)), key=rank))
    return "".join(next(result) if moves(char) else char for char in text)


def railfence(dice: Random, text: str) -> str:
    cycle = 2 * dice.randint(2, 10) - 2
    return moved(dice, text, lambda place: (min(place % cycle, -place % cycle), place))


def column_order(dice: Random) -> list[int]:
    width = dice.randint(2, 10)
    return dice.sample(range(width), width)


def columnar(dice: Random, text: str) -> str:
    order = column_order(dice)
    return moved(dice, text, lambda place: (order[place % len(order)], place))


def block(dice: Random, text: str) -> str:
    order = column_order(dice)
    return moved(dice, text, lambda place: (place // len(order), order[place % len(order)]))


def in_base64(_: Random, text: str) -> str:
    return base64.b64encode(text.encode("latin-1")).decode()


def in_numbers(form: str, gaps: list[str]) -> Cipher:
    return lambda dice, text: dice.choice(gaps).join(format(ord(char), form) for char in text)


def in_codes(code: Callable[[str], str], gaps: list[tuple[str, str]]) -> Cipher:
    def spell(dice: Random, text: str) -> str:
        inner, outer = dice.choice(gaps)
        words = filter(None, map(letters, text.split()))
        return outer.join(inner.join(map(code, word.lower())) for word in words)

    return spell


in_hex = in_numbers("02x", ["", " ", ":"])
in_binary = in_numbers("08b", ["", " "])
in_decimal = in_numbers("d", [" ", ",", ", "])
in_a1z26 = in_codes(lambda letter: str(ord(letter) - 96), [("-", " "), (" ", " / "), (" ", " ")])
in_morse = in_codes(MORSE.__getitem__, [(" ", " / "), (" ", "   ")])


def rot13(_: Random, text: str) -> str:
    return codecs.encode(text, "rot13")


def layers(*innermost_first: Cipher) -> Cipher:
    def encrypt(dice: Random, text: str) -> str:
        for cipher in innermost_first:
            text = cipher(dice, text)
        return text

    return encrypt


def beaufort(dice: Random, text: str) -> str:
    key = dice.choices(range(26), k=dice.randint(3, 12))
    return shifted(replaced(text, "a" + ALPHABET[:0:-1]), key)


def autokey(dice: Random, text: str) -> str:
    primer = dice.choices(range(26), k=dice.randint(3, 12))
    return shifted(text, primer + [ord(letter) - 65 for letter in letters(text)])


def ascii_shift(dice: Random, text: str) -> str:
    first, shift = dice.choice([32, 33]), dice.randint(1, 93)
    codes = (first + (ord(char) - first + shift) % (127 - first) for char in text)
    return "".join(chr(c) if ord(old) >= first else old for c, old in zip(codes, text, strict=True))


def reverse_words(_: Random, text: str) -> str:
    return " ".join(word[::-1] for word in text.split(" "))


def in_base32(_: Random, text: str) -> str:
    return base64.b32encode(text.encode("latin-1")).decode()


def in_url(dice: Random, text: str) -> str:
    return urllib.parse.quote(text) if dice.random() < 0.5 else urllib.parse.quote_plus(text)


def as_bytes(text: str) -> str:
    return text.encode().decode("latin-1")


def in_table(dice: Random, text: str, codes: list[str], gaps: list[tuple[str, str]]) -> str:
    """A text in groups has no words, so it becomes one run of codes."""
    is_grouped = text == in_groups(text)
    spell = in_codes(lambda letter: codes[ord(letter) - 97], gaps)
    return as_bytes(spell(dice, letters(text) if is_grouped else text))


def in_symbols(dice: Random, text: str) -> str:
    return in_table(dice, text, dice.sample(dice.choice(SYMBOL_SETS), 26), [("", " ")])


def in_any_numbers(dice: Random, text: str) -> str:
    """Numbers between gaps, or pairs of digits with none."""
    if dice.random() < 0.3:
        return in_table(dice, text, [f"{n:02}" for n in dice.sample(range(100), 26)], [("", " ")])
    codes = [str(number) for number in dice.sample(range(dice.choice([26, 100, 1000])), 26)]
    return in_table(dice, text, codes, [("-", " "), (" ", " / "), (",", "  ")])


def without_j(text: str) -> str:
    return text.replace("J", "I").replace("j", "i")


def random_square(dice: Random) -> list[str]:
    return dice.sample(ALPHABET.upper().replace("J", ""), 25)


def keyword_square(dice: Random) -> list[str]:
    return list(dict.fromkeys(without_j(dice.choice(KEYWORDS) + ALPHABET).upper()))


def plain_square(_: Random) -> list[str]:
    return list(ALPHABET.upper().replace("J", ""))


def polybius(make_square: Callable[[Random], list[str]]) -> Cipher:
    def encrypt(dice: Random, text: str) -> str:
        square, labels = make_square(dice), dice.choice(["12345", "12345", "ADFGX", "★●■▲◆"])
        cells = [divmod(square.index(letter), 5) for letter in without_j(ALPHABET).upper()]
        codes = [labels[row] + labels[column] for row, column in cells]
        return in_table(dice, text, codes, [("", " "), (" ", " / "), ("-", " ")])

    return encrypt


def two_symbols(dice: Random, usual: str) -> dict[int, int]:
    symbols = dice.sample(dice.choice(["AB", "01", "xo", "●○", "🐱🐶"]), 2)
    return str.maketrans(usual, "".join(symbols))


def bacon(dice: Random, text: str) -> str:
    symbols = two_symbols(dice, "01")
    codes = [f"{place:05b}".translate(symbols) for place in range(26)]
    return in_table(dice, text, codes, [("", " "), (" ", " / ")])


def morse_in_symbols(dice: Random, text: str) -> str:
    symbols = two_symbols(dice, ".-")
    codes = [MORSE[letter].translate(symbols) for letter in ALPHABET]
    return in_table(dice, text, codes, [(" ", " / "), ("2", "22")])


def in_pairs(text: str) -> str:
    """As Playfair needs it: with no J, and with a filler wherever a pair would be short."""
    pairs = re.findall(r"(.)((?!\1).)?", without_j(letters(text)))
    return in_groups("".join(a + (b or ("Q" if a == "X" else "X")) for a, b in pairs))


def playfair(make_square: Callable[[Random], list[str]]) -> Cipher:
    def encrypt(dice: Random, text: str) -> str:
        square, result = make_square(dice), []
        for first, second in re.findall("(.)(.)", letters(text)):
            (a, b), (c, d) = divmod(square.index(first), 5), divmod(square.index(second), 5)
            if a == c:
                b, d = (b + 1) % 5, (d + 1) % 5
            elif b == d:
                a, c = (a + 1) % 5, (c + 1) % 5
            else:
                b, d = d, b
            result += [square[5 * a + b], square[5 * c + d]]
        return in_groups("".join(result))

    return encrypt


def filled_to(size: int) -> Callable[[str], str]:
    return lambda text: in_groups(letters(text) + "X" * (-len(letters(text)) % size))


def determinant(rows: list[list[int]]) -> int:
    if not rows:
        return 1
    minors = ([row[:at] + row[at + 1 :] for row in rows[1:]] for at in range(len(rows)))
    return sum((1 - at % 2 * 2) * rows[0][at] * determinant(it) for at, it in enumerate(minors))


def hill(size: int) -> Cipher:
    def encrypt(dice: Random, text: str) -> str:
        key = [[0]]
        while determinant(key) % 2 == 0 or determinant(key) % 13 == 0:
            key = [dice.choices(range(26), k=size) for _ in range(size)]
        groups = re.findall("." * size, letters(text))
        sums = (
            sum(factor * (ord(letter) - 65) for factor, letter in zip(row, group, strict=True))
            for group in groups
            for row in key
        )
        return in_groups("".join(ALPHABET[total % 26] for total in sums))

    return encrypt


def published(cipher: Cipher) -> Cipher:
    """In lines of groups of five. The last group is filled with X, or with any letters."""

    def encrypt(dice: Random, text: str) -> str:
        encrypted = letters(cipher(dice, letters(text)))
        padding = dice.choices(dice.choice(["X", ALPHABET]), k=-len(encrypted) % 5)
        lines = textwrap.wrap(in_groups(encrypted + "".join(padding)), 60)
        return dice.choice(["\n", "\r\n"]).join([*lines, ""])

    return encrypt


def bifid(dice: Random, text: str) -> str:
    square = random_square(dice)
    cells = [divmod(square.index(letter), 5) for letter in without_j(letters(text))]
    digits = [row for row, _ in cells] + [column for _, column in cells]
    pairs = zip(digits[::2], digits[1::2], strict=True)
    return in_groups("".join(square[5 * row + column] for row, column in pairs))


def flag(dice: Random, text: str) -> str:
    """A capture-the-flag answer, such as `flag{n0t_s4f3}`."""
    leet = dict(zip("oieast", "013457", strict=True))
    words = "_".join(in_words(text).lower().split())
    body = "".join(leet.get(char, char) if dice.random() < 0.5 else char for char in words)
    return f"flag{{{body}}}"


def shuffled(dice: Random, text: str) -> str:
    return moved(dice, text, lambda place: (dice.randrange(1 << 30), place))


def random_letters(dice: Random, text: str) -> str:
    return shifted(text, dice.choices(range(26), k=len(text)))
