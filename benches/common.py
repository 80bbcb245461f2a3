"""What the benchmarks share: the release binary, timing and reporting."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PARLOR = str(ROOT / "target" / "release" / "parlor")
NOTHING = Path(os.devnull)


def build() -> None:
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)


def seconds(command: Sequence[str], stdin: Path = NOTHING) -> float:
    """The wall time of one run, with its output thrown away."""
    with stdin.open("rb") as source:
        start = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def peak_megabytes(command: Sequence[str], stdin: Path = NOTHING) -> float:
    """Peak resident memory. GNU time measures it, as a child of Python would count Python's."""
    with tempfile.NamedTemporaryFile("r") as report:
        seconds(["/usr/bin/time", "-f", "%M", "-o", report.name, *command], stdin)
        return int(report.read()) * 1024 / 1e6


def medians(runs: int, *contenders: Callable[[], float]) -> list[float]:
    """Takes turns, so that a busy moment on the machine falls on every contender."""
    rounds = [[contender() for contender in contenders] for _ in range(runs)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def row(label: str, *cells: str) -> None:
    print(f"{label:<46}" + "".join(f"{cell:>12}" for cell in cells), flush=True)
