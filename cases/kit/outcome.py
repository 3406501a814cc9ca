"""What came of one student on one case."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Verdict = Literal["ok", "wrong", "timeout", "crash", "compile"]
# Takes a case and a time limit. Returns what the student printed, or raises a Rejection.
Solver = Callable[[Path, float], bytes]


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    message: str


class Rejection(Exception):
    """A run ended without an answer that `check` could judge."""

    def __init__(self, verdict: Verdict, message: str) -> None:
        super().__init__(message)
        self.outcome = Outcome(verdict, message)
