"""The byte filters on 256 MiB, beside GNU tr doing the same mapping, and beside cat."""

import hashlib
import random
import string
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from common import PARLOR, build, medians, peak_megabytes, row, seconds

MEBIBYTES = 256


def caesar(byte: int) -> int:
    return {ord("Z"): ord("A"), ord("z"): ord("a"), 127: 0}.get(byte, byte + (byte < 128))


def tr(mapping: list[int]) -> list[str]:
    return ["tr", "\\000-\\377", "".join(f"\\{byte:03o}" for byte in mapping)]


def digest(command: list[str], stdin: Path) -> bytes:
    with stdin.open("rb") as source:
        output = subprocess.run(command, stdin=source, capture_output=True, check=True).stdout
    return hashlib.sha256(output).digest()


def main() -> None:
    build()
    # With no `@` in the text, caesar has to watch all of it for a reason to warn.
    alphabet = (string.ascii_letters + string.digits + "     .,\n").encode()
    block = bytes(random.Random(1).choices(alphabet, k=1 << 20))
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder, "text")
        text.write_bytes(block * MEBIBYTES)
        row("", "parlor", "tr", "cat", "tr/parlor", "parlor/cat", "memory")
        for cipher, peer in [
            ("caesar", tr([caesar(byte) for byte in range(256)])),
            ("not", tr([255 - byte for byte in range(256)])),
        ]:
            ours = [PARLOR, "encrypt", cipher]
            if digest(ours, text) != digest(peer, text):
                raise SystemExit(f"{cipher}: parlor and tr disagree")
            times = medians(21, *(partial(seconds, run, text) for run in [ours, peer, ["cat"]]))
            row(
                cipher,
                *(f"{time * 1e3:.1f} ms" for time in times),
                f"{times[1] / times[0]:.1f}",
                f"{times[0] / times[2]:.2f}",
                f"{peak_megabytes(ours, text):.1f} MB",
            )


if __name__ == "__main__":
    main()
