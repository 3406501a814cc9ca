"""Grades each student in FOLDER, which may be the zip that you downloaded, and prints a table (TSV).

This is no sandbox: the students' code runs with your rights.
"""

from __future__ import annotations

import argparse
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from kit import download, process, table
from kit.executable import Checker
from kit.exercises import Exercise, TeacherError, exercise_named
from kit.feedback import Feedback
from kit.java import JavaKit
from kit.mark import Mark
from kit.rubric import Rubric, default_rubric, read_rubric
from kit.student import Grader, Student, prepare

T = TypeVar("T")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
SECONDS_BETWEEN_WAKINGS = 0.2


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not (number := kind(text)) > 0:
            raise ValueError(text)
        return number

    return positive_number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="grade.sh", description=__doc__, allow_abbrev=False)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    add = parser.add_argument
    add("--time-limit", type=positive(float), default=10, metavar="SECONDS", help="for each case (default: 10)")
    add("--jobs", type=positive(int), default=cores, metavar="N", help="students at a time (default: one a core)")
    add("--each", action="store_true", help="a row for each case, not only for each student")
    add("--feedback", type=Path, metavar="FOLDER", help="write a text file for each student there")
    add("--cases", type=Path, metavar="FOLDER", help="grade with the pairs NAME.in and NAME.out there")
    add("--rubric", type=Path, metavar="FILE", help="give points by this rubric (default: the one in cases/rubrics)")
    add("--part", choices=("class", "main"), help="judge that part of takuzu alone (default: both)")
    add("program", metavar="PROGRAM", help="takuzu, mines or manhattan")
    add("folder", metavar="FOLDER", type=Path, help="a folder or a zip with the students' work")
    return parser.parse_args()


def unwind_on_stop_signals() -> None:
    """Makes the first stop signal raise SystemExit, so that students' processes are killed on the way out.

    A signal that is ignored already, as under nohup, stays so.
    """

    def stop(number: int, _frame: object) -> None:
        if not process.stopping.is_set():
            process.stopping.set()
            sys.exit(128 + number)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


@contextmanager
def graded(grader: Grader, students: Sequence[Student], jobs: int) -> Iterator[Iterator[Mark]]:
    """Gives the marks in order. Threads are enough, since they only wait for the students' processes."""
    pool = ThreadPoolExecutor(jobs)

    def marks() -> Iterator[Mark]:
        for future in [pool.submit(grader.grade, student) for student in students]:
            # A signal can reach any thread, and Python handles it only when this one wakes up.
            while not future.done():
                wait([future], SECONDS_BETWEEN_WAKINGS)
            yield future.result()

    try:
        yield marks()
    finally:
        process.stopping.set()
        pool.shutdown(cancel_futures=True)


def with_progress(verb: str, items: Iterator[T], total: int) -> Iterator[T]:
    """On a terminal, shows a count while it waits for the next item."""

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)

    for done in range(total):
        show(f"{verb} {done} of {total} students")
        try:
            item = next(items)
        finally:
            show("")
        yield item


def choose_rubric(options: argparse.Namespace, exercise: Exercise, cases: Sequence[Path]) -> Rubric:
    if options.part and exercise.program != "takuzu":
        raise TeacherError(f"--part is for takuzu; {exercise.program} has only one part")
    if options.rubric:
        return read_rubric(options.rubric, exercise, cases).for_part(options.part)
    return default_rubric(exercise, cases if options.cases else None).for_part(options.part)


def grade_class(options: argparse.Namespace, scratch: Path) -> None:
    exercise = exercise_named(options.program)
    checker, cases = Checker(exercise, exercise.installed()), exercise.cases(options.cases)
    checker.validate(cases)
    rubric = choose_rubric(options, exercise, cases)
    kit = JavaKit(exercise, scratch / "kit")
    with download.opened(options.folder, exercise, options.feedback and options.feedback.resolve()) as found:
        for remark in [*found.remarks, *rubric.remarks]:
            print(f"grade.sh: {remark}", file=sys.stderr)
        feedback = options.feedback and Feedback(options.feedback, exercise.program, options.folder, found.students)
        with closing(prepare(found, kit, scratch, options.part)) as prepared:
            students = list(with_progress("prepared", prepared, len(found.students)))

    rows = table.each if options.each else table.summary
    unclear = 0
    with graded(Grader(kit, checker, rubric, options.time_limit), students, options.jobs) as marks:
        print(table.header(rubric), flush=True)
        for mark, student in zip(with_progress("graded", marks, len(students)), students):
            print(rows(student.name, mark), flush=True)
            unclear += mark.is_unclear
            if feedback:
                feedback.write(student.name, mark)
    if unclear:
        count = f"{unclear} of {len(students)} students {'is' if unclear == 1 else 'are'} unclear"
        print(f"grade.sh: {count}; that is no mark, so read the message and look at the work", file=sys.stderr)


def main() -> int:
    options = parse_arguments()
    unwind_on_stop_signals()
    try:
        with tempfile.TemporaryDirectory(prefix="grade-") as scratch, process.no_orphans():
            grade_class(options, Path(scratch))
    except BrokenPipeError:
        # The reader has what it wanted. Python must not try to flush again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (TeacherError, OSError) as error:
        print(f"grade.sh: {error}", file=sys.stderr)
        return 2
    return 0
