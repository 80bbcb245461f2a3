"""The time to check a class, parlor's own memory meanwhile, and `mark`'s waits in a class of 2,000.

The hand-ins are copies of the Python programs in tests/programs, with and without their bugs.
"""

import argparse
import json
import re
import statistics
import subprocess
import tempfile
import time
import zipfile
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from common import PARLOR, ROOT, build, row, seconds

CLASSES = [("nim", 100), ("rps", 100), ("encrypt", 100), ("encrypt", 1000)]
LARGE_CLASS = 2000
ANSWERS = 50


def sources(assignment: str) -> list[bytes]:
    found = []
    for program in sorted((ROOT / "tests" / "programs" / assignment).glob("*.py")):
        found.append(program.read_bytes())
        for patch in sorted(program.parent.glob(f"{program.stem}.*.patch")):
            found.append(subprocess.check_output(["patch", "-s", "-o", "-", program, patch]))
    return found


def download(folder: Path, assignment: str, students: int) -> Path:
    """A zip as Moodle names it."""
    path = folder / "download.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for number, source in zip(range(students), cycle(sources(assignment))):
            archive.writestr(f"Student {number}_{number}_assignsubmission_file/work.py", source)
    return path


def check(binary: str, folder: Path, assignment: str, students: int) -> tuple[float, float]:
    """Seconds and peak megabytes. /proc gives parlor's memory without that of the hand-ins."""
    command = [binary, "check", assignment, "--out", str(folder / "marked")]
    command += ["--class", str(download(folder, assignment, students))]
    start, kilobytes = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as parlor:
        while parlor.returncode is None:
            status = Path(f"/proc/{parlor.pid}/status").read_text()
            if peak := re.search(r"VmHWM:\s*(\d+)", status):
                kilobytes = int(peak[1])
            with suppress(subprocess.TimeoutExpired):
                parlor.wait(0.02)
    taken = time.perf_counter() - start
    assert len(list((folder / "marked").glob("*.md"))) == students
    return taken, kilobytes * 1024 / 1e6


def large_folder(binary: str, folder: Path) -> Path:
    """20 Nim hand-ins are checked, and their findings repeated under 2,000 names in the record."""
    assignment, marked = folder / "nim.toml", folder / "marked"
    built_in = subprocess.check_output([binary, "check", "nim", "--print"], text=True)
    assignment.write_text(built_in + "[by-hand]\nstyle = 6\n")
    command = [binary, "check", str(assignment), "--out", str(marked)]
    subprocess.run([*command, "--class", download(folder, "nim", 20)], capture_output=True)
    record = marked / ".parlor" / "record.jsonl"
    lines = record.read_text().splitlines()[1:]
    found = [entry["found"] for line in lines for entry in json.loads(line) if "found" in entry]
    with record.open("a") as journal:
        for number, finding in zip(range(len(found), LARGE_CLASS), cycle(found)):
            student = {"name": f"Student {number}", "id": str(number), "is_dropped": False}
            entries = [{"student": [number, student]}, {"found": finding | {"student": number}}]
            print(json.dumps(entries), file=journal)
    subprocess.run([binary, "mark", marked], input=b"", capture_output=True, check=True)
    assert len(list(marked.glob("*.md"))) == LARGE_CLASS
    return marked


def sitting(binary: str, marked: Path, answers: int) -> list[float]:
    """The seconds until the first question shows, and from each answer until the next does. By
    then the decision is on the disk, and the sheet and the reports are written."""
    waits, start, pipe = [], time.perf_counter(), subprocess.PIPE
    command = [binary, "mark", str(marked)]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as parlor:
        assert parlor.stdin and parlor.stdout
        for line in ["y"] * answers + ["quit"]:
            assert any(shown.endswith(" left)\n") for shown in parlor.stdout)
            waits.append(time.perf_counter() - start)
            start = time.perf_counter()
            print(line, file=parlor.stdin, flush=True)
        parlor.communicate()
    assert parlor.returncode == 0
    return waits


def mark(binary: str, folder: Path) -> None:
    marked = large_folder(binary, folder)
    row(f"mark, {LARGE_CLASS:,} students", "median", "longest")
    opening = [sitting(binary, marked, 0)[0] for _ in range(9)]
    for label, waits in [("open", opening), ("save", sitting(binary, marked, ANSWERS)[1:])]:
        row(label, *(f"{1000 * wait:.0f} ms" for wait in (statistics.median(waits), max(waits))))

    said = subprocess.run([binary, "mark", marked], input="", capture_output=True, text=True).stdout
    left = re.findall(r"([\d,]+) left", said)[0]
    (folder / "answers").write_text("y\n" * int(left.replace(",", "")))
    piped = seconds([binary, "mark", str(marked)], folder / "answers")
    row(f"the other {left} answers, from a pipe", f"{piped:.1f} s")
    worksheet = folder / "Grades.csv"
    rows = (f"Participant {number},Student {number},,30.00\n" for number in range(LARGE_CLASS))
    worksheet.write_text("Identifier,Full name,Grade,Maximum Grade\n" + "".join(rows))
    filled = seconds([binary, "mark", str(marked), "--gradebook", str(worksheet)])
    row("gradebook and feedback", f"{filled:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parlor", metavar="BINARY", help="in place of a fresh release build")
    parser.add_argument("--earlier", metavar="BINARY", help="another release, for Nim's class")
    parser.add_argument("--only", choices=["check", "mark"])
    arguments = parser.parse_args()
    if not arguments.parlor:
        build()
    binary = arguments.parlor or PARLOR
    if arguments.only != "mark":
        row("check", "time", "memory")
        runs = [(binary, "", *group) for group in CLASSES]
        if arguments.earlier:
            runs.insert(1, (arguments.earlier, ", earlier", *CLASSES[0]))
        for program, whose, assignment, students in runs:
            with tempfile.TemporaryDirectory() as folder:
                taken, megabytes = check(program, Path(folder), assignment, students)
            label = f"{assignment}, {students:,} hand-ins{whose}"
            row(label, f"{taken:.0f} s", f"{megabytes:.1f} MB")
    if arguments.only != "check":
        with tempfile.TemporaryDirectory() as folder:
            mark(binary, Path(folder))


if __name__ == "__main__":
    main()
