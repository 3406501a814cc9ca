"""A short text file for each student: their mark, and what went wrong in the first few failures."""

from __future__ import annotations

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from itertools import count, zip_longest
from pathlib import Path

from kit.exercises import Exercise
from kit.outcome import Outcome
from kit.table import printable

FAILURES_SHOWN = 3
LINES_SHOWN = 30
COLUMNS_SHOWN = 120
LONGEST_MESSAGE = 1000
LONGEST_NAME_BYTES = 200
TAKUZU_PROMPT = "Kies een vakje"


class Feedback:
    def __init__(self, folder: Path, exercise: Exercise, cases: Sequence[Path]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.exercise, self.cases = folder, exercise, cases
        self.taken: set[str] = set()

    def write(self, student: str, outcomes: Sequence[Outcome]) -> None:
        lines = "\n\n".join(self.paragraphs(student, outcomes)).split("\n")
        text = "".join(printable(line).rstrip() + "\n" for line in lines)
        (self.folder / f"{self.free_name(student)}.txt").write_text(text, "utf-8")

    def free_name(self, student: str) -> str:
        """Safe on every system, and apart from the others even where case does not count."""
        plain = re.sub(r"^[.-]|[^\w .,()'-]", "_", unicodedata.normalize("NFC", student))
        plain = plain.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore")
        names = (plain if number == 1 else f"{plain} ({number})" for number in count(1))
        name = next(name for name in names if name.casefold() not in self.taken)
        self.taken.add(name.casefold())
        return name

    def paragraphs(self, student: str, outcomes: Sequence[Outcome]) -> list[str]:
        failures = [(case, outcome) for case, outcome in zip(self.cases, outcomes) if outcome.verdict != "ok"]
        passed = len(outcomes) - len(failures)
        mark = f"{printable(student)} passed {passed} of {len(outcomes)} cases of {self.exercise.program}."
        first = failures[0][1] if failures else outcomes[0]
        if first.verdict == "unclear":
            return [mark, f"This is no mark yet: it is unclear what to grade.\n{first.message}"]
        if first.verdict == "compile":
            return [mark, f"It does not compile: {first.message}", *filter(None, [first.answer.rstrip()])]
        others = ", ".join(case.stem for case, _ in failures[FAILURES_SHOWN:])
        shown = [self.failure(case, outcome) for case, outcome in failures[:FAILURES_SHOWN]]
        return [mark, *shown, *([textwrap.fill(f"Also failed: {others}.", COLUMNS_SHOWN)] if others else [])]

    def failure(self, case: Path, outcome: Outcome) -> str:
        given, right = (
            path.read_text("utf-8-sig", "replace").splitlines() for path in (case, case.with_suffix(".out"))
        )
        theirs = outcome.answer.splitlines()
        if self.exercise.program == "takuzu" and right and right[0].startswith("Geef"):
            given, theirs, right = up_to_first_difference(given, theirs, right, outcome)
        heading = f"Case {case.stem}, {outcome.verdict}: {' '.join(outcome.message.split())[:LONGEST_MESSAGE]}"
        return "\n".join([heading, block("Input", given), block("Your answer", theirs), block("A right answer", right)])


def up_to_first_difference(
    script: list[str], theirs: list[str], right: list[str], outcome: Outcome
) -> tuple[list[str], list[str], list[str]]:
    """The size and the moves up to the first that goes wrong, and what each side shows at that move."""
    # Where the output of each move starts and ends. What comes before the first is move 0.
    starts = [0, *(line for line, text in enumerate(right) if text.startswith(TAKUZU_PROMPT)), len(right)]
    if named := re.match(r"(?:after )?move (\d+)", outcome.message):
        # A method went wrong, and the answer is the student's board. A right one follows two prompts.
        move = int(named[1])
        right = right[starts[move] + 2 : starts[move + 1]] if move + 1 < len(starts) else []
    elif outcome.message.startswith(("on ", "new Takuzu")) or (not theirs and outcome.verdict != "wrong"):
        # No move is to blame, or nothing tells which.
        move, right = 0 if outcome.message.startswith(("on a new", "new Takuzu")) else len(starts) - 2, []
    else:
        pairs = enumerate(zip_longest(theirs, right, fillvalue=""))
        differing = next((line for line, (a, b) in pairs if a.rstrip() != b.rstrip()), len(right))
        move = sum(start <= differing for start in starts[1:-1])
        end = starts[move + 1]
        theirs, right = theirs[starts[move] : max(end, differing + 1)], right[starts[move] : end]
    moves = [f"{cell} {value}" for cell, value in zip(script[1::2], script[2::2])][:move]
    # Many to a line, since the last move matters most and must not be cut off.
    rows = ["   ".join(moves[first : first + 10]) for first in range(0, len(moves), 10)]
    if len(rows) >= LINES_SHOWN:
        rows = ["...", *rows[2 - LINES_SHOWN :]]
    return [f"size {script[0]}", *rows], theirs, right


def block(title: str, lines: list[str]) -> str:
    shown = [line if len(line) <= COLUMNS_SHOWN else line[:COLUMNS_SHOWN] + "..." for line in lines[:LINES_SHOWN]]
    if len(lines) > LINES_SHOWN:
        shown.append(f"... and {len(lines) - LINES_SHOWN} more lines")
    return "\n    ".join([f"  {title}:", *shown]) if any(shown) else f"  {title}: see the message"
