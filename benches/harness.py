"""What the benchmarks share: building, timing whole processes, and Markdown tables."""

import importlib.util
import json
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Run:
    seconds: float
    code: int
    stdout: str
    stderr: str


def build(program: str) -> str:
    """Builds `program` in release mode and returns its path."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics", "--bin", program]
    messages = subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, check=True).stdout
    paths: list[str | None] = [json.loads(line).get("executable") for line in messages.splitlines()]
    return next(path for path in paths if path)


def run(command: Sequence[str], stdin: str = "", repeats: int = 1) -> Run:
    """Times `command` as a whole process, and returns the fastest of `repeats` runs."""
    data = stdin.encode()

    def once() -> Run:
        start = time.perf_counter()
        done = subprocess.run(command, input=data, capture_output=True, check=False)
        seconds = time.perf_counter() - start
        return Run(seconds, done.returncode, done.stdout.decode(), done.stderr.decode())

    return min((once() for _ in range(repeats)), key=lambda ran: ran.seconds)


def require(holds: bool, fault: str) -> None:
    """Ends the benchmark with exit code 1 on a wrong answer."""
    if not holds:
        sys.exit(f"wrong: {fault}")


def installed(module: str) -> bool:
    return importlib.util.find_spec(module) is not None


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def duration(seconds: float) -> str:
    """Two significant digits, in the unit that suits them: `0.13 ms`, `44 ms`, `0.32 s` or `13 s`."""
    value, unit = (seconds * 1000, "ms") if seconds < 0.0995 else (seconds, "s")
    return f"{float(f'{value:.2g}'):g} {unit}"
