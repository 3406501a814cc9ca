"""Compiles the students' Java sources, all in one JVM, and runs each student's cases in another."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from kit.exercises import JAVA, Exercise, TeacherError
from kit.jvm import PATIENCE_SECONDS, Jvm
from kit.outcome import Rejection, Solver
from kit.table import printable
from kit.work import Source

# Compiles sources into an empty folder. Returns the qualified name of the driver there, or raises a Rejection.
Compiler = Callable[[Sequence[Source], Path], str]


@dataclass(frozen=True)
class JavaKit:
    exercise: Exercise
    # The compiled classes that all students share.
    classes: Path

    @contextmanager
    def compiler(self) -> Iterator[Compiler]:
        self.compile_shared_classes()
        # The copy has a name that Java can open in every locale.
        shutil.copytree(JAVA / self.exercise.program, self.classes / "exercise")
        arguments = ["exercise", self.exercise.driver, self.exercise.java_class]
        with closing(Jvm("compiling.CompileServer", arguments, self.classes, self.classes)) as jvm:

            def compile_sources(sources: Sequence[Source], folder: Path) -> str:
                hand_over(sources, folder / "sources")
                try:
                    return jvm.run(folder, PATIENCE_SECONDS).decode()
                except Rejection as rejection:
                    if rejection.outcome.verdict in ("compile", "unclear"):
                        raise
                    cause = f"the compiler gave no answer; compile it yourself: {sources[0].file}"
                    raise Rejection("unclear", cause) from rejection

            yield compile_sources

    @contextmanager
    def solver(self, driver: str, folder: Path) -> Iterator[Solver]:
        """Runs the student who was compiled into `folder`."""
        with closing(Jvm("grading.CaseServer", [driver], self.classes, folder)) as jvm:
            yield lambda case, seconds: jvm.run(shutil.copyfile(case, folder / "case.in"), seconds)

    def compile_shared_classes(self) -> None:
        if not (shutil.which("javac") and shutil.which("java")):
            raise TeacherError("Java submissions need a JDK, 17 or newer, on PATH")
        sources = [*JAVA.glob("grading/*.java"), *JAVA.glob("compiling/*.java"), *self.exercise.given_sources()]
        command: list[str | Path] = ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", self.classes]
        done = subprocess.run(command + sources, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode != 0:
            raise TeacherError(f"cases/java does not compile; it needs JDK 17 or newer:\n{done.stderr}")
        # That only proved the given classes right: each student gets them in their own package.
        for given in self.classes.glob("*.class"):
            given.unlink()


def hand_over(sources: Sequence[Source], folder: Path) -> None:
    """Writes the files as compiling.CompileServer takes them."""
    folder.mkdir()
    for number, source in enumerate(sources):
        (folder / str(number)).write_bytes(source.content)
    lines = (f"{printable(str(each.file))}\t{printable(each.file.name)}\t{each.file.age}\n" for each in sources)
    (folder / "index").write_text("".join(lines), "utf-8")
