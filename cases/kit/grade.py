"""Grades each student in FOLDER, which may be the zip that you downloaded, and prints a table (TSV).

This is no sandbox: the students' code runs with your rights.
"""

from __future__ import annotations

import argparse
import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from kit import download, table
from kit.exercises import TeacherError, exercise_named
from kit.feedback import Feedback
from kit.java import JavaKit
from kit.outcome import Outcome
from kit.student import Grader, Student, prepare

T = TypeVar("T")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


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
    add("--part", choices=("class", "main"), help="judge that part of takuzu alone (default: both)")
    add("program", metavar="PROGRAM", help="takuzu, mines or manhattan")
    add("folder", metavar="FOLDER", type=Path, help="a folder or a zip with the students' work")
    return parser.parse_args()


def unwind_on(*wanted: signal.Signals) -> None:
    """Makes the first of these signals raise SystemExit, so that students' processes are killed on the way out.

    The other stop signals do nothing. One that is ignored already, as under nohup, stays so.
    """
    waiting = set(wanted)

    def stop(number: int, _frame: object) -> None:
        if number in waiting:
            waiting.clear()
            sys.exit(128 + number)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def start_worker() -> None:
    """An idle worker waits on a lock, where Python's handler can miss a signal. So SIGTERM simply kills it."""
    unwind_on()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def grade_in_worker(grader: Grader, student: Student) -> list[Outcome]:
    unwind_on(signal.SIGTERM)
    try:
        return grader.grade(student)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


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


def grade_class(options: argparse.Namespace, scratch: Path) -> None:
    exercise = replace(exercise_named(options.program), part=options.part)
    if exercise.part and exercise.program != "takuzu":
        raise TeacherError(f"--part is for takuzu; {exercise.program} has only one part")
    kit = JavaKit(exercise, scratch / "kit")
    grader = Grader(kit, exercise.installed(), exercise.cases(options.cases), options.time_limit)
    grader.validate_cases()
    with download.opened(options.folder, exercise, options.feedback and options.feedback.resolve()) as found:
        for remark in found.remarks:
            print(f"grade.sh: {remark}", file=sys.stderr)
        feedback = options.feedback and Feedback(options.feedback, exercise, grader.cases)
        with closing(prepare(found.students, kit, scratch)) as prepared:
            students = list(with_progress("prepared", prepared, len(found.students)))

    rows = table.each if options.each else table.summary
    unclear = 0
    # On any way out, the pool sends its workers SIGTERM and waits for them.
    with multiprocessing.Pool(min(options.jobs, len(students)), start_worker) as pool:
        results = with_progress("graded", pool.imap(partial(grade_in_worker, grader), students), len(students))
        print(table.HEADER, flush=True)
        for outcomes, student in zip(results, students):
            print(rows(student.name, grader.cases, outcomes), flush=True)
            unclear += outcomes[0].verdict == "unclear"
            if feedback:
                feedback.write(student.name, outcomes)
    if unclear:
        count = f"{unclear} of {len(students)} students {'is' if unclear == 1 else 'are'} unclear"
        print(f"grade.sh: {count}; that is no mark, so read the message and look at the work", file=sys.stderr)


def main() -> int:
    options = parse_arguments()
    unwind_on(*STOP_SIGNALS)
    try:
        with tempfile.TemporaryDirectory(prefix="grade-") as scratch:
            grade_class(options, Path(scratch))
    except BrokenPipeError:
        # The reader has what it wanted. Python must not try to flush again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (TeacherError, OSError) as error:
        print(f"grade.sh: {error}", file=sys.stderr)
        return 2
    return 0
