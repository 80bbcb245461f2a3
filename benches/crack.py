"""How often `crack` recovers English, and how honestly, beside subbreaker and bsdgames."""

import argparse
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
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
    "ascii-shift": p.ascii_shift,
    "vigenere, key of 2 to 12": p.vigenere(2, 12),
    "vigenere, key of 13 to 30": p.vigenere(13, 30),
    "beaufort, key of 3 to 12": p.beaufort,
    "autokey, key of 3 to 12": p.autokey,
    "xor, key of 2 to 12": p.xor(2, 12),
    "reverse": p.reverse,
    "reverse-words": p.reverse_words,
    "railfence": p.railfence,
    "columnar": p.columnar,
    "block": p.block,
    "base64": p.in_base64,
    "base32": p.in_base32,
    "url": p.in_url,
    "hex": p.in_hex,
    "binary": p.in_binary,
    "decimal": p.in_decimal,
    "a1z26": p.in_a1z26,
    "morse": p.in_morse,
    "morse in other symbols": p.morse_in_symbols,
    "bacon in any two symbols": p.bacon,
    "rot13, then reverse, then base64": p.layers(p.rot13, p.reverse, p.in_base64),
    "hex, then base64, then rot13": p.layers(p.in_hex, p.in_base64, p.rot13),
    "substitution, then reverse": p.layers(p.substitution, p.reverse),
    "caesar, then columnar": p.layers(p.caesar, p.columnar),
    "vigenere, then bacon": p.layers(p.vigenere(2, 12), p.bacon),
}

# The first is what the others are compared with. All get the same texts, which have no J.
ALPHABETS: dict[str, Cipher] = {
    "letters": p.substitution,
    "symbols or emoji": p.in_symbols,
    "numbers": p.in_any_numbers,
    "polybius, random square": p.polybius(p.random_square),
    "polybius, plain square": p.polybius(p.plain_square),
}

# The number of letters, and how a text is prepared for the cipher.
LETTER_GROUPS: list[tuple[str, int, Callable[[str], str], Cipher]] = [
    ("hill, 2 by 2", 200, p.filled_to(2), p.hill(2)),
    ("hill, 3 by 3", 400, p.filled_to(3), p.hill(3)),
    ("playfair, keyword", 300, p.in_pairs, p.playfair(p.keyword_square)),
    ("playfair, random square", 600, p.in_pairs, p.playfair(p.random_square)),
]

LONG: dict[str, Cipher] = {
    "affine": p.affine,
    "keyword substitution": p.keyword,
    "vigenere, key of 13 to 30": p.vigenere(13, 30),
    "xor, key of 13 to 40": p.xor(13, 40),
    "columnar": p.columnar,
    "block": p.block,
    "vigenere, then reverse": p.layers(p.vigenere(2, 12), p.reverse),
    "columnar, then vigenere": p.layers(p.columnar, p.vigenere(2, 12)),
    "keyword substitution, then columnar": p.layers(p.keyword, p.columnar),
}

PUBLISHED: dict[str, Cipher] = {
    "railfence": p.railfence,
    "columnar": p.columnar,
    "vigenere": p.vigenere(2, 12),
}

# How a text is prepared for the cipher.
PARTLY_PLAIN: list[tuple[str, Callable[[str], str], Cipher]] = [
    ("caesar", str, p.caesar),
    ("substitution", str, p.substitution),
    ("vigenere", str, p.vigenere(2, 12)),
    ("railfence", p.in_groups, p.railfence),
    ("columnar", str, p.columnar),
    ("hill", p.filled_to(2), p.hill(2)),
    ("polybius", p.without_j, p.polybius(p.plain_square)),
    ("morse", str, p.in_morse),
    ("base64", str, p.in_base64),
]

# The title is the first words of another quotation, and the remark all of a short one.
SURROUNDINGS = {
    "bare": "{text}",
    "titled": "{title}\n\n{text}\n",
    "signed too": "{title}\n{text}\n\n{author}\n",
    "remark": "{text} [{remark}]",
    "lead-in": "{title}: {text}",
}

# Whether the text is made a flag, and the pattern of its excerpt.
CRIBS: list[tuple[str, bool, str, Cipher]] = [
    ("vigenere, key of 7, 21 letters", False, r"(?:[^a-z]*[a-z]){21}", p.vigenere(7, 7)),
    ("substitution, 30 letters", False, r"(?:[^a-z]*[a-z]){30}[a-z]*", p.substitution),
    ("flag under xor, key of 3", True, r"[a-z ]{18}[a-z]*", p.xor(3, 3)),
]

