"""A trial is one check of a student on one case, and an outcome is what came of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Verdict = Literal["ok", "wrong", "timeout", "crash", "compile", "unclear"]


@dataclass(frozen=True)
class Trial:
    case: Path
    check: str


@dataclass(frozen=True)
class Outcome:
    """The first five fields are those of grading.Outcome in Java. A text that does not apply is empty."""

    verdict: Verdict
    # What was expected and what came, in a sentence.
    message: str = ""
    # All that the student's code was given. If it is empty, that was the case as it is.
    input: str = ""
    # What the student returned or printed, or all that the compiler said.
    answer: str = ""
    # The only right answer, where there is only one.
    expected: str = ""
    # For the note, where the message is the terse line of our `check` program.
    explanation: str = ""
    # The time that was charged to the student.
    seconds: float = 0

    @property
    def passed(self) -> bool:
        return self.verdict == "ok"


# Runs a trial within a time limit in seconds.
Judge = Callable[[Trial, float], Outcome]


class Rejection(Exception):
    """Ends a step early, with an outcome other than `ok`."""

    def __init__(self, verdict: Verdict, message: str, answer: str = "", seconds: float = 0) -> None:
        super().__init__(message)
        self.outcome = Outcome(verdict, message, answer=answer, seconds=seconds)
