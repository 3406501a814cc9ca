#!/usr/bin/env python3
"""Measures the time and the memory that it takes to read an input, and ten times as much.

Each input ends in a stray character, so the program must read all of it, and `mines` solves nothing.
Needs GNU time.
"""

import math
import resource
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import build, print_heading, print_row, require, run

ROUNDS = 3


def plain(text: str) -> bytes:
    return text.encode()


def spreadsheet(text: str) -> bytes:
    """The most work per cell: UTF-16 and CRLF, with a title and each cell in quotes of its own."""

    def fields(line: str) -> list[str]:
        return line.replace(",", " ").split() if " " in line else list(line)

    lines = ("; ".join(f'"{field}"' for field in fields(line)) + ";;" for line in text.splitlines())
    return "\r\n".join(["Week 4;;", *lines, ""]).encode("utf-16")


@dataclass(frozen=True)
class Workload:
    name: str
    command: list[str]
    # The size line for a number of repeats, the text that is repeated, and how often in the smaller input.
    top: Callable[[int], str]
    body: str
    repeats: int

    def write(self, path: Path, save: Callable[[str], bytes], scale: int) -> None:
        repeats = scale * self.repeats
        top = save(self.top(repeats))
        # Saved below the top, so that only the top has a title and a byte-order mark.
        body, stray = (save(self.top(repeats) + text).removeprefix(top) for text in (self.body, "!\n"))
        path.write_bytes(top + body * (repeats - 1) + stray)


def measure(command: list[str], path: Path) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of one run."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # A direct child would inherit Python's own peak.
    timed = ["time", "--quiet", "--format=%M", *command, str(path)]
    ran = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    message, kibibytes = ran.stderr.splitlines()[-2:]
    require(ran.returncode == 2 and "found '!" in message, f"{command}: {message}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, int(kibibytes) / 1024


def compare(command: list[str], small_file: Path, large_file: Path) -> tuple[float, float, float, float]:
    """Both files' seconds, then their megabytes. Ten small runs face each large one, so both meet the same noise."""
    short, long = math.inf, math.inf
    for _ in range(ROUNDS):
        small_runs = [measure(command, small_file) for _ in range(10)]
        seconds, large = measure(command, large_file)
        short, long = min(short, sum(seconds for seconds, _ in small_runs) / 10), min(long, seconds)
    return short, long, small_runs[0][1], large


def workloads() -> list[Workload]:
    takuzu, mines, manhattan = build("takuzu"), build("mines"), build("manhattan")

    def last_rows(command: list[str]) -> str:
        return run([*command, "--seed", "1"]).stdout.split("\n", 1)[1]

    field_row, city_row = last_rows([mines, "gen", "1", "5000"]), last_rows([manhattan, "gen", "1", "2000"])
    board = ".0110011\n0.110011\n11.01100\n110.1100\n" * 2
    return [
        Workload("takuzu solve, 8x8 boards", [takuzu, "solve"], lambda _: "", board, 10_000),
        Workload("mines, 5000 columns", [mines], lambda rows: f"{rows} 5000\n", field_row, 500),
        Workload("mines, 2 columns", [mines], lambda rows: f"{rows} 2\n", ".1\n", 300_000),
        Workload("manhattan, 2000 columns", [manhattan], lambda rows: f"{rows} 2000\n", city_row, 500),
    ]


def main() -> None:
    print_heading(
        "Reading one and ten times the input: processor time and peak memory",
        *["Input", "Form", "File (MB)", "Time (s)", "Ratio", "Memory (MB)", "Ratio"],
    )
    with tempfile.TemporaryDirectory() as folder:
        small_file, large_file = Path(folder, "small"), Path(folder, "large")
        for workload in workloads():
            for save in plain, spreadsheet:
                workload.write(small_file, save, 1)
                workload.write(large_file, save, 10)
                short, long, small, large = compare(workload.command, small_file, large_file)
                print_row(
                    *[workload.name, save.__name__, f"{large_file.stat().st_size / 1e6:.0f}"],
                    *[
                        f"{short:.3f}, {long:.3f}",
                        f"{long / short:.1f}",
                        f"{small:.0f}, {large:.0f}",
                        f"{large / small:.1f}",
                    ],
                )


if __name__ == "__main__":
    main()
