"""How many of the National Cipher Challenge's published puzzles `crack` solves, as they stand."""

import argparse
import os
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from common import row
from crack import Answer, crack, share, times
from puzzles import Case, letters

RUN = 8


def puzzles(archive: Path, parity: int) -> list[Case]:
    """Those of the odd or the even years that have both of their texts."""
    cases = []
    for encrypted in sorted(archive.rglob("ciphertext.txt")):
        plain = encrypted.with_name("plaintext.txt")
        year = re.search(r"20\d\d", str(encrypted.relative_to(archive)))
        if year and int(year[0]) % 2 == parity and plain.exists():
            texts = [path.read_bytes().decode("latin-1") for path in (plain, encrypted)]
            cases.append(Case(plain=texts[0], encrypted=texts[1]))
    return cases


def is_solved(answer: Answer) -> bool:
    """The archive's plain texts have slips and headings of their own, so a tenth may differ."""
    found, wanted = letters(answer.plain), letters(answer.case.plain)
    runs = [wanted[at : at + RUN] in found for at in range(len(wanted) - RUN + 1)]
    return bool(runs) and sum(runs) >= 0.9 * len(runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="has YEAR/*/ciphertext.txt and plaintext.txt")
    parser.add_argument("programs", nargs="+", metavar="program", help="a parlor to measure")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="texts at a time")
    arguments = parser.parse_args()
    years = {"odd years, tuned on": 1, "even years": 0}
    halves = {label: puzzles(arguments.archive, parity) for label, parity in years.items()}
    if not all(halves.values()):
        parser.error(f"{arguments.archive} lacks puzzles of odd or of even years")
    for label, cases in halves.items():
        row(label, "cases", "solved", "median", "slowest")
        for program in arguments.programs:
            with ThreadPoolExecutor(arguments.jobs) as pool:
                answers = list(pool.map(partial(crack, program), cases))
            solved = share([is_solved(answer) for answer in answers])
            row(program, str(len(cases)), solved, *times(answers))


if __name__ == "__main__":
    main()
