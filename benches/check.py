"""How often `parlor check` is right about programs whose faults are known, and how quickly.

    python3 benches/check.py FOLDER

FOLDER has a folder for each program, which holds `handin/`, its `assignment.toml`, and
`labels.json`: {"rules": {RULE: {"truth": "holds" or "broken", "why": SENTENCE}}}.

With --made-up, each program's narration is first put into made-up words. That is every text in a
statement that prints, unless the program then reads a reply. The gestures keep their names.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from common import PARLOR, build, row

VERDICTS = ["pass", "fail", "unknown"]
CORES = os.cpu_count() or 1

Rules = list[dict[str, Any]]

SOURCES = {".py", ".c", ".cpp", ".cc", ".h", ".java"}
PRINTS = re.compile(r"\b(?:print|printf|println|puts|cout)\b")
READS = re.compile(r"input\s*\(|scanf|gets\s*\(|getch|getline|\bcin\b|\.next|\.read")
TEXT = re.compile(r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.){3,}' """, re.VERBOSE)
# A format or an escape is matched whole, so that no word is found in it.
WORD = re.compile(r"\{[^}]*\}|%[-\d.]*l?[a-z]|\\(?:033|x1b)\[[\d;]*\w|\\.|([A-Za-z]{2,})")
KEPT = re.compile(r"rock|paper|sciss?ors?", re.IGNORECASE)
SYLLABLES = ["zu", "vek", "qi", "blo", "ja", "gru", "oxa", "fep", "yul", "dwi", "kra", "umo"]


def made_up_word(found: re.Match[str]) -> str:
    if not found[1] or KEPT.fullmatch(found[1]):
        return found[0]
    return "".join(random.Random(found[1].lower()).choices(SYLLABLES, k=3))


def made_up_narration(source: str) -> str:
    lines, asks = source.split("\n"), False
    # Upwards, as all the lines that print just before a read are its prompt or its menu.
    for at in reversed(range(len(lines))):
        if READS.search(lines[at]):
            asks = True
        elif not PRINTS.search(lines[at]):
            asks = asks and not re.search(r"[{}]|\b(?:if|else|while|for|def)\b", lines[at])
        elif not asks:
            lines[at] = TEXT.sub(lambda text: WORD.sub(made_up_word, text[0]), lines[at])
    return "\n".join(lines)


def with_made_up_narration(program: Path, folder: Path) -> Path:
    copy = Path(shutil.copytree(program, folder / program.name))
    for path in (copy / "handin").rglob("*"):
        if path.suffix.lower() in SOURCES:
            path.write_bytes(made_up_narration(path.read_text("latin-1")).encode("latin-1"))
    return copy


def labels_of(program: Path) -> dict[str, dict[str, str]]:
    return dict(json.loads((program / "labels.json").read_text())["rules"])


def check_all(parlor: str, programs: list[Path]) -> tuple[list[Rules], float]:
    """As many at once as in a class. Gives each program's rules, and the seconds for each."""

    def check(program: Path) -> Rules:
        command = [parlor, "--json", "check", "assignment.toml", "handin"]
        run = subprocess.run(command, cwd=program, stdout=subprocess.PIPE)
        if not run.stdout:
            refused = {"verdict": "unknown", "why": "The assignment was refused."}
            return [{"rule": rule} | refused for rule in labels_of(program)]
        return list(json.loads(run.stdout)["rules"])

    start = time.perf_counter()
    with ThreadPoolExecutor(2 * CORES) as pool:
        results = list(pool.map(check, programs))
    return results, (time.perf_counter() - start) / len(programs)


def report(programs: list[Path], results: list[Rules], show: bool) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for program, rules in zip(programs, results, strict=True):
        labels = labels_of(program)
        for rule in rules:
            label = labels[rule["rule"]]
            counts[label["truth"], rule["verdict"]] += 1
            if show and rule["verdict"] != ("pass" if label["truth"] == "holds" else "fail"):
                print(program.name, rule["rule"], label["truth"], rule["verdict"], rule["why"])
    row("", "rules", *VERDICTS)
    for truth in ["holds", "broken"]:
        found = [counts[truth, verdict] for verdict in VERDICTS]
        shares = [f"{number} ({number / max(1, sum(found)):.0%})" for number in found]
        row(f"the rule {truth}", str(sum(found)), *shares)


def report_changes(parlor: str, programs: list[Path], first: list[Rules]) -> None:
    """Checks everything twice more, the second time with every core kept busy twice over."""
    second, _ = check_all(parlor, programs)
    spin = [sys.executable, "-c", "while True: pass"]
    load = [subprocess.Popen(spin) for _ in range(2 * CORES)]
    try:
        third, _ = check_all(parlor, programs)
    finally:
        for process in load:
            process.kill()
    changed = 0
    for program, *runs in zip(programs, first, second, third, strict=True):
        for rules in zip(*runs, strict=True):
            if len({rule["verdict"] for rule in rules}) > 1:
                changed += 1
                print(program.name, rules[0]["rule"], *(rule["why"] for rule in rules), sep="\n  ")
    row("verdicts that changed over three runs", str(changed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="*", help="a pattern for the programs' folders")
    parser.add_argument("--show", action="store_true", help="list each verdict that is not ideal")
    parser.add_argument("--repeat", action="store_true", help="see whether any verdict changes")
    parser.add_argument("--made-up", action="store_true", help="make up each one's narration")
    parser.add_argument("--parlor", help="a binary to use in place of a fresh release build")
    options = parser.parse_args()
    if not options.parlor:
        build()
    parlor = options.parlor or PARLOR

    programs = sorted(path.parent for path in options.folder.glob(f"{options.only}/labels.json"))
    with tempfile.TemporaryDirectory() as folder:
        if options.made_up:
            programs = [with_made_up_narration(program, Path(folder)) for program in programs]
        results, seconds = check_all(parlor, programs)
        report(programs, results, options.show)
        row(f"seconds for each of {len(programs)} programs", f"{seconds:.2f}")
        if options.repeat:
            report_changes(parlor, programs, results)


if __name__ == "__main__":
    main()
