"""The shark beside greenberg: against the 43 RoShamBo bots, against people, and for speed.

The shark was tuned on every other bot in alphabetical order and on every other
line of the people's file, each starting with the first, and on seeds below 1,000,000.
"""

import argparse
import ctypes
import json
import random
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

import pyspiel

from common import PARLOR, build, medians, peak_megabytes, row, seconds

THROWS = 1000
FIRST_SEED = 1_000_000
GESTURES = ["rock", "paper", "scissors"]
PLAYERS = ["shark", "greenberg"]
GAME = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})")
BOTS = sorted(pyspiel.roshambo_bot_names())


def payoff(mine: int, theirs: int) -> int:
    return [0, 1, -1][(mine - theirs) % 3]


def seed_bots(seed: int) -> None:
    ctypes.CDLL(None).srandom(seed)


def shark(seed: int) -> list[str]:
    return [PARLOR, "--seed", str(seed), "--no-record", "--json"]


def sharks_throw(step: bytes) -> int:
    return GESTURES.index(json.loads(step)["events"][0]["gestures"][1])


def shark_match(opponent: str, seed: int) -> int:
    seed_bots(seed)
    bot, state, lead = pyspiel.make_roshambo_bot(0, opponent), GAME.new_initial_state(), 0
    with subprocess.Popen(shark(seed), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parlor:
        assert parlor.stdin and parlor.stdout
        for _ in range(THROWS):
            theirs = bot.step(state)
            parlor.stdin.write(f"rps {GESTURES[theirs]}\n".encode())
            parlor.stdin.flush()
            mine = sharks_throw(parlor.stdout.readline())
            state.apply_actions([theirs, mine])
            lead += payoff(mine, theirs)
    return lead


def greenberg_match(opponent: str, seed: int) -> int:
    seed_bots(seed)
    bots = [pyspiel.make_roshambo_bot(0, opponent), pyspiel.make_roshambo_bot(1, "greenberg")]
    state, lead = GAME.new_initial_state(), 0
    for _ in range(THROWS):
        theirs, mine = (bot.step(state) for bot in bots)
        state.apply_actions([theirs, mine])
        lead += payoff(mine, theirs)
    return lead


def results(player: str, matches: int, opponent: str) -> list[int]:
    play = shark_match if player == "shark" else greenberg_match
    first = FIRST_SEED + BOTS.index(opponent) * matches
    return [play(opponent, seed) for seed in range(first, first + matches)]


def against_bots(matches: int) -> None:
    with ProcessPoolExecutor() as pool:
        tables = [list(pool.map(partial(results, player, matches), BOTS)) for player in PLAYERS]
    means = [[fmean(leads) for leads in table] for table in tables]
    for index, bot in enumerate(BOTS):
        row(f"  {bot}", *(f"{mean[index]:.1f}" for mean in means))
    row("return, all 43 bots", *(f"{fmean(mean):.1f}" for mean in means))
    errors = [stdev(map(fmean, zip(*table, strict=True))) / matches**0.5 for table in tables]
    row("  its standard error", *(f"{error:.1f}" for error in errors))
    row("return, the 22 tuned on", *(f"{fmean(mean[0::2]):.1f}" for mean in means))
    row("return, the other 21", *(f"{fmean(mean[1::2]):.1f}" for mean in means))
    row("worst opponent", *(f"{min(mean):.1f}" for mean in means))
    row("aggregate", *(f"{fmean(mean) + min(mean):.1f}" for mean in means))


def replies(player: str, throws: list[int], seed: int) -> list[int]:
    """The player's throws against a recorded person, who cannot react to them."""
    if player == "shark":
        lines = "".join(f"rps {GESTURES[throw]}\n" for throw in throws).encode()
        steps = subprocess.run(shark(seed), input=lines, capture_output=True, check=True).stdout
        return [sharks_throw(step) for step in steps.splitlines()]
    seed_bots(seed)
    bot, state, mine = pyspiel.make_roshambo_bot(1, player), GAME.new_initial_state(), []
    for theirs in throws:
        mine.append(bot.step(state))
        state.apply_actions([theirs, mine[-1]])
    return mine


def against_people(path: Path, repeats: int) -> None:
    lines = [line.split() for line in path.read_text(encoding="utf-8-sig").lower().splitlines()]
    people = [["rps".index(letter) for letter in words[0]] for words in lines if words]

    def mean_lead(player: str, index: int) -> float:
        seeds = range(FIRST_SEED + index * repeats, FIRST_SEED + (index + 1) * repeats)
        throws = people[index]
        return fmean(sum(map(payoff, replies(player, throws, seed), throws)) for seed in seeds)

    leads = [[mean_lead(player, index) for index in range(len(people))] for player in PLAYERS]
    for label, part in [
        ("all", slice(None)),
        ("the half tuned on", slice(0, None, 2)),
        ("the other half", slice(1, None, 2)),
    ]:
        throws = sum(map(len, people[part]))
        row(f"people, {label}", *(f"{sum(lead[part]) / throws:.3f}" for lead in leads))


def speed() -> None:
    dice = random.Random(1)
    throws = [dice.randrange(3) for _ in range(1_000_000)]

    def in_process(bot: str) -> float:
        start = time.perf_counter()
        replies(bot, throws[:THROWS], FIRST_SEED)
        return time.perf_counter() - start

    with tempfile.TemporaryDirectory() as folder:
        scripts = {size: Path(folder, str(size)) for size in [0, THROWS, 1_000_000]}
        for size, path in scripts.items():
            path.write_text("".join(f"rps {GESTURES[throw]}\n" for throw in throws[:size]))
        run = partial(seconds, shark(FIRST_SEED))
        # Neither is charged for its harness: parlor's start, or Python's calls to a trivial bot.
        short, start, peer, calls = medians(
            21,
            partial(run, scripts[THROWS]),
            partial(run, scripts[0]),
            partial(in_process, "greenberg"),
            partial(in_process, "rockbot"),
        )
        micros = [(short - start) * 1e6 / THROWS, (peer - calls) * 1e6 / THROWS]
        row("time a throw, 1,000 rounds", *(f"{micro:.1f} µs" for micro in micros))
        row("time a throw, 1,000,000 rounds", f"{run(scripts[1_000_000]) - start:.1f} µs")
        for size in [THROWS, 1_000_000]:
            peak = peak_megabytes(shark(FIRST_SEED), scripts[size])
            row(f"memory, {size:,} rounds", f"{peak:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", type=Path, help="a game a line, starting with a word of r, p, s")
    parser.add_argument("--matches", type=int, default=100, help="against each bot (100)")
    arguments = parser.parse_args()
    build()
    row("", *PLAYERS)
    against_people(arguments.people, repeats=5)
    speed()
    against_bots(arguments.matches)


if __name__ == "__main__":
    main()
