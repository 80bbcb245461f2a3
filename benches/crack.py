"""How often `crack` recovers English, and how honestly, beside subbreaker and bsdgames."""

import argparse
import json
import os
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from random import Random

import puzzles as p
from common import PARLOR, build, row
from puzzles import Case, Cipher

# The cipher's name, and a pattern for the excerpts.
SHORT: list[tuple[str, str, str, Cipher]] = [
    ("Caesar, letters only, 10 characters", "caesar", ".{10}", p.caesar),
    ("Caesar, letters only, 20 characters", "caesar", ".{20}", p.caesar),
    ("Vigenère, key of 3 to 8, 30 letters", "vigenere", r"(?:[^a-z]*[a-z]){30}", p.vigenere(3, 8)),
    ("Vigenère, key of 3 to 8, 60 letters", "vigenere", r"(?:[^a-z]*[a-z]){60}", p.vigenere(3, 8)),
    (
        "Vigenère, key of 9 to 12, 100 letters",
        "vigenere",
        r"(?:[^a-z]*[a-z]){100}",
        p.vigenere(9, 12),
    ),
    ("Caesar, all ASCII, 20 characters", "caesar", "[a-z ,.']{20}", p.full_caesar),
    ("xor, 20 characters", "xor", ".{20}", p.xor(1, 1)),
    ("not, 20 characters", "not", ".{20}", p.flipped),
]

# The least and the most letters, and whether they are in groups.
CRYPTOGRAMS = [(70, 130, False), (40, 69, False), (70, 130, True)]

OTHERS: dict[str, Cipher] = {
    "caesar": p.caesar,
    "atbash": p.atbash,
    "affine": p.affine,
    "substitution": p.substitution,
    "rot47": p.rot47,
    "vigenere, key of 2 to 12": p.vigenere(2, 12),
    "vigenere, key of 13 to 30": p.vigenere(13, 30),
    "xor, key of 2 to 12": p.xor(2, 12),
    "reverse": p.reverse,
    "railfence": p.railfence,
    "columnar": p.columnar,
    "block": p.block,
    "base64": p.in_base64,
    "hex": p.in_hex,
    "binary": p.in_binary,
    "decimal": p.in_decimal,
    "a1z26": p.in_a1z26,
    "morse": p.in_morse,
    "base64 of reversed rot13": p.layers(p.rot13, p.reverse, p.in_base64),
    "rot13 of base64 of hex": p.layers(p.in_hex, p.in_base64, p.rot13),
    "reversed substitution": p.layers(p.substitution, p.reverse),
    "columnar of caesar": p.layers(p.caesar, p.columnar),
}

LONG: dict[str, Cipher] = {
    "affine": p.affine,
    "keyword substitution": p.keyword,
    "vigenere, key of 13 to 30": p.vigenere(13, 30),
    "xor, key of 13 to 40": p.xor(13, 40),
    "columnar": p.columnar,
    "block": p.block,
    "reversed vigenere": p.layers(p.vigenere(2, 12), p.reverse),
    "vigenere of columnar": p.layers(p.columnar, p.vigenere(2, 12)),
    "columnar of keyword": p.layers(p.keyword, p.columnar),
}

LACKING: dict[str, Cipher] = {
    "Playfair": p.playfair,
    "autokey": p.autokey,
    "shuffled": p.shuffled,
    "random letters": p.random_letters,
}


@dataclass
class Answer:
    case: Case
    plain: str
    confidence: float
    seconds: float

    def is_exact(self) -> bool:
        return self.plain == self.case.plain

    def has_every_letter(self) -> bool:
        return p.letters(self.plain) == p.letters(self.case.plain)

    def is_mostly_wrong(self) -> bool:
        found, wanted = p.letters(self.plain), p.letters(self.case.plain)
        return 2 * sum(a == b for a, b in zip(found, wanted, strict=False)) < len(wanted)


