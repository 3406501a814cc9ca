"""Writes each exercise to FOLDER/PROGRAM, as a Kattis problem package, for Dodona, or as a starter for students.

A Kattis package holds a copy of the program that PATH finds, as its validator and its checker.
"""

import argparse
import sys
from pathlib import Path

from kit import dodona, kattis, starter
from kit.exercises import EXERCISES, TeacherError, exercise_named


def export(options: argparse.Namespace) -> None:
    exercises = [exercise_named(program) for program in dict.fromkeys(options.programs)] or EXERCISES
    targets = {exercise: Path(options.folder, exercise.program) for exercise in exercises}
    # Every refusal comes before the first file is written.
    for exercise, target in targets.items():
        exercise.cases()
        if options.write is kattis.write_package:
            exercise.installed()
        if target.exists():
            raise TeacherError(f"'{target}' exists; remove it first")
    for exercise, target in targets.items():
        options.write(exercise, target)
        print(f"{options.folder}/{exercise.program}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="export.sh", description=__doc__, allow_abbrev=False)
    kinds = parser.add_mutually_exclusive_group()
    for option, write, purpose in [
        ("--dodona", dodona.write_exercise, "write for Dodona's Java judge"),
        ("--starter", starter.write_starter, "write the folder to hand out, with a skeleton and SimpleTest"),
    ]:
        kinds.add_argument(option, dest="write", action="store_const", const=write, help=purpose)
    parser.set_defaults(write=kattis.write_package)
    parser.add_argument("folder", metavar="FOLDER")
    parser.add_argument("programs", metavar="PROGRAM", nargs="*", default=[], help="takuzu, mines or manhattan")
    try:
        export(parser.parse_args())
    except (TeacherError, OSError) as error:
        print(f"export.sh: {error}", file=sys.stderr)
        return 2
    return 0
