"""Puzzles for `crack`, made from Debian's `fortunes` by ciphers that are written anew here."""

import base64
import codecs
import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

FORTUNES = Path("/usr/share/games/fortunes")
HELD_OUT = ["education", "humorists", "law", "literature", "science", "sports", "wisdom", "work"]
TUNING = ["art", "food", "kids", "love", "medicine", "people", "platitudes", "politics"]

ALPHABET = string.ascii_lowercase
NAMES = "Zhukov Caratacus Krakow Nguyen Xavier Wyndham Tirpitz Jodie Quebec Schmidt".split()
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


def sayings(topics: list[str]) -> list[str]:
    texts = [text for topic in topics for text in (FORTUNES / topic).read_text().split("\n%\n")]
    unsigned = [" ".join(re.split(r"\n\s+--", text)[0].split()) for text in texts]
    return [text for text in unsigned if text and text.isascii() and text.isprintable()]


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


def playfair(dice: Random, text: str) -> str:
    square = dice.sample(ALPHABET.upper().replace("J", ""), 25)
    result = []
    for first, _, second in re.findall(r"(.)((?!\1)(.))?", letters(text).replace("J", "I")):
        second = second or ("Q" if first == "X" else "X")
        (a, b), (c, d) = divmod(square.index(first), 5), divmod(square.index(second), 5)
        if a == c:
            b, d = (b + 1) % 5, (d + 1) % 5
        elif b == d:
            a, c = (a + 1) % 5, (c + 1) % 5
        else:
            b, d = d, b
        result += [square[5 * a + b], square[5 * c + d]]
    return in_groups("".join(result))


def autokey(dice: Random, text: str) -> str:
    primer = dice.choices(range(26), k=dice.randint(3, 8))
    return shifted(text, primer + [ord(letter) - 65 for letter in letters(text)])


def shuffled(dice: Random, text: str) -> str:
    return moved(dice, text, lambda place: (dice.randrange(1 << 30), place))


def random_letters(dice: Random, text: str) -> str:
    return shifted(text, dice.choices(range(26), k=len(text)))
