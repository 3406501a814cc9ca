"""Writes each exercise to FOLDER/PROGRAM, as a Kattis problem package or for Dodona's Java judge.

A Kattis package holds a copy of the program that PATH finds, as its validator and its checker.
"""

import argparse
import sys
from pathlib import Path

from kit import dodona, kattis
from kit.exercises import EXERCISES, TeacherError, exercise_named


def export(options: argparse.Namespace) -> None:
    exercises = [exercise_named(program) for program in dict.fromkeys(options.programs)] or EXERCISES
    targets = {exercise: Path(options.folder, exercise.program) for exercise in exercises}
    # Every refusal comes before the first file is written.
    for exercise, target in targets.items():
        exercise.cases()
        if not options.dodona:
            exercise.installed()
        if target.exists():
            raise TeacherError(f"'{target}' exists; remove it first")
    write = dodona.write_exercise if options.dodona else kattis.write_package
    for exercise, target in targets.items():
        write(exercise, target)
        print(f"{options.folder}/{exercise.program}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="export.sh", description=__doc__, allow_abbrev=False)
    parser.add_argument("--dodona", action="store_true", help="write for Dodona")
    parser.add_argument("folder", metavar="FOLDER")
    parser.add_argument("programs", metavar="PROGRAM", nargs="*", default=[], help="takuzu, mines or manhattan")
    try:
        export(parser.parse_args())
    except (TeacherError, OSError) as error:
        print(f"export.sh: {error}", file=sys.stderr)
        return 2
    return 0
