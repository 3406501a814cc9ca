"""The folder that a teacher hands out: the statement, a skeleton, and a SimpleTest that needs only a JDK.

SimpleTest judges with copies of the kit's own Java code, so the two cannot disagree on a case.
"""

from __future__ import annotations

from pathlib import Path

from kit.dodona import copy
from kit.exercises import CASES, Exercise
from kit.samples import write

STARTER = CASES / "starter"
STATEMENT_FILES = {"nl": "opgave.md", "en": "statement.md"}


def write_starter(exercise: Exercise, folder: Path) -> None:
    for language, name in STATEMENT_FILES.items():
        statement = (CASES / "statements" / f"{exercise.program}.{language}.md").read_text("utf-8")
        testing = (STARTER / f"testing.{language}.md").read_text("utf-8").format(file=exercise.java_file)
        write(folder / name, f"{statement}\n{testing}")
    skeleton_and_tests = (STARTER / exercise.program).glob("*.java")
    copy([*skeleton_and_tests, *exercise.given_sources(), *exercise.driver_sources()], folder)
    # javac finds the package `grading` in this folder by itself.
    copy([*exercise.grading_sources(), STARTER / "TestRun.java"], folder / "grading")
