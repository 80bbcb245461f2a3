"""How often `parlor check` is right about programs whose faults are known, and how quickly.

    python3 benches/check.py SET...      the folders under benches/programs, such as `fresh`

A set holds correct programs, and patches named PROGRAM.RULE.patch that each break one rule.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from common import PARLOR, ROOT, build, row

COURSEWORKS = ["nim", "rps", "encrypt"]


@dataclass
class Case:
    name: str
    path: Path
    broken_rule: str | None


def cases(folder: Path, scratch: Path) -> list[Case]:
    found = []
    for program in sorted(path for path in folder.iterdir() if path.suffix != ".patch"):
        found.append(Case(program.name, program, None))
        for patch in sorted(folder.glob(f"{program.stem}.*.patch")):
            patched = scratch / f"{patch.stem}{program.suffix}"
            subprocess.run(["patch", "-s", "-o", patched, program, patch], check=True)
            found.append(Case(patched.name, patched, patch.suffixes[0][1:]))
    return found


def tally(case: Case, rules: list[dict[str, str]], counts: Counter[str], show: bool) -> None:
    for rule in rules:
        is_broken = rule["rule"] == case.broken_rule
        kind = "bug" if is_broken else "correct" if case.broken_rule is None else "other"
        counts[kind] += 1
        counts[f"{kind} {rule['verdict']}"] += 1
        expected = ["fail"] if is_broken else ["pass"] if kind == "correct" else ["pass", "unknown"]
        if show and rule["verdict"] not in expected:
            print(f"  {case.name} {rule['rule']} ({kind}): {rule['verdict']}: {rule['why']}")


def report(label: str, counts: Counter[str], seconds: float) -> None:
    def share(kind: str, verdict: str) -> str:
        return f"{counts[f'{kind} {verdict}']}/{counts[kind]}"

    cells = [("correct", "pass"), ("correct", "fail"), ("bug", "fail"), ("bug", "pass")]
    each = f"{seconds / counts['programs']:.2f}"
    row(label, *(share(*cell) for cell in cells), share("other", "fail"), each)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--only", choices=COURSEWORKS)
    parser.add_argument("--show", action="store_true", help="list each verdict that is not ideal")
    parser.add_argument("--alone", action="store_true", help="check one program at a time")
    parser.add_argument("--parlor", help="a binary to use in place of a fresh release build")
    options = parser.parse_args()
    if not options.parlor:
        build()

    row("", "correct", "correct", "bugs", "bugs", "other rules", "seconds")
    row("", "pass", "fail", "fail", "pass", "fail", "a program")
    for name in options.sets:
        total: Counter[str] = Counter()
        total_seconds = 0.0
        for coursework in [options.only] if options.only else COURSEWORKS:
            with tempfile.TemporaryDirectory() as scratch:
                found = cases(ROOT / "benches" / "programs" / name / coursework, Path(scratch))
                counts: Counter[str] = Counter(programs=len(found))
                start = time.perf_counter()
                for batch in [[case] for case in found] if options.alone else [found]:
                    command = [options.parlor or PARLOR, "--json", "check", coursework]
                    paths = [str(case.path) for case in batch]
                    run = subprocess.run(command + paths, stdout=subprocess.PIPE, cwd=scratch)
                    for case, line in zip(batch, run.stdout.splitlines(), strict=True):
                        tally(case, json.loads(line)["rules"], counts, options.show)
                seconds = time.perf_counter() - start
            report(f"{name} {coursework}", counts, seconds)
            total, total_seconds = total + counts, total_seconds + seconds
        report(f"{name}, all", total, total_seconds)


if __name__ == "__main__":
    main()
