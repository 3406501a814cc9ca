#!/usr/bin/env python3
"""Writes out the sample solutions, which are stored as changes to one right solution.

    cases/kit/samples.py PROGRAM java|rust FOLDER

A `variants.txt` holds them. `== NAME VERDICT [WORDS]` opens one, and the message of its first failure
must hold those words. `#` lines say what it does. Each run of `-` lines occurs once in the right
solution, indentation aside, and is replaced by the `+` lines that follow it at once, if any.
"""

from __future__ import annotations

import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

if __name__ == "__main__":
    # Run as a script, this file must find the package that it is part of.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from kit.exercises import CASES, JAVA, Exercise, TeacherError, exercise_named


@dataclass(frozen=True)
class Sample:
    name: str
    verdict: str
    words: str
    source: str


def java_samples(exercise: Exercise) -> list[Sample]:
    return samples(exercise.java_solution(), JAVA / exercise.program / "variants.txt")


def rust_samples(exercise: Exercise) -> list[Sample]:
    folder = CASES / "solutions" / exercise.program
    return samples(folder / "accepted/textbook.rs", folder / "variants.txt")


def samples(textbook: Path, variants: Path) -> list[Sample]:
    right = textbook.read_text("utf-8")
    sections = re.split(r"^== ", variants.read_text("utf-8"), flags=re.MULTILINE)[1:]
    return [Sample("textbook", "ok", "", right), *(variant(right, section) for section in sections)]


def variant(source: str, section: str) -> Sample:
    heading, _, body = section.partition("\n")
    name, verdict, *words = heading.split()
    for removed, added in re.findall(r"^((?:-.*\n)+)((?:\+.*\n)*)", body, flags=re.MULTILINE):
        pattern = r"\n *".join(re.escape(line[1:].strip()) for line in removed.splitlines())
        places = list(re.finditer(rf"^( *){pattern}\n", source, flags=re.MULTILINE))
        if len(places) != 1:
            raise TeacherError(f"{name}: these lines occur {len(places)} times, not once:\n{removed}")
        place = places[0]
        lines = "".join(line[2:] + "\n" for line in added.splitlines())
        source = source[: place.start()] + textwrap.indent(lines, place[1]) + source[place.end() :]
    comment = "".join(f"//{line[1:]}\n" for line in body.splitlines() if line.startswith("#"))
    return Sample(name, verdict, " ".join(words), comment + source)


def write_java_class(exercise: Exercise, folder: Path) -> None:
    """A folder for each sample, as grade.sh takes them."""
    for sample in java_samples(exercise):
        write(folder / sample.name / exercise.java_file, sample.source)


def write_rust_submissions(exercise: Exercise, folder: Path) -> None:
    """A folder for each verdict, as a Kattis package has them."""
    groups = {"ok": "accepted", "wrong": "wrong_answer", "timeout": "time_limit_exceeded"}
    for sample in rust_samples(exercise):
        write(folder / groups[sample.verdict] / f"{sample.name}.rs", sample.source)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


if __name__ == "__main__":
    writers = {"java": write_java_class, "rust": write_rust_submissions}
    if len(sys.argv) != 4 or sys.argv[2] not in writers:
        sys.exit(__doc__)
    try:
        writers[sys.argv[2]](exercise_named(sys.argv[1]), Path(sys.argv[3]))
    except (TeacherError, OSError) as error:
        sys.exit(f"samples.py: {error}")
