"""The text of a student's note: their points, and for each criterion that they lost, what to mend."""

from __future__ import annotations

import textwrap
from itertools import zip_longest

from kit.mark import Mark
from kit.outcome import Outcome, Trial
from kit.rubric import Criterion
from kit.table import printable

LINES_SHOWN = 70
LINES_BEFORE_DIFFERENCE = 24
LINES_AFTER_DIFFERENCE = 6
COLUMNS_SHOWN = 120
LONGEST_MESSAGE = 1000
INPUT_FORMS = {"manhattan": "; each crossing is north,west"}
ANSWER_FORMS = {
    "mines": " (the number of mines, then the field)",
    "manhattan": " (the total, then the row and column of each crossing)",
}


def note(student: str, program: str, mark: Mark) -> str:
    lines = "\n\n".join(paragraphs(printable(student), program, mark)).split("\n")
    return "".join(printable(line).rstrip() + "\n" for line in lines)


def paragraphs(student: str, program: str, mark: Mark) -> list[str]:
    if mark.obstacle and mark.is_unclear:
        return [f"{student}: no mark yet for {program}.", f"The teacher must look at this: {mark.obstacle.message}"]
    opening = [f"{student}: {sum(mark.points())} of {mark.rubric.points} points for {program}.", overview(mark)]
    if mark.obstacle:
        return [*opening, f"It does not compile: {mark.obstacle.message}", mark.obstacle.answer.rstrip()]
    lost = mark.lost()
    # Each failure that was shown, with the name of the criterion under which it stands.
    shown: dict[tuple[str, str, str], str] = {}
    return opening + [loss(each, program, mark, shown) for each in mark.rubric.counted() if each.name in lost]


def overview(mark: Mark) -> str:
    width = max(len(criterion.name) for criterion in mark.rubric.counted())
    return "\n".join(
        f"  {points} of {criterion.points}  {criterion.name:{width}}  {criterion.title}"
        for criterion, points in zip(mark.rubric.criteria, mark.points())
        if criterion.points
    )


def loss(criterion: Criterion, program: str, mark: Mark, shown: dict[tuple[str, str, str], str]) -> str:
    heading = f"Lost: {criterion.name} ({criterion.title})"
    if needed := [name for name in criterion.needs if name in mark.lost()]:
        return f"{heading}\n  These points need {' and '.join(needed)}, so mend that first."
    trial = min(mark.failures(criterion), key=lambda trial: trial.case.stat().st_size)
    outcome = mark.outcomes[trial]
    first = shown.setdefault((trial.case.stem, outcome.message, outcome.answer), criterion.name)
    if first != criterion.name:
        return f"{heading}\n  It fails in the same way as {first}, above."
    return "\n".join([heading, *failure(trial, outcome, program)])


def failure(trial: Trial, outcome: Outcome, program: str) -> list[str]:
    given, right = (path.read_text("utf-8-sig", "replace") for path in (trial.case, trial.case.with_suffix(".out")))
    sentence = " ".join((outcome.explanation or outcome.message).split())[:LONGEST_MESSAGE]
    title = f"Input (case {trial.case.stem}{INPUT_FORMS.get(program, '')})"
    lines = [f"  {sentence}", *block(title, (outcome.input or given).splitlines())]
    if outcome.expected:
        return lines + comparison(outcome.answer, outcome.expected)
    if outcome.answer.split() in ([], right.split()):
        return lines
    lines += block("Your answer", shortened(outcome.answer.splitlines()))
    # After a second call, the case's own answer belongs to another input than the one that went wrong.
    if outcome.verdict == "wrong" and outcome.input in ("", given):
        lines += block("A right answer" + ANSWER_FORMS.get(program, ""), shortened(right.splitlines()))
    return lines


def comparison(answer: str, expected: str) -> list[str]:
    """Both texts up to a little past their first difference, or nothing if they are equal. Long ones start later."""
    theirs, ours = ([line.rstrip() for line in text.rstrip().splitlines()] for text in (answer, expected))
    difference = next((index for index, (a, b) in enumerate(zip_longest(theirs, ours)) if a != b), None)
    if difference is None:
        return []
    end = difference + 1 + LINES_AFTER_DIFFERENCE
    start = 0 if end <= LINES_SHOWN else difference - LINES_BEFORE_DIFFERENCE
    place = f", from line {start + 1}" if start else ""
    lines = []
    for title, text in (("Yours", theirs), ("Expected", ours)):
        lines += block(title + place, shortened(text[start:end]) + (["..."] if text[end:] else []))
    return lines


def shortened(lines: list[str]) -> list[str]:
    kept = [line if len(line) <= COLUMNS_SHOWN else line[:COLUMNS_SHOWN] + "..." for line in lines[:LINES_SHOWN]]
    return kept + ([f"... and {len(lines) - LINES_SHOWN} more lines"] if lines[LINES_SHOWN:] else [])


def block(title: str, lines: list[str]) -> list[str]:
    return [f"  {title}:", textwrap.indent("\n".join(lines), "    ")] if lines else []
