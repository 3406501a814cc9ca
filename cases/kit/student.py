"""Makes each student ready to run, gets their answer to each case, and has `check` judge it."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Generator, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from exercises import TeacherError
from java import JavaKit, java_files
from outcome import Outcome, Rejection, Solver
from process import started


@dataclass(frozen=True)
class Student:
    entry: Path
    # Their working directory, which holds their compiled classes.
    folder: Path
    # Why they cannot run, if so.
    obstacle: Outcome | None


def prepare(entries: Sequence[Path], kit: JavaKit, scratch: Path) -> Generator[Student, None, None]:
    with ExitStack() as stack:
        if any(map(java_files, entries)):
            compile_entry = stack.enter_context(kit.compiler())
        for entry in entries:
            folder, obstacle = Path(tempfile.mkdtemp(dir=scratch)), None
            try:
                if java_files(entry):
                    compile_entry(entry, folder)
                elif entry.is_dir() or not os.access(entry, os.X_OK):
                    obstacle = Outcome("compile", "neither an executable nor a folder of Java sources")
            except (Rejection, OSError) as error:
                obstacle = Outcome("compile", str(error))
            yield Student(entry, folder, obstacle)


@dataclass(frozen=True)
class Grader:
    kit: JavaKit
    checker: Path
    cases: list[Path]
    seconds: float

    def validate_cases(self) -> None:
        """Students and drivers read only the strict form, and must not be blamed for a case in another."""
        for case in self.cases:
            command: list[str | Path] = [self.checker, "validate", case]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
            if done.returncode != 0:
                raise TeacherError(f"a case is not in the strict form: {done.stderr.strip()}")

    def grade(self, student: Student) -> list[Outcome]:
        """An outcome for each case."""
        if student.obstacle:
            return [student.obstacle] * len(self.cases)
        is_java = student.entry.is_dir()
        with self.kit.solver(student.folder) if is_java else nullcontext(partial(execute, student)) as solver:
            return [self.judge(solver, case) for case in self.cases]

    def judge(self, solver: Solver, case: Path) -> Outcome:
        try:
            answer = solver(case, self.seconds)
        except Rejection as rejection:
            return rejection.outcome
        except OSError as error:
            return Outcome("crash", f"cannot be started: {error.strerror}")
        command: list[str | Path] = [self.checker, "check", case, "-", case.with_suffix(".out")]
        checked = subprocess.run(command, input=answer, capture_output=True, check=False)
        message = checked.stderr.decode(errors="replace")
        if checked.returncode not in (0, 1, 2):
            raise TeacherError(f"{case} cannot be judged: {message.strip()}")
        return Outcome("ok", "") if checked.returncode == 0 else Outcome("wrong", message.removeprefix("wrong "))


def execute(student: Student, case: Path, seconds: float) -> bytes:
    with case.open("rb") as stdin, started([student.entry], student.folder, stdin) as process:
        process.wait(seconds)
    if process.child.returncode != 0:
        # Most languages name the cause in their last lines.
        last_lines = " ".join(process.stderr.decode(errors="replace").strip().splitlines()[-2:])
        raise Rejection("crash", f"{process.ending()}: {last_lines}" if last_lines else process.ending())
    return bytes(process.stdout)
