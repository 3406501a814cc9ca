"""Makes each student ready to run, and gets their mark."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kit.download import Download
from kit.executable import Checker, Executable
from kit.exercises import TeacherError
from kit.files import File
from kit.java import Compiler, JavaKit
from kit.mark import Mark, mark_with
from kit.outcome import Outcome, Rejection
from kit.rubric import Rubric
from kit.work import LARGEST_SOURCES, LARGEST_UNPACKED, Source, content, java_sources

LEAST_FREE_BYTES = 1 << 16
# How javac names a class, or the package of one, that it cannot find.
MISSING_NAME = re.compile(r"symbol: +(?:class|variable) (\w+)|package (?:\w+\.)*(\w+) does not exist")


@dataclass(frozen=True)
class Student:
    name: str
    # Their working directory, which holds their compiled classes.
    folder: Path
    # An executable, the name of the driver that was compiled with their class, or why they cannot run.
    start: Path | str | Outcome


def prepare(found: Download, kit: JavaKit, scratch: Path, part: str | None) -> Generator[Student, None, None]:
    with ExitStack() as stack:
        # A class of executables needs no JDK.
        compiler = cache(lambda: stack.enter_context(kit.compiler()))
        for name, files in found.students.items():
            folder = Path(tempfile.mkdtemp(dir=scratch))
            start: Path | str | Outcome
            try:
                if len(files) == 1 and files[0].path[-1] == name and files[0].is_program():
                    start = executable(files[0], folder, part)
                else:
                    sources = java_sources(files, kit.exercise.java_file)
                    start = compiled(compiler(), sources, found.strays, folder)
            except Rejection as rejection:
                start = rejection.outcome
            yield Student(name, folder, start)


def compiled(compiler: Compiler, sources: Sequence[Source], strays: Sequence[File], folder: Path) -> str:
    """Compiles a student. If a class is missing and a file of no student declares it, the student is unclear."""
    try:
        return compiler(sources, folder)
    except Rejection as rejection:
        missing = missing_names(rejection.outcome)
        for stray in strays:
            text = stray.start(LARGEST_SOURCES)
            if not any(name.encode() in text for name in missing):
                continue
            # Only the compiler can tell whether the file declares the name, or merely uses it.
            if found := missing - still_missing(compiler, [*sources, Source(stray, text)], folder):
                message = f"{min(found)} is missing, but '{stray}' has it; if that file is this student's, add it to their work"
                raise Rejection("unclear", message) from rejection
        raise


def missing_names(outcome: Outcome) -> set[str]:
    return {name or package for name, package in MISSING_NAME.findall(outcome.answer)}


def still_missing(compiler: Compiler, sources: Sequence[Source], folder: Path) -> set[str]:
    try:
        compiler(sources, Path(tempfile.mkdtemp(dir=folder)))
    except Rejection as rejection:
        return missing_names(rejection.outcome)
    return set()


def executable(file: File, folder: Path, part: str | None) -> Path:
    if part == "class":
        raise Rejection("unclear", f"an executable has no class to judge; leave out --part class: {file}")
    if file.on_disk:
        return file.on_disk
    if file.size > LARGEST_UNPACKED:
        raise Rejection("unclear", f"an executable of over {LARGEST_UNPACKED >> 20} MiB; unpack it yourself: {file}")
    copy = folder / "program"
    copy.write_bytes(content(file))
    copy.chmod(0o700)
    return copy


@dataclass(frozen=True)
class Grader:
    kit: JavaKit
    checker: Checker
    rubric: Rubric
    seconds: float

    def grade(self, student: Student) -> Mark:
        start, folder = student.start, student.folder
        if isinstance(start, Outcome):
            mark = Mark(self.rubric, obstacle=start)
        elif isinstance(start, Path):
            mark = mark_with(Executable(start, folder, self.checker).judge, self.rubric, self.seconds)
        else:
            with self.kit.judge(start, folder) as judge:
                mark = mark_with(judge, self.rubric, self.seconds)
        # A student's code may have failed only because it could not write a file.
        if mark.lost() and shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            raise TeacherError(f"the temporary folder '{folder.parent.parent}' is full; set TMPDIR to another")
        return mark
