"""Makes each student ready to run, gets their answer to each case, and has `check` judge it."""

from __future__ import annotations

import subprocess
import tempfile
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from kit.exercises import TeacherError
from kit.files import File
from kit.java import JavaKit
from kit.outcome import Outcome, Rejection, Solver, as_answer
from kit.process import started
from kit.work import LARGEST_UNPACKED, content, java_sources


@dataclass(frozen=True)
class Student:
    name: str
    # Their working directory, which holds their compiled classes.
    folder: Path
    # An executable, the name of the driver that was compiled with their class, or why they cannot run.
    start: Path | str | Outcome


def prepare(students: Mapping[str, Sequence[File]], kit: JavaKit, scratch: Path) -> Generator[Student, None, None]:
    with ExitStack() as stack:
        # A class of executables needs no JDK.
        compiler = cache(lambda: stack.enter_context(kit.compiler()))
        for name, files in students.items():
            folder = Path(tempfile.mkdtemp(dir=scratch))
            start: Path | str | Outcome
            try:
                if len(files) == 1 and files[0].path[-1] == name and files[0].is_program():
                    start = executable(files[0], folder, kit.exercise.part)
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
            self.check(case, case.with_suffix(".out").read_bytes())

    def grade(self, student: Student) -> list[Outcome]:
        """An outcome for each case."""
        start, folder = student.start, student.folder
        if isinstance(start, Outcome):
            return [start] * len(self.cases)
        is_java = isinstance(start, str)
        with self.kit.solver(str(start), folder) if is_java else nullcontext(partial(execute, start, folder)) as solver:
            return [self.judge(solver, case) for case in self.cases]

    def judge(self, solver: Solver, case: Path) -> Outcome:
        try:
            answer = solver(case, self.seconds)
        except Rejection as rejection:
            return rejection.outcome
        except OSError as error:
            return Outcome("crash", f"cannot be started: {error.strerror}")
        # The driver of that part has compared every answer itself.
        if self.kit.exercise.part == "class":
            return Outcome("ok", "")
        outcome = self.check(case, answer)
        return outcome if outcome.verdict == "ok" else replace(outcome, answer=as_answer(answer))

    def check(self, case: Path, answer: bytes) -> Outcome:
        command: list[str | Path] = [self.checker, "check", case, "-", case.with_suffix(".out")]
        checked = subprocess.run(command, input=answer, capture_output=True, check=False)
        message = checked.stderr.decode(errors="replace")
        if checked.returncode not in (0, 1, 2):
            raise TeacherError(f"{case} cannot be judged: {message.strip()}")
        return Outcome("ok", "") if checked.returncode == 0 else Outcome("wrong", message.removeprefix("wrong "))


def execute(program: Path | str, folder: Path, case: Path, seconds: float) -> bytes:
    with case.open("rb") as stdin, started([program], folder, stdin) as process:
        process.wait(seconds)
    if process.child.returncode != 0:
        # Most languages name the cause in their last lines.
        last_lines = " ".join(process.stderr.decode(errors="replace").strip().splitlines()[-2:])
        cause = f"{process.ending()}: {last_lines}" if last_lines else process.ending()
        raise Rejection("crash", cause, process.stdout)
    return bytes(process.stdout)
