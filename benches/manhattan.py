#!/usr/bin/env python3
"""Times `manhattan` against `wc -l`, and on cities of many shapes.

It needs GNU time, 500 MB of disk, and under two minutes once the programs are built. Every answer is checked, and a
wrong one ends the script with exit code 1.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from harness import PROJECT, build, duration, print_heading, print_row, require, run


@dataclass(frozen=True)
class City:
    rows: int = 4000
    cols: int = 4000
    weights: str = "0-99"
    form: str = "crossings"
    crlf: bool = False


FIRST = City()
# Each has a name, a city, and whether only the total is asked for.
OTHERS = [
    ("four times as many crossings", City(8000, 8000), False),
    ("CRLF", City(crlf=True), False),
    ("weights of one digit", City(weights="0-9"), False),
    ("weights of nine digits", City(weights="100000000-999999999"), False),
    ("weights from -99 to 99", City(weights="-99-99"), False),
    ("weights from -9999 to 9999", City(weights="-9999-9999"), False),
    ("the Rosalind form", City(form="rosalind"), False),
    ("the matrices form", City(form="matrices"), False),
    ("4,000,000 rows of 4, `--total`", City(4_000_000, 4), True),
    ("4 rows of 4,000,000, `--total`", City(4, 4_000_000), True),
]


def race(*commands: Sequence[str], rounds: int) -> list[float]:
    """The median seconds of each command. The commands take turns, so that noise hits all of them alike."""

    def once(command: Sequence[str]) -> float:
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    laps = [[once(command) for command in commands] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*laps, strict=True)]


def peak_memory(command: Sequence[str], stdin: IO[bytes] | None = None) -> tuple[str, str]:
    """The most memory that `command` holds at any time, and its output."""
    timed = ["/usr/bin/time", "--format=%M", *command]
    done = subprocess.run(timed, stdin=stdin, capture_output=True, text=True, check=True)
    return f"{int(done.stderr) / 1024:.0f} MiB", done.stdout


def build_portable() -> str:
    """Builds the program without vector instructions, and returns its path."""
    target = PROJECT / "target/portable"
    command = ["cargo", "build", "--quiet", "--release", "--bin", "manhattan", "--target-dir", str(target)]
    subprocess.run(command, cwd=PROJECT, env={**os.environ, "ROOSTER_PORTABLE": "1"}, check=True)
    return str(target / "release/manhattan")


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.program = build("manhattan")
        self.textbook = self.compile(PROJECT / "cases/solutions/manhattan/accepted/textbook.rs")
        self.answers: dict[City, str] = {}

    def compile(self, source: Path) -> str:
        binary = self.folder / source.stem
        subprocess.run(["rustc", "-O", "-o", binary, source], check=True)
        return str(binary)

    def gen(self, city: City) -> list[str]:
        size = [str(city.rows), str(city.cols)]
        return [self.program, "gen", *size, "--weights", city.weights, "--format", city.form, "--seed", "1"]

    def write(self, city: City, name: str) -> str:
        path = self.folder / name
        with path.open("wb") as file:
            subprocess.run(self.gen(city), stdout=file, check=True)
        if city.crlf:
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        # Otherwise the kernel would write the file to disk in the middle of a race.
        os.sync()
        return str(path)

    def textbook_answer(self, city: City) -> str:
        """The textbook solution reads only crossings, but a seed gives the same city in every form."""
        city = replace(city, form="crossings", crlf=False)
        if city not in self.answers:
            with subprocess.Popen(self.gen(city), stdout=subprocess.PIPE) as gen:
                self.answers[city] = subprocess.check_output([self.textbook], stdin=gen.stdout, text=True)
        return self.answers[city]


def against_peers(bench: Bench, first: str) -> None:
    ours = [bench.program, first]
    piped = ["sh", "-c", 'cat "$1" | "$0"', bench.program, first]
    portable = [build_portable(), first]
    wc = ["wc", "-l", first]
    one_core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    for command in ours, piped, portable, [*one_core, *ours]:
        require(run(command).stdout == bench.textbook_answer(FIRST), " ".join(command))

    print_heading("4000x4000 with weights 0-99", "Work", "`manhattan`", "Peer", "Its time", "Ratio")
    for name, command, peer_name, peer in [
        ("**from a file**", ours, "`wc -l`", wc),
        ("from a file, on one core", [*one_core, *ours], "`wc -l`", [*one_core, *wc]),
        ("through a pipe", piped, r"`cat FILE \| wc -l`", ["sh", "-c", 'cat "$0" | wc -l', first]),
        ("with AVX2", ours, "a build without it", portable),
    ]:
        mine, theirs = race(command, peer, rounds=15)
        print_row(name, duration(mine), peer_name, duration(theirs), f"{mine / theirs:.2g}")


def other_cities(bench: Bench, first: str) -> None:
    def megabytes(path: str) -> float:
        return os.path.getsize(path) / 1e6

    print_heading("Other cities", "City", "File", "Memory", "Time per byte, against the first")
    memory, _ = peak_memory([bench.program, first])
    print_row("4000x4000, weights 0-99", f"{megabytes(first):.0f} MB", memory, "1.0")
    for name, city, total_only in OTHERS:
        path = bench.write(city, "other")
        command = [bench.program, "--total", path] if total_only else [bench.program, path]
        expected = bench.textbook_answer(city)
        memory, answer = peak_memory(command)
        require(answer == (expected.partition("\n")[0] + "\n" if total_only else expected), name)
        mine, theirs = race(command, [bench.program, first], rounds=5)
        ratio = (mine / megabytes(path)) / (theirs / megabytes(first))
        print_row(name, f"{megabytes(path):.0f} MB", memory, f"{ratio:.1f}")


def other_work(bench: Bench, first: str) -> None:
    print_heading("Other work", "Work", "Result")

    tiny = City(5, 5)
    command = [bench.program, bench.write(tiny, "other")]
    require(run(command).stdout == bench.textbook_answer(tiny), "5x5")
    (bench.folder / "empty.rs").write_text("fn main() {}\n")
    mine, empty = race(command, [bench.compile(bench.folder / "empty.rs")], rounds=500)
    print_row("a 5x5 city", f"{duration(mine)}, where an empty Rust program takes {duration(empty)}")

    ran = run([bench.program, "validate", first])
    require(ran.code == 0, f"validate: {ran.stderr}")
    print_row("`validate` on the first city", duration(ran.seconds))

    # This city is too large for the textbook solution. But all its routes tie, so the answer is known.
    rows, cols = 100, 10_000_000
    with subprocess.Popen(bench.gen(City(rows, cols, weights="7")), stdout=subprocess.PIPE) as gen:
        memory, answer = peak_memory([bench.program, "--moves"], gen.stdout)
    require(answer == f"{7 * (rows + cols - 2)}\n{'E' * (cols - 1)}{'S' * (rows - 1)}\n", f"{rows}x{cols}")
    print_row(f"{rows:,} x {cols:,}, at both limits, piped from `gen`", memory)


def main() -> None:
    if sys.argv[1:]:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        first = bench.write(FIRST, "first")
        against_peers(bench, first)
        other_cities(bench, first)
        other_work(bench, first)


if __name__ == "__main__":
    main()