def crack(case: Case, *flags: str) -> Answer:
    """The time is that of the processor, from the program's start to its end."""
    command = [PARLOR, "--json", "crack", "--hex", case.encrypted.encode("latin-1").hex(), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        assert run.stdout
        candidates = json.load(run.stdout)["events"][0]["candidates"]
        usage = os.wait4(run.pid, 0)[2]
    seconds = usage.ru_utime + usage.ru_stime
    if not candidates:
        return Answer(case, "", 0.0, seconds)
    best = candidates[0]
    return Answer(case, bytes.fromhex(best["hex"]).decode("latin-1"), best["confidence"], seconds)


def bsdgames(case: Case) -> bool:
    run = subprocess.run(["/usr/games/caesar"], input=case.encrypted.encode(), capture_output=True)
    return run.stdout == case.plain.encode()


def subbreaker(cases: list[Case]) -> list[Answer]:
    """With its default effort, told that the text is a substitution, its table loaded."""
    from subbreaker.breaker import Breaker

    with (files("subbreaker") / "quadgram" / "EN.json").open() as table:
        breaker = Breaker(table)
    answers = []
    for case in cases:
        start = time.process_time()
        plain = breaker.break_cipher(case.encrypted).plaintext
        answers.append(Answer(case, plain, 0.0, time.process_time() - start))
    return answers


def share(outcomes: list[bool]) -> str:
    return f"{100 * sum(outcomes) / len(outcomes):.1f}%"


def times(answers: list[Answer]) -> list[str]:
    seconds = [answer.seconds for answer in answers]
    return [f"{statistics.median(seconds) * 1e3:.0f} ms", f"{max(seconds) * 1e3:.0f} ms"]


class Bench:
    def __init__(self, topics: list[str], cases: int, jobs: int) -> None:
        self.texts, self.cases = p.sayings(topics), cases
        self.pool = ThreadPoolExecutor(jobs)
        self.answers: list[Answer] = []

    def crack(self, cases: list[Case], *flags: str) -> list[Answer]:
        answers = list(self.pool.map(lambda case: crack(case, *flags), cases))
        self.answers += answers
        return answers

    def report(self, label: str, answers: list[Answer]) -> None:
        row(label, share([answer.has_every_letter() for answer in answers]), *times(answers))

    def quotations(self, dice: Random, least: int, most: int, count: int) -> list[str]:
        fitting = [text for text in self.texts if least <= len(p.letters(text)) <= most]
        return dice.sample(fitting, min(count, len(fitting)))

    def either_way(self, dice: Random, texts: list[str], cipher: Cipher) -> list[Answer]:
        """Every other text is in groups of five."""
        texts = [p.in_groups(text) if at % 2 else text for at, text in enumerate(texts)]
        return self.crack([Case(text, cipher(dice, text)) for text in texts])

    def cryptograms(self) -> None:
        row("whole quotations, every letter", "right", "median", "slowest")
        for least, most, is_grouped in CRYPTOGRAMS:
            dice = Random(1)
            texts = self.quotations(dice, least, most, self.cases)
            texts = [p.in_groups(text) if is_grouped else text for text in texts]
            answers = self.crack([Case(text, p.substitution(dice, text)) for text in texts])
            spacing = "in groups" if is_grouped else "with spaces"
            self.report(f"substitution {spacing}, {least} to {most} ({len(texts)})", answers)
            sample = answers[: max(self.cases // 50, 1)]
            self.report(f"  the first {len(sample)}", sample)
            self.report("  subbreaker on those", subbreaker([each.case for each in sample]))

    def others(self) -> None:
        row("190 to 250 letters, every letter", "right", "median", "slowest")
        for label, cipher in OTHERS.items():
            dice = Random(label)
            texts = self.quotations(dice, 190, 250, self.cases // 5)
            self.report(label, self.either_way(dice, texts, cipher))

    def long(self) -> None:
        row("dispatches of 20 quotations, every letter", "right", "median", "slowest")
        for label, cipher in LONG.items():
            dice = Random(label)
            count = self.cases // 10
            texts = [p.dispatch(dice, self.quotations(dice, 40, 250, 20)) for _ in range(count)]
            self.report(label, self.crack([Case(text, cipher(dice, text)) for text in texts]))

    def short(self) -> None:
        row("excerpts, every byte", "named", "not named", "median", "bsdgames")
        for label, name, pattern, cipher in SHORT:
            dice = Random(label)
            texts = [p.excerpt(dice, self.texts, f"(?i){pattern}") for _ in range(self.cases)]
            cases = [Case(text, cipher(dice, text)) for text in texts]
            both = [self.crack(cases, "--cipher", name), self.crack(cases)]
            peer = [share([bsdgames(case) for case in cases])] if cipher is p.caesar else []
            shares = [share([answer.is_exact() for answer in answers]) for answers in both]
            row(label, *shares, times(both[1])[0], *peer)

    def lacking(self) -> None:
        row("ciphers that parlor lacks, 20 to 250 letters", "over 0.5", "median", "slowest")
        for label, cipher in LACKING.items():
            dice = Random(label)
            answers = self.either_way(
                dice, self.quotations(dice, 20, 250, self.cases // 10), cipher
            )
            row(label, share([answer.confidence > 0.5 for answer in answers]), *times(answers))

    def honesty(self) -> None:
        row("confidence, over all of the above", "cases", "a letter off", "mostly off")
        for low, high in [(0.99, 1.0), (0.9, 0.99), (0.5, 0.9)]:
            answers = [answer for answer in self.answers if low < answer.confidence <= high]
            inexact = sum(not answer.has_every_letter() for answer in answers)
            wrong = sum(answer.is_mostly_wrong() for answer in answers)
            row(f"{low} to {high}", str(len(answers)), str(inexact), str(wrong))


def main() -> None:
    parts = ["cryptograms", "others", "long", "short", "lacking"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=500, help="in each of the largest rows (500)")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--tuning", action="store_true", help="use the files that were tuned on")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="texts at a time")
    arguments = parser.parse_args()
    if arguments.cases < 20:
        parser.error("--cases must be at least 20")
    build()
    bench = Bench(p.TUNING if arguments.tuning else p.HELD_OUT, arguments.cases, arguments.jobs)
    for part in arguments.parts:
        getattr(bench, part)()
    bench.honesty()


if __name__ == "__main__":
    main()
