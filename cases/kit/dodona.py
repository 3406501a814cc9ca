"""An exercise for Dodona's Java judge. Its JUnit tests run the same drivers as grade.sh."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from kit.exercises import CASES, JAVA, Exercise
from kit.rubric import default_rubric
from kit.samples import write

LINKS_HEADING = {"en": "Given classes", "nl": "Gegeven klassen"}
# For a whole submission, in seconds and bytes. The default 100 MB is too little for the judge on JDK 25.
LIMITS = {"time_limit": 90, "memory_limit": 500_000_000}


def write_exercise(exercise: Exercise, folder: Path) -> None:
    names = {language: write_description(exercise, language, folder / "description") for language in ("nl", "en")}
    config = {
        "programming_language": "java",
        "access": "private",
        "description": {"names": names},
        # Unless warnings are allowed, the judge takes a redundant cast for a compile error.
        "evaluation": {"handler": "java", "filename": exercise.java_file, "allow_compilation_warnings": True, **LIMITS},
    }
    write(folder / "config.json", json.dumps(config, indent=2) + "\n")
    copy(exercise.given_sources(), folder / "workdir")
    copy([exercise.java_solution()], folder / "solution")
    write_tests(exercise, folder / "evaluation")


def write_description(exercise: Exercise, language: str, folder: Path) -> str:
    """Returns the title, which Dodona shows by itself."""
    statement = (CASES / "statements" / f"{exercise.program}.{language}.md").read_text("utf-8")
    title, _, text = statement.partition("\n\n")
    if given := exercise.given_sources():
        copy(given, folder / "media")
        links = "".join(f"- [{source.name}](media/{source.name})\n" for source in given)
        text += f"\n### {LINKS_HEADING[language]}\n\n{links}"
    write(folder / f"description.{language}.md", text)
    return title.removeprefix("# ")


def write_tests(exercise: Exercise, folder: Path) -> None:
    """A test for each trial that the rubric counts."""
    copy([*(JAVA / "junit").glob("*.java"), *exercise.driver_sources()], folder)
    copy(exercise.grading_sources(), folder / "grading")
    rubric = default_rubric(exercise)
    cases = rubric.cases()
    copy([*cases, *(case.with_suffix(".out") for case in cases)], folder / "properties")
    lines = (
        f"{criterion.title}\t{case.stem}\t{criterion.check}\t{exercise.driver}\n"
        for criterion in rubric.counted()
        for case in criterion.cases
    )
    write(folder / "properties/trials.txt", "".join(lines))


def copy(files: Iterable[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
