"""What came of one student on one case."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Verdict = Literal["ok", "wrong", "timeout", "crash", "compile", "unclear"]
# Takes a case and a time limit. Returns what the student printed, or raises a Rejection.
Solver = Callable[[Path, float], bytes]
KEPT_OF_ANSWER = 1 << 20


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    message: str
    # For the feedback: what a student who failed had printed, or all that the compiler said.
    answer: str = ""


def as_answer(printed: bytes | bytearray) -> str:
    return printed[:KEPT_OF_ANSWER].decode(errors="replace")


class Rejection(Exception):
    """A run ended without an answer that `check` could judge."""

    def __init__(self, verdict: Verdict, message: str, printed: bytes | bytearray = b"") -> None:
        super().__init__(message)
        self.outcome = Outcome(verdict, message, as_answer(printed))
