"""The table of results, as tab-separated text that a spreadsheet opens safely."""

from __future__ import annotations

from pathlib import Path

from kit.mark import NOT_RUN, Mark
from kit.outcome import Outcome
from kit.rubric import COLUMNS, Rubric

LONGEST_MESSAGE = 300
# To a spreadsheet these begin a formula, or a quoted cell that runs on over tabs and lines.
SPECIAL_STARTS = ("=", "+", "-", "@", '"')


def header(rubric: Rubric) -> str:
    return "\t".join([*COLUMNS, *(criterion.name for criterion in rubric.criteria)])


def summary(student: str, mark: Mark) -> str:
    """One row, which describes the first failure."""
    outcomes = by_case(mark)
    failures = [(case.stem, outcome) for case, outcome in outcomes.items() if not outcome.passed]
    case, first = failures[0] if failures else ("", Outcome("ok"))
    return row(student, len(outcomes) - len(failures), len(outcomes), "" if mark.obstacle else case, first, mark)


def each(student: str, mark: Mark) -> str:
    """A row for each case. Every row repeats the student's points."""
    outcomes = by_case(mark).items()
    return "\n".join(row(student, int(outcome.passed), 1, case.stem, outcome, mark) for case, outcome in outcomes)


def by_case(mark: Mark) -> dict[Path, Outcome]:
    """A case has the outcome of its first check that failed."""
    outcomes = dict.fromkeys(mark.rubric.cases(), mark.obstacle or Outcome("ok"))
    for trial, outcome in mark.outcomes.items():
        so_far = outcomes[trial.case]
        if not outcome.passed and (so_far.passed or so_far is NOT_RUN):
            outcomes[trial.case] = outcome
    return outcomes


def row(student: str, passed: int, total: int, case: str, outcome: Outcome, mark: Mark) -> str:
    message = " ".join(outcome.message.split())
    if len(message) > LONGEST_MESSAGE:
        message = message[:LONGEST_MESSAGE] + "..."
    cells = [as_text(student), str(passed), str(total), outcome.verdict, as_text(case), as_text(message)]
    # An empty cell cannot be imported as a zero.
    points = ["" if mark.is_unclear else str(number) for number in (sum(mark.points()), *mark.points())]
    return "\t".join(cells + points)


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def as_text(cell: str) -> str:
    plain = printable(cell)
    return "'" + plain if plain.lstrip().startswith(SPECIAL_STARTS) else plain
