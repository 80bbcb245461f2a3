"""The shell's speed and memory beside the sqlite3 shell, and the slowest steps of Nim."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from common import PARLOR, build, medians, peak_megabytes, row, seconds

SQLITE = ["sqlite3", ":memory:"]


def script(folder: Path, line: str, times: int) -> Path:
    path = folder / f"{line.split()[0]}-{times}.txt"
    path.write_text(f"{line}\n" * times)
    return path


def recording(transcript: Path) -> list[str]:
    transcript.unlink(missing_ok=True)
    return [PARLOR, "--record", str(transcript)]


def record(commands: Path, transcript: Path) -> float:
    return seconds(recording(transcript), commands)


def beside_sqlite(folder: Path) -> None:
    row("", "parlor", "sqlite3")
    rounds, selects = script(folder, "rps r p", 200_000), script(folder, "select 1;", 200_000)
    piped = medians(
        11, partial(record, rounds, folder / "piped.json"), partial(seconds, SQLITE, selects)
    )
    row("200,000 piped lines, parlor recording", *(f"{time:.3f} s" for time in piped))
    started = medians(
        500, partial(seconds, [PARLOR, "rps", "r", "p"]), partial(seconds, [*SQLITE, "select 1;"])
    )
    row("one command, start to end", *(f"{time * 1e3:.2f} ms" for time in started))


def mean_of_ten(run: Callable[[], float]) -> float:
    """Ten short runs meet as much of the machine's noise as one that is ten times as long."""
    return sum(run() for _ in range(10)) / 10


def growth(folder: Path) -> None:
    sizes = [100_000, 1_000_000]
    row("", *(f"{size:,}" for size in sizes), "ratio")
    jobs = [(script(folder, "rps r p", size), folder / f"{size}.json") for size in sizes]
    replays = [[PARLOR, "replay", str(transcript)] for _, transcript in jobs]
    for label, (short, long) in [
        ("recording", [partial(record, *job) for job in jobs]),
        ("replaying", [partial(seconds, replay) for replay in replays]),
    ]:
        small, large = medians(7, partial(mean_of_ten, short), long)
        row(f"{label}, time", f"{small:.3f} s", f"{large:.3f} s", f"{large / small:.1f}")
    peaks = [peak_megabytes(recording(transcript), commands) for commands, transcript in jobs]
    row("recording, memory", *(f"{peak:.1f} MB" for peak in peaks))
    row("replaying, memory", *(f"{peak_megabytes(replay):.1f} MB" for replay in replays))


def slowest_hint(folder: Path) -> None:
    commands = folder / "hint.txt"
    players = "--player a --player b"
    commands.write_text(f"new nim {players} --stones 10000 --max-take 100 --bot expert\nhint\n")
    (time,) = medians(21, partial(seconds, [PARLOR, "--no-record"], commands))
    row("start, new nim and hint at the limits", f"{time * 1e3:.1f} ms")


def step_times(lines: list[str]) -> list[float]:
    """The time from sending each line to having its answer."""
    command = [PARLOR, "--no-record", "--json", "--seed", "1"]
    times = []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as parlor:
        assert parlor.stdin and parlor.stdout
        for line in lines:
            start = perf_counter()
            print(line, file=parlor.stdin)
            answer = parlor.stdout.readline()
            times.append(perf_counter() - start)
            assert "error" not in json.loads(answer), answer
    return times


def heaps_at_the_limits(_: Path) -> None:
    """Equal heaps in pairs are lost, which is where the expert has the most to weigh."""
    row("heaps: the slowest of 10, median of 5 runs", "new nim", "hint", "move")
    full = ",".join(["10000"] * 10)
    scattered = ",".join(str(take * take + take) for take in range(1, 100))
    for label, flags in [
        ("10 of 10,000, any", full),
        ("10 of 10,000, any, misère", f"{full} --misere"),
        ("10 of 10,000, half", f"{full} --takes half"),
        ("10 of 10,000, squares", f"{full} --takes squares"),
        ("10 of 10,000, 99 scattered takes", f"{full} --takes {scattered}"),
        ("10 of 10,000, 2500-5000", f"{full} --takes 2500-5000"),
        ("999,999, squares, misère", "999,999 --takes squares --misere"),
    ]:
        # The first line only waits for the program to start.
        lines = ["score", f"new nim --player a --heaps {flags}", *["hint", "take expert"] * 10]
        runs = [step_times(lines) for _ in range(5)]
        steps = [median(column) for column in zip(*runs, strict=True)]
        slowest = [steps[1], max(steps[2::2]), max(steps[3::2])]
        row(label, *(f"{step * 1e3:.1f} ms" for step in slowest))


def resuming(folder: Path) -> None:
    commands, transcript = folder / "arena.txt", folder / "arena.json"
    commands.write_text("rps r\narena rps shark markov --rounds 200000\n")
    resume = [PARLOR, "--no-record", "resume", str(transcript)]
    times = medians(5, partial(record, commands, transcript), partial(seconds, resume))
    row("a long arena: playing, resuming", *(f"{time * 1e3:.1f} ms" for time in times))


def main() -> None:
    build()
    with tempfile.TemporaryDirectory() as folder:
        for benchmark in [beside_sqlite, growth, resuming, slowest_hint, heaps_at_the_limits]:
            benchmark(Path(folder))
            print()


if __name__ == "__main__":
    main()
