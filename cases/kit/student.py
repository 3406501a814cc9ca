"""Makes each student ready to run, and gets their mark."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kit.executable import Checker, Executable
from kit.exercises import TeacherError
from kit.files import File
from kit.java import JavaKit
from kit.mark import Mark, mark_with
from kit.outcome import Outcome, Rejection
from kit.rubric import Rubric
from kit.work import LARGEST_UNPACKED, content, java_sources

LEAST_FREE_BYTES = 1 << 16


@dataclass(frozen=True)
class Student:
    name: str
    # Their working directory, which holds their compiled classes.
    folder: Path
    # An executable, the name of the driver that was compiled with their class, or why they cannot run.
    start: Path | str | Outcome


def prepare(
    students: Mapping[str, Sequence[File]], kit: JavaKit, scratch: Path, part: str | None = None
) -> Generator[Student, None, None]:
    with ExitStack() as stack:
        # A class of executables needs no JDK.
        compiler = cache(lambda: stack.enter_context(kit.compiler()))
        for name, files in students.items():
            folder = Path(tempfile.mkdtemp(dir=scratch))
            start: Path | str | Outcome
            try:
                if len(files) == 1 and files[0].path[-1] == name and files[0].is_program():
                    start = executable(files[0], folder, part)
                else:
                    sources = java_sources(files, kit.exercise.java_file)
                    start = compiler()(sources, folder)
            except Rejection as rejection:
                start = rejection.outcome
            yield Student(name, folder, start)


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