LACKING: dict[str, Cipher] = {
    "bifid": p.bifid,
    "shuffled letters": p.shuffled,
    "random letters": p.random_letters,
    "random letters in symbols": p.layers(p.random_letters, p.in_symbols),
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
        found, wanted = p.letters(self.plain), p.letters(self.case.plain)
        return found.startswith(wanted) and len(found) - len(wanted) <= self.case.most_padding

    def is_mostly_wrong(self) -> bool:
        found, wanted = p.letters(self.plain), p.letters(self.case.plain)
        return 2 * sum(a == b for a, b in zip(found, wanted, strict=False)) < len(wanted)


def crack(program: str, case: Case, *flags: str) -> Answer:
    """The time is that of the processor, from the program's start to its end."""
    command = [program, "--json", "crack", "--hex", case.encrypted.encode("latin-1").hex(), *flags]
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


def summary(answers: list[Answer]) -> list[str]:
    return [share([answer.has_every_letter() for answer in answers]), *times(answers)]


class Bench:
    def __init__(self, topics: list[str], cases: int, jobs: int, earlier: str | None) -> None:
        self.texts, self.cases, self.earlier = p.sayings(topics), cases, earlier
        self.authors, self.printed = p.authors(topics), p.as_printed(topics)
        self.pool = ThreadPoolExecutor(jobs)
        self.answers: list[Answer] = []

    def crack(self, cases: list[Case], *flags: str) -> list[Answer]:
        answers = list(self.pool.map(lambda case: crack(PARLOR, case, *flags), cases))
        self.answers += answers
        return answers

    def heading(self, title: str) -> None:
        earlier = ["earlier", "median"] if self.earlier else []
        row(title, "cases", "right", "median", "slowest", *earlier)

    def report(self, label: str, cases: list[Case]) -> list[Answer]:
        """The earlier program takes turns with this one, until it has failed the first eight."""
        answers: list[Answer] = []
        earlier: list[Answer] = []
        for start in range(0, len(cases), 8):
            batch = cases[start : start + 8]
            answers += self.crack(batch)
            if self.earlier and (start == 0 or any(it.has_every_letter() for it in earlier)):
                earlier += self.pool.map(partial(crack, self.earlier), batch)
        peer = summary(earlier)[:2] if len(earlier) == len(cases) else ["none of 8"]
        row(label, str(len(cases)), *summary(answers), *(peer if self.earlier else []))
        return answers

    def quotations(self, dice: Random, least: int, most: int, count: int) -> list[str]:
        fitting = [text for text in self.texts if least <= len(p.letters(text)) <= most]
        return dice.sample(fitting, min(count, len(fitting)))

    def either_way(self, dice: Random, texts: list[str], cipher: Cipher) -> list[Case]:
        """Every other text is in groups of five."""
        texts = [p.in_groups(text) if at % 2 else text for at, text in enumerate(texts)]
        return [Case(text, cipher(dice, text)) for text in texts]

    def cryptograms(self) -> None:
        self.heading("whole quotations")
        for least, most, is_grouped in CRYPTOGRAMS:
            dice = Random(1)
            texts = self.quotations(dice, least, most, self.cases)
            texts = [p.in_groups(text) if is_grouped else text for text in texts]
            spacing = "in groups" if is_grouped else "with spaces"
            label = f"substitution {spacing}, {least} to {most}"
            self.report(label, [Case(text, p.substitution(dice, text)) for text in texts])

    def subbreaker(self) -> None:
        """It can take minutes on one short text, so it gets a few of the longer ones."""
        row("70 to 130 letters", "cases", "right", "median", "slowest")
        dice = Random(1)
        texts = self.quotations(dice, 70, 130, self.cases // 10)
        cases = [Case(text, p.substitution(dice, text)) for text in texts]
        row("parlor", str(len(cases)), *summary(self.crack(cases)))
        row("subbreaker", str(len(cases)), *summary(subbreaker(cases)))

    def alphabets(self) -> None:
        self.heading("90 to 110 letters, without punctuation")
        quotations = self.quotations(Random(1), 90, 110, self.cases)
        texts = [p.without_j(p.in_words(text)) for text in quotations]
        for label, cipher in ALPHABETS.items():
            self.report(label, self.either_way(Random(label), texts, cipher))

    def others(self) -> None:
        self.heading("190 to 250 letters")
        for label, cipher in OTHERS.items():
            dice = Random(label)
            texts = self.quotations(dice, 190, 250, self.cases // 4)
            self.report(label, self.either_way(dice, texts, cipher))

    def groups(self) -> None:
        self.heading("ciphers of letter groups")
        for label, length, prepare, cipher in LETTER_GROUPS:
            dice = Random(label)
            texts = [prepare(p.passage(dice, self.texts, length)) for _ in range(self.cases // 4)]
            self.report(f"{label}, {length}", [Case(text, cipher(dice, text)) for text in texts])

    def long(self) -> None:
        self.heading("dispatches of 20 quotations")
        for label, cipher in LONG.items():
            dice = Random(label)
            count = self.cases // 8
            texts = [p.dispatch(dice, self.quotations(dice, 40, 250, 20)) for _ in range(count)]
            self.report(label, [Case(text, cipher(dice, text)) for text in texts])

    def published(self) -> None:
        self.heading("1,000 letters, in padded lines of groups")
        for label, cipher in PUBLISHED.items():
            dice = Random(label)
            texts = [p.passage(dice, self.texts, 1000) for _ in range(self.cases // 5)]
            self.report(label, [Case(text, p.published(cipher)(dice, text), 4) for text in texts])

    def partly_plain(self) -> None:
        """Every letter must be right, in the plain parts too."""
        self.heading(f"90 to 250 letters, under {len(PARTLY_PLAIN)} ciphers")
        rows: dict[str, list[Case]] = {label: [] for label in SURROUNDINGS}
        for name, prepare, cipher in PARTLY_PLAIN:
            dice = Random(name)
            for text in map(prepare, self.quotations(dice, 90, 250, self.cases // 8)):
                encrypted, author = cipher(dice, text), dice.choice(self.authors)
                other, remark = self.quotations(dice, 15, 60, 2)
                title = " ".join(other.split()[: dice.randint(2, 5)])
                for label, form in SURROUNDINGS.items():
                    around = partial(form.format, title=title, author=author, remark=remark)
                    rows[label].append(Case(around(text=text), around(text=encrypted)))
        for label, cases in rows.items():
            self.report(label, cases)
        texts = Random(1).sample([it for it in self.printed if p.letters(it)], self.cases)
        self.report("all plain, as printed, of any length", [Case(text, text) for text in texts])

    def short(self) -> None:
        earlier = ["earlier", "median"] if self.earlier else []
        row("excerpts, every byte", "cases", "named", "not named", "median", *earlier, "bsdgames")
        for label, name, pattern, cipher in SHORT:
            dice = Random(label)
            texts = [p.excerpt(dice, self.texts, f"(?i){pattern}") for _ in range(self.cases // 2)]
            cases = [Case(text, cipher(dice, text)) for text in texts]
            cells = [share([it.is_exact() for it in self.crack(cases, "--cipher", name)])]
            programs = [PARLOR, self.earlier] if self.earlier else [PARLOR]
            turns = [[crack(program, case) for program in programs] for case in cases]
            self.answers += [turn[0] for turn in turns]
            for answers in map(list, zip(*turns, strict=True)):
                cells += [share([answer.is_exact() for answer in answers]), times(answers)[0]]
            peer = [share([bsdgames(case) for case in cases])] if cipher is p.caesar else []
            row(label, str(len(cases)), *cells, *peer)

    def cribs(self) -> None:
        """The crib is `flag{`, or the longest word of a text that is then put in groups."""
        row("excerpts, every byte", "cases", "no crib", "crib", "median", "slowest")
        for label, is_flag, pattern, cipher in CRIBS:
            dice = Random(label)
            texts = [p.excerpt(dice, self.texts, f"(?i){pattern}") for _ in range(self.cases // 5)]
            cribs = ["flag{" if is_flag else max(p.in_words(it).split(), key=len) for it in texts]
            texts = [p.flag(dice, text) if is_flag else p.in_groups(text) for text in texts]
            cases = [Case(text, cipher(dice, text)) for text in texts]
            pairs = zip(cases, cribs, strict=True)
            both = [self.crack(cases), [self.crack([it], "--crib", crib)[0] for it, crib in pairs]]
            shares = [share([answer.is_exact() for answer in answers]) for answers in both]
            row(label, str(len(cases)), *shares, *times(both[1]))

    def lacking(self) -> None:
        row("texts with no answer, 20 to 250 letters", "cases", "over 0.5", "median", "slowest")
        for label, cipher in LACKING.items():
            dice = Random(label)
            texts = self.quotations(dice, 20, 250, self.cases // 8)
            answers = self.crack(self.either_way(dice, texts, cipher))
            sure = share([answer.confidence > 0.5 for answer in answers])
            row(label, str(len(answers)), sure, *times(answers))

    def honesty(self) -> None:
        row("confidence, over all of the above", "cases", "a letter off", "mostly off")
        for low, high in [(0.99, 1.0), (0.9, 0.99), (0.5, 0.9)]:
            answers = [answer for answer in self.answers if low < answer.confidence <= high]
            inexact = sum(not answer.has_every_letter() for answer in answers)
            wrong = sum(answer.is_mostly_wrong() for answer in answers)
            row(f"{low} to {high}", str(len(answers)), str(inexact), str(wrong))


def main() -> None:
    parts = "cryptograms alphabets others groups long published partly_plain short cribs lacking"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=200, help="in each of the largest rows (200)")
    parser.add_argument("--parts", nargs="+", choices=[*parts.split(), "subbreaker"])
    parser.add_argument("--tuning", action="store_true", help="use the files that were tuned on")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="texts at a time")
    parser.add_argument("--earlier", metavar="PROGRAM", help="another parlor to compare with")
    arguments = parser.parse_args()
    if arguments.cases < 20:
        parser.error("--cases must be at least 20")
    build()
    topics = p.TUNING if arguments.tuning else p.HELD_OUT
    bench = Bench(topics, arguments.cases, arguments.jobs, arguments.earlier)
    for part in arguments.parts or parts.split():
        getattr(bench, part)()
    bench.honesty()


if __name__ == "__main__":
    main()
