#!/usr/bin/env python3
"""Shows that ten times the input takes at most twelve times the time and the memory to read.

Each input ends in a stray character, so the program reads all of it, solves nothing that reading does
not need, and must name that last line. Needs a Unix.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from harness import build, print_heading, print_row, require, run

LARGEST_RATIO = 12
REPEATS = 3


def plain(text: str) -> bytes:
    return text.encode()


def spreadsheet(text: str) -> bytes:
    """The slowest saved form: UTF-16 and CRLF, with a title and each cell in quotes of its own."""

    def fields(line: str) -> list[str]:
        return line.replace(",", " ").split() if " " in line else list(line)

    lines = ("; ".join(f'"{field}"' for field in fields(line)) + ";;" for line in text.splitlines())
    return "\r\n".join(["Week 4;;", *lines, ""]).encode("utf-16")


@dataclass(frozen=True)
class Workload:
    name: str
    command: list[str]
    # The smaller input's first line for a number of repeats, the text that is repeated, and how often.
    top: Callable[[int], str]
    body: str
    repeats: int

    def write(self, path: Path, save: Callable[[str], bytes], scale: int) -> None:
        top, first = save(self.top(scale * self.repeats)), save(self.top(scale * self.repeats) + self.body)
        with path.open("wb") as file:
            file.write(top)
            for _ in range(scale * self.repeats - 1):
                file.write(first[len(top) :])
            file.write(save(self.top(scale * self.repeats) + "?\n")[len(top) :])


def measure(command: list[str], path: Path) -> tuple[float, float]:
    """The processor seconds and the peak megabytes of one run."""
    with subprocess.Popen([*command, path], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        message = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    require(os.waitstatus_to_exitcode(status) == 2 and "'?'" in message, f"{command}: {message}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def workloads() -> list[Workload]:
    takuzu, mines, manhattan = build("takuzu"), build("mines"), build("manhattan")

    def last_rows(command: list[str]) -> str:
        return run([*command, "--seed", "1"]).stdout.split("\n", 1)[1]

    field_row, city_row = last_rows([mines, "gen", "1", "5000"]), last_rows([manhattan, "gen", "1", "2000"])
    board = "00110011\n00110011\n11001100\n11001100\n" * 2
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
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        for workload in workloads():
            for save in plain, spreadsheet:
                figures = []
                for scale in 1, 10:
                    workload.write(path, save, scale)
                    figures.append(min(measure(workload.command, path) for _ in range(REPEATS)))
                (short, small), (long, large) = figures
                worst = max(worst, long / short, large / small)
                print_row(
                    *[workload.name, save.__name__, f"{path.stat().st_size / 1e6:.0f}"],
                    *[
                        f"{short:.3f}, {long:.3f}",
                        f"{long / short:.1f}",
                        f"{small:.0f}, {large:.0f}",
                        f"{large / small:.1f}",
                    ],
                )
    if worst > LARGEST_RATIO:
        sys.exit(f"a ratio of {worst:.1f} is over {LARGEST_RATIO}")


if __name__ == "__main__":
    main()
