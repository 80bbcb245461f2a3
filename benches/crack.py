"""How often `crack` recovers English that it was not trained on, beside bsdgames' caesar."""

import argparse
import json
import random
import re
import string
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from common import PARLOR, build, medians, row, seconds

FORTUNES = Path("/usr/share/games/fortunes")
# `definitions`, `people` and some others quote The Devil's Dictionary, a training text.
TOPICS = ["education", "humorists", "law", "literature", "science", "sports", "wisdom", "work"]


@dataclass
class Case:
    plain: bytes
    encrypted: bytes
    cipher: str


@dataclass
class Answer:
    right: bool
    confidence: float


def sayings(topics: list[str]) -> list[str]:
    texts = [text for topic in topics for text in (FORTUNES / topic).read_text().split("\n%\n")]
    fresh = [text for text in texts if not re.search(r"Bierce|Devil's Dict|Bible|\d:\d", text)]
    unsigned = [" ".join(re.split(r"\n\s+--", text)[0].split()) for text in fresh]
    return [text for text in unsigned if text.isascii() and text.isprintable()]


def excerpt(dice: random.Random, texts: list[str], pattern: str) -> str:
    """The first match of `pattern` from the start of a random word."""
    while True:
        words = dice.choice(texts).split(" ")
        found = re.match(pattern, " ".join(words[dice.randrange(len(words)) :]))
        if found and found[0][0].isalpha():
            return found[0].strip()


def shifted(plain: str, shifts: list[int]) -> bytes:
    letters, result = 0, []
    for char in plain:
        if char.isalpha():
            base = ord("A" if char.isupper() else "a")
            char = chr(base + (ord(char) - base + shifts[letters % len(shifts)]) % 26)
            letters += 1
        result.append(char)
    return "".join(result).encode()


def caesar(characters: int, dice: random.Random, texts: list[str]) -> Case:
    plain = excerpt(dice, texts, f".{{{characters}}}")
    return Case(plain.encode(), shifted(plain, [dice.randint(1, 25)]), "caesar")


def full_caesar(dice: random.Random, texts: list[str]) -> Case:
    plain, shift = excerpt(dice, texts, "[A-Za-z ,.']{20}"), dice.randint(1, 15)
    pairs = zip(plain, shifted(plain, [shift]), strict=True)
    encrypted = bytes(byte if char.isalpha() else byte + shift for char, byte in pairs)
    return Case(plain.encode(), encrypted, "caesar")


def xor(cipher: str, dice: random.Random, texts: list[str]) -> Case:
    plain = excerpt(dice, texts, ".{20}").encode()
    key = 255 if cipher == "not" else dice.randint(1, 254)
    return Case(plain, bytes(byte ^ key for byte in plain), cipher)


def vigenere(letters: int, keys: range, dice: random.Random, texts: list[str]) -> Case:
    plain = excerpt(dice, texts, f"(?:[^A-Za-z]*[A-Za-z]){{{letters}}}")
    key = [dice.randrange(26) for _ in range(dice.choice(keys))]
    return Case(plain.encode(), shifted(plain, key), "vigenere")


def noise(dice: random.Random) -> Case:
    words = ["".join(dice.choices(string.ascii_lowercase, k=dice.randint(2, 8))) for _ in range(6)]
    return Case(b"", " ".join(words).encode(), "")


def command(case: Case, named: bool) -> str:
    return f"crack --hex {case.encrypted.hex()}" + (f" --cipher {case.cipher}" if named else "")


def crack(cases: list[Case], named: bool) -> list[Answer]:
    lines = "".join(f"{command(case, named)}\n" for case in cases).encode()
    run = [PARLOR, "--no-record", "--json"]
    steps = subprocess.run(run, input=lines, capture_output=True, check=True).stdout.splitlines()
    best = [json.loads(step)["events"][0]["candidates"][0] for step in steps]
    return [
        Answer(found["hex"] == case.plain.hex(), found["confidence"])
        for found, case in zip(best, cases, strict=True)
    ]


def bsdgames(case: Case) -> bool:
    run = subprocess.run(["/usr/games/caesar"], input=case.encrypted, capture_output=True)
    return run.stdout == case.plain


def share(outcomes: list[bool]) -> str:
    return f"{100 * sum(outcomes) / len(outcomes):.1f}%"


def speed(dice: random.Random, texts: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text")
        for characters in [30, 200]:
            path.write_bytes(shifted(excerpt(dice, texts, f".{{{characters}}}"), [3, 1, 4, 1, 5]))
            (time,) = medians(21, partial(seconds, [PARLOR, "crack"], path))
            row(f"start and crack {characters} characters", f"{time * 1e3:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000, help="of each kind (2000)")
    parser.add_argument("--topics", nargs="+", default=TOPICS, help="files of Debian's fortunes")
    arguments = parser.parse_args()
    build()
    dice, texts = random.Random(1), sayings(arguments.topics)
    kinds: list[tuple[str, Callable[[random.Random, list[str]], Case], bool]] = [
        ("Caesar, letters only, 10 characters", partial(caesar, 10), True),
        ("Caesar, letters only, 20 characters", partial(caesar, 20), True),
        ("Vigenère, key of 3 to 8, 30 letters", partial(vigenere, 30, range(3, 9)), False),
        ("Vigenère, key of 3 to 8, 60 letters", partial(vigenere, 60, range(3, 9)), False),
        ("Vigenère, key of 9 to 12, 100 letters", partial(vigenere, 100, range(9, 13)), False),
        ("Caesar, all ASCII, 20 characters", full_caesar, False),
        ("xor, 20 characters", partial(xor, "xor"), False),
        ("not, 20 characters", partial(xor, "not"), False),
    ]
    row("exact recovery", "named", "not named", "bsdgames")
    answers = []
    for label, make, has_peer in kinds:
        cases = [make(dice, texts) for _ in range(arguments.cases)]
        both = [crack(cases, named) for named in [True, False]]
        peer = [share([bsdgames(case) for case in cases])] if has_peer else []
        row(label, *(share([answer.right for answer in way]) for way in both), *peer)
        answers += both[0] + both[1]
    for low, high in [(0.99, 1.0), (0.9, 0.99), (0.5, 0.9)]:
        wrong = [not answer.right for answer in answers if low < answer.confidence <= high]
        row(f"wrong, at a confidence of {low} to {high}", f"{sum(wrong)}/{len(wrong)}")
    babble = crack([noise(dice) for _ in range(arguments.cases)], named=False)
    row("random words given a confidence over 0.5", share([a.confidence > 0.5 for a in babble]))
    speed(dice, texts)


if __name__ == "__main__":
    main()
