#!/usr/bin/env python3
"""Times `manhattan` against `wc -l`, on cities of many shapes. Takes about three minutes, and 1.5 GB of disk.

Every total is compared with that of the textbook solution, and every route is judged by `manhattan check`.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import PROJECT, build, print_heading, print_row, require, run

ROUNDS = 15


@dataclass(frozen=True)
class Work:
    name: str
    rows: int = 4000
    cols: int = 4000
    weights: str = "0-99"
    form: str = "crossings"
    crlf: bool = False
    options: tuple[str, ...] = ()


FIRST = Work("4000x4000, weights 0-99")
OTHERS = [
    Work("weights of one digit", weights="0-9"),
    Work("weights of nine digits", weights="100000000-999999999"),
    Work("weights from -99 to 99", weights="-99-99"),
    Work("weights from -9999 to 9999", weights="-9999-9999"),
    Work("CRLF", crlf=True),
    Work("the Rosalind form", form="rosalind"),
    Work("the matrices form", form="matrices"),
    Work("4 rows of 4,000,000, `--total`", rows=4, cols=4_000_000, options=("--total",)),
    Work("4,000,000 rows of 4, `--total`", rows=4_000_000, cols=4, options=("--total",)),
]


def race(*commands: Sequence[str], rounds: int = ROUNDS) -> list[float]:
    """The median milliseconds of each command. They take turns, so that noise hits all alike."""

    def once(command: Sequence[str]) -> float:
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return 1000 * (time.perf_counter() - start)

    return [statistics.median(times) for times in zip(*[list(map(once, commands)) for _ in range(rounds)], strict=True)]


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.program = build("manhattan")
        self.textbook = self.compile(PROJECT / "cases/solutions/manhattan/accepted/textbook.rs")
        self.totals: dict[tuple[int, int, str], str] = {}

    def compile(self, source: Path) -> str:
        binary = self.folder / source.stem
        subprocess.run(["rustc", "-O", "-o", binary, source], check=True)
        return str(binary)

    def gen(self, work: Work) -> list[str]:
        size = [str(work.rows), str(work.cols)]
        return [self.program, "gen", *size, "--weights", work.weights, "--format", work.form, "--seed", "1"]

    def write(self, work: Work, name: str) -> str:
        path = self.folder / name
        with path.open("wb") as file:
            subprocess.run(self.gen(work), stdout=file, check=True)
        if work.crlf:
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        os.sync()
        return str(path)

    def confirm(self, work: Work, city: str, command: Sequence[str]) -> None:
        """Requires that `command` answers the file `city` well. A seed gives the same city in every form."""
        key = (work.rows, work.cols, work.weights)
        if key not in self.totals:
            self.totals[key] = run(["sh", "-c", '"$0" < "$1" | head -n 1', self.textbook, city]).stdout
        jury = self.folder / "jury"
        jury.write_text(self.totals[key])
        judged = run([self.program, "check", *work.options, city, "-", str(jury)], run(command).stdout)
        require(judged.code == 0 and bool(self.totals[key]), f"{work.name}: {judged.stderr}")

    def peak(self, command: Sequence[str], stdin: int | None = None) -> tuple[float, str]:
        """The MiB that `command` takes at most, and its output."""
        timed = ["/usr/bin/time", "--format=%M", *command]
        done = subprocess.run(timed, stdin=stdin, capture_output=True, text=True, check=True)
        return int(done.stderr) / 1024, done.stdout

    def portable(self) -> str:
        """Builds the program without vector instructions."""
        target = PROJECT / "target/portable"
        command = ["cargo", "build", "--quiet", "--release", "--bin", "manhattan", "--target-dir", str(target)]
        subprocess.run(command, cwd=PROJECT, env={**os.environ, "ROOSTER_PORTABLE": "1"}, check=True)
        return str(target / "release/manhattan")


def against_peers(bench: Bench, city: str) -> None:
    ours, jury = [bench.program, city], bench.folder / "answer"
    piped = ["sh", "-c", 'cat "$1" | "$0"', bench.program, city]
    portable = [bench.portable(), city]
    for command in ours, piped, portable:
        bench.confirm(FIRST, city, command)
    jury.write_text(run(ours).stdout)
    wc, alone = ["wc", "-l", city], ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]

    print_heading(FIRST.name, "Work", "ms", "Peer", "ms", "Ratio")
    for name, command, peer_name, peer in [
        ("from a file", ours, "`wc -l`", wc),
        ("from a file, on one core", [*alone, *ours], "`wc -l`", [*alone, *wc]),
        ("through a pipe", piped, r"`cat FILE \| wc -l`", ["sh", "-c", 'cat "$0" | wc -l', city]),
        ("with AVX2", ours, "the portable twin", portable),
        ("`check` with ANS", [bench.program, "check", city, str(jury), str(jury)], "`wc -l`", wc),
    ]:
        mine, theirs = race(command, peer)
        print_row(name, f"{mine:.1f}", peer_name, f"{theirs:.1f}", f"{mine / theirs:.2f}")


def other_shapes(bench: Bench, first: str) -> None:
    print_heading("Other cities", "City", "MB", "ms", "MiB", "Time per byte, against the first")
    for work in OTHERS:
        city = bench.write(work, "other")
        command = [bench.program, *work.options, city]
        bench.confirm(work, city, command)
        mine, theirs = race(command, [bench.program, first], rounds=7)
        size = os.path.getsize(city)
        ratio = (mine / size) / (theirs / os.path.getsize(first))
        memory, _ = bench.peak(command)
        print_row(work.name, f"{size / 1e6:.0f}", f"{mine:.0f}", f"{memory:.0f}", f"{ratio:.2f}")


def extremes(bench: Bench, first: str) -> None:
    print_heading("Size and memory", "Work", "Result")
    memory, _ = bench.peak([bench.program, first])
    print_row("4000x4000", f"{memory:.1f} MiB")

    # Too large for the textbook solution, so `check` recomputes the route's total and no more.
    city = bench.write(Work("", 12_650, 12_650), "other")
    require(run([bench.program, "check", city, "-"], run([bench.program, city]).stdout).code == 0, "12650x12650")
    large, small = race([bench.program, city], [bench.program, first], rounds=7)
    print_row("10 times as many crossings", f"{large / small:.1f} times as long")

    tiny = Work("5x5", 5, 5)
    city = bench.write(tiny, "other")
    bench.confirm(tiny, city, [bench.program, city])
    (bench.folder / "empty.rs").write_text("fn main() {}\n")
    mine, empty = race([bench.program, city], [bench.compile(bench.folder / "empty.rs")], rounds=500)
    print_row("5x5", f"{mine - empty:.2f} ms more than an empty Rust program")

    # All routes tie here, so the whole answer is known.
    for rows, cols in (25_000, 40_000), (100, 10_000_000):
        start = time.perf_counter()
        with subprocess.Popen(bench.gen(Work("", rows, cols, "7")), stdout=subprocess.PIPE) as gen:
            memory, answer = bench.peak([bench.program, "--moves"], gen.stdout.fileno() if gen.stdout else None)
        require(answer == f"{7 * (rows + cols - 2)}\n{'E' * (cols - 1)}{'S' * (rows - 1)}\n", f"{rows}x{cols}")
        result = f"{memory:.0f} MiB, {time.perf_counter() - start:.0f} s"
        print_row(f"{rows:,} x {cols:,}, piped from `gen`", result)


def main() -> None:
    if sys.argv[1:]:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        first = bench.write(FIRST, "first")
        against_peers(bench, first)
        other_shapes(bench, first)
        extremes(bench, first)


if __name__ == "__main__":
    main()
