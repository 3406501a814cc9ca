"""Compiles the students' Java sources, all in one JVM, and runs each student's cases in another."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from kit.exercises import DIALOGUE_CHECKS, JAVA, Exercise, TeacherError
from kit.jvm import LOCALE, PATIENCE_SECONDS, Ended, Jvm
from kit.outcome import Judge, Outcome, Rejection, Trial
from kit.process import longest_wait
from kit.table import printable
from kit.work import Source

# Compiles sources into an empty folder. Returns the qualified name of the driver there, or raises a Rejection.
Compiler = Callable[[Sequence[Source], Path], str]
SHARED_PACKAGES = ("grading", "serving", "compiling")
ONE_CALL_CHECKS = ("legal", "best", "contract", "shapes")
JAVAC = [
    *("javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-cp", ".", "-d", "."),
    # An older JDK then says in its own words that it is too old.
    *("-source", "17", "-Xlint:-options", "-XDstringConcat=inline"),
]


@dataclass(frozen=True)
class JavaKit:
    exercise: Exercise
    # The compiled classes that all students share.
    classes: Path

    @contextmanager
    def compiler(self) -> Iterator[Compiler]:
        self.compile_shared_classes()
        arguments = ["java/" + self.exercise.program, self.exercise.driver, self.exercise.java_class]
        with closing(Jvm("compiling.CompileServer", arguments, self.classes, self.classes)) as jvm:
            yield partial(compile_sources, jvm)

    @contextmanager
    def judge(self, driver: str, folder: Path) -> Iterator[Judge]:
        """Runs the student who was compiled into `folder`."""
        with closing(Jvm("serving.TrialServer", [], self.classes, folder)) as jvm:
            yield JavaStudent(jvm, driver).judge

    def compile_shared_classes(self) -> None:
        if not (shutil.which("javac") and shutil.which("java")):
            raise TeacherError("Java submissions need a JDK, 17 or newer, on PATH")
        shared = [source for package in SHARED_PACKAGES for source in JAVA.glob(f"{package}/*.java")]
        sources = [*shared, *self.exercise.given_sources(), *self.exercise.driver_sources()]
        # We compile copies, whose paths are ASCII wherever the kit lies.
        copies = [source.relative_to(JAVA.parent) for source in sources]
        for source, copy in zip(sources, copies):
            (self.classes / copy).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, self.classes / copy)
        command = [*JAVAC, *map(str, copies)]
        done = subprocess.run(command, cwd=self.classes, env={**os.environ, **LOCALE}, capture_output=True, check=False)
        if done.returncode != 0:
            words = (done.stdout + done.stderr).decode(errors="replace").strip()
            if done.returncode < 0:
                words += f"\nIt was killed by signal {-done.returncode}."
            hint = "; the kit needs JDK 17 or newer" if not words or "source release" in words else ""
            raise TeacherError(f"javac fails on the kit's own classes{hint}:\n{words}")
        # The driver and the given classes were compiled only to find errors in them. They are compiled again
        # with each student, in that student's package.
        for compiled in self.classes.glob("*.class"):
            compiled.unlink()


@dataclass
class JavaStudent:
    jvm: Jvm
    driver: str
    # Every check of mines and manhattan starts with the same call. If that call times out, it is not made again.
    timeouts: dict[Path, Outcome] = field(default_factory=dict)

    def judge(self, trial: Trial, seconds: float) -> Outcome:
        if trial.case in self.timeouts:
            return replace(self.timeouts[trial.case], seconds=0)
        outcome = run_trial(self.jvm, self.driver, trial, seconds)
        if outcome.verdict == "timeout" and trial.check in ONE_CALL_CHECKS:
            self.timeouts[trial.case] = outcome
        return outcome


def compile_sources(jvm: Jvm, sources: Sequence[Source], folder: Path) -> str:
    hand_over(sources, folder / "sources")
    try:
        outcome = jvm.run([os.path.relpath(folder, jvm.folder)], PATIENCE_SECONDS)
    except Ended as ended:
        raise Rejection("unclear", f"the compiler gave no answer on {sources[0].file}: {ended}") from ended
    if outcome.verdict == "timeout":
        raise Rejection("unclear", f"the compiler does not finish; compile it yourself: {sources[0].file}")
    if not outcome.passed:
        raise Rejection(outcome.verdict, outcome.message, outcome.answer)
    return outcome.message


def run_trial(jvm: Jvm, driver: str, trial: Trial, seconds: float) -> Outcome:
    given, right = (path.read_text("utf-8-sig", "replace") for path in (trial.case, trial.case.with_suffix(".out")))
    # Python enforces the time limit. Java gets a much longer one, which ends the JVM if the grader was killed.
    java_limit = int(min(2 * longest_wait(seconds), 1e9))
    try:
        return jvm.run([driver, trial.check, given, best_score(right), str(java_limit)], seconds)
    except Ended as ended:
        # A dialogue that ends in this way may have been right, but its text is lost with the JVM.
        if ended.is_by_own_call and not (ended.code == 0 and trial.check in DIALOGUE_CHECKS):
            return Outcome("crash", f"Your code ended the program with Runtime.exit or halt, and code {ended.code}.")
        cause = "use System.exit in place of Runtime.exit" if ended.is_by_own_call else "grade this student again"
        return Outcome("unclear", f"on {trial.case.stem}, twice, {ended}; {cause}")


def best_score(right_answer: str) -> str:
    """A right answer to mines or manhattan has the best score on its first line."""
    return right_answer.strip().partition("\n")[0].strip()


def hand_over(sources: Sequence[Source], folder: Path) -> None:
    """Writes the files as compiling.CompileServer takes them."""
    folder.mkdir()
    for number, source in enumerate(sources):
        (folder / str(number)).write_bytes(source.content)
    lines = (f"{printable(str(each.file))}\t{printable(each.file.name)}\t{each.file.age}\n" for each in sources)
    (folder / "index").write_text("".join(lines), "utf-8")
