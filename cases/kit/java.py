"""Compiles the students' Java sources, all in one JVM, and runs each student's cases in another."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from exercises import JAVA, Exercise, TeacherError
from jvm import PATIENCE_SECONDS, Jvm
from outcome import Rejection, Solver

PACKAGE_LINE = re.compile(r"^[ \t]*package\s+[\w.]+\s*;", re.MULTILINE)


@dataclass(frozen=True)
class JavaKit:
    exercise: Exercise
    # The compiled classes that all students share.
    classes: Path

    @contextmanager
    def compiler(self) -> Iterator[Callable[[Path, Path], None]]:
        """Yields a function that compiles a student's entry into an empty folder, or raises a Rejection."""
        self.compile_shared_classes()
        arguments = [self.exercise.driver, self.exercise.java_class]
        with closing(Jvm("grading.CompileServer", arguments, self.classes, self.classes)) as jvm:

            def compile_entry(entry: Path, folder: Path) -> None:
                self.gather_sources(entry, folder)
                jvm.run(folder, PATIENCE_SECONDS)

            yield compile_entry

    @contextmanager
    def solver(self, folder: Path) -> Iterator[Solver]:
        """Runs the student who was compiled into `folder`."""
        with closing(Jvm("grading.CaseServer", [self.exercise.driver], self.classes, folder)) as jvm:
            # The copy has a name that Java can open in every locale.
            yield lambda case, seconds: jvm.run(shutil.copyfile(case, folder / "case.in"), seconds)

    def compile_shared_classes(self) -> None:
        if not (shutil.which("javac") and shutil.which("java")):
            raise TeacherError("Java submissions need a JDK, 17 or newer, on PATH")
        sources = [*(JAVA / "grading").glob("*.java"), *self.exercise.given_sources()]
        command: list[str | Path] = ["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", self.classes]
        done = subprocess.run(command + sources, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode != 0:
            raise TeacherError(f"cases/java does not compile; it needs JDK 17 or newer:\n{done.stderr}")

    def gather_sources(self, entry: Path, folder: Path) -> None:
        """Copies the driver and the student's own sources: no given classes, no tests, no `package` lines."""
        found = java_files(entry)
        if (copies := [path.name for path in found].count(self.exercise.java_file)) != 1:
            raise Rejection("compile", f"expected one {self.exercise.java_file}, found {copies}")
        given = {path.name for path in self.exercise.given_sources()}
        for path in [*found, *self.exercise.driver_sources()]:
            text = path.read_text("utf-8-sig", "replace")
            if path.name == self.exercise.java_file or not (path.name in given or "org.junit" in text):
                (folder / path.name).write_text(PACKAGE_LINE.sub("", text), "utf-8")


def java_files(entry: Path) -> list[Path]:
    return sorted(path for path in entry.rglob("[!.]*.java") if path.is_file()) if entry.is_dir() else []
