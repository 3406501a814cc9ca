"""The table of results, as tab-separated text that a spreadsheet opens safely."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kit.outcome import Outcome

HEADER = "student\tpassed\ttotal\tverdict\tcase\tmessage"
LONGEST_MESSAGE = 300
# To a spreadsheet these begin a formula, or a quoted cell that runs on over tabs and lines.
SPECIAL_STARTS = ("=", "+", "-", "@", '"')


def summary(student: str, cases: Sequence[Path], outcomes: Sequence[Outcome]) -> str:
    """One row, which describes the first failure."""
    failures = [(case.stem, outcome) for case, outcome in zip(cases, outcomes) if outcome.verdict != "ok"]
    case, first = failures[0] if failures else ("", Outcome("ok", ""))
    has_run = first.verdict not in ("compile", "unclear")
    return row(student, len(cases) - len(failures), len(cases), case if has_run else "", first)


def each(student: str, cases: Sequence[Path], outcomes: Sequence[Outcome]) -> str:
    """A row for each case."""
    pairs = zip(cases, outcomes)
    return "\n".join(row(student, int(outcome.verdict == "ok"), 1, case.stem, outcome) for case, outcome in pairs)


def row(student: str, passed: int, total: int, case: str, outcome: Outcome) -> str:
    message = " ".join(outcome.message.split())
    if len(message) > LONGEST_MESSAGE:
        message = message[:LONGEST_MESSAGE] + "..."
    return "\t".join([as_text(student), str(passed), str(total), outcome.verdict, as_text(case), as_text(message)])


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def as_text(cell: str) -> str:
    plain = printable(cell)
    return "'" + plain if plain.lstrip().startswith(SPECIAL_STARTS) else plain
