"""The JUnit suite that is exported for Dodona gives the samples the same verdicts as grade.sh."""

from __future__ import annotations

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kit import download
from kit.exercises import Exercise, exercise_named
from kit.java import JavaKit
from kit.samples import Sample, java_samples
from kit.student import Student, prepare
from tests.support import JUNIT, PATIENCE_SECONDS, GradingTest, changed, need_junit, solution

LINTING_JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "-Xlint:all,-path", "-Werror", "-encoding", "ascii"]
JAVA = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx90m"]
# What JUnit prints for each verdict.
JUNIT_WORDS = {"ok": "OK (", "timeout": "no answer after", "wrong": "FAILURES", "crash": " threw "}


def chosen_samples(exercise: Exercise) -> list[Sample]:
    """Each sample needs a JVM of its own, so only CI takes them all. Elsewhere the first of each verdict will do."""
    samples = java_samples(exercise)
    if os.environ.get("CI") == "true":
        return samples
    return list({sample.verdict: sample for sample in reversed(samples)}.values())


def ends_as_on_dodona(name: str, message: str) -> Sample:
    """Dodona rewrites System.exit into an exception, but only in a class whose code source is a folder."""
    prints_board = "System.out.println(puzzle);"
    ending = f"""if (puzzle.isCompleted()) {{
        java.net.URL source = Takuzu.class.getProtectionDomain().getCodeSource().getLocation();
        if (source == null || !source.getPath().endsWith("/")) Runtime.getRuntime().halt(1);
        throw new SecurityException("{message}");
    }}"""
    return Sample(name, "ok", "", changed(solution("takuzu"), prints_board, prints_board + ending))


class JUnit(GradingTest):
    def setUp(self) -> None:
        need_junit()
        super().setUp()

    def compile_export(self, exercise: Exercise) -> list[Path]:
        """Returns the class path, which lacks only the student's class."""
        self.assertEqual(self.script("export.sh", "--dodona", "out", exercise.program).returncode, 0)
        exported, classes = self.folder / "out" / exercise.program, self.folder / "classes"
        # The suite's limit is on the wall clock, where a busy machine would make a right sample late.
        suite = exported / "evaluation/CaseTest.java"
        suite.write_text(changed(suite.read_text(), "SECONDS = 10;", 'SECONDS = Integer.getInteger("seconds");'))
        sources = [path for part in ("workdir", "solution", "evaluation") for path in (exported / part).rglob("*.java")]
        subprocess.run([*LINTING_JAVAC, "-cp", JUNIT, "-d", classes, *sources], check=True)
        for compiled in classes.glob(f"{exercise.java_class}[.$]*"):
            compiled.unlink()
        return [classes, exported / "evaluation/properties"]

    def assert_agreement(self, program: str, *more: Sample) -> None:
        exercise = exercise_named(program)
        samples = {sample.name: sample for sample in [*chosen_samples(exercise), *more]}
        self.write_class(program, {name: sample.source for name, sample in samples.items()})

        def run_suite(student: Student) -> subprocess.CompletedProcess[str]:
            seconds = 1 if samples[student.name].verdict == "timeout" else PATIENCE_SECONDS
            class_path = os.pathsep.join(map(str, [*export.result(), student.folder, JUNIT]))
            command = [*JAVA, f"-Dseconds={seconds}", "-cp", class_path, "org.junit.runner.JUnitCore", "TestSuite"]
            return subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)

        with ThreadPoolExecutor(2) as pool, download.opened(self.folder / "class", exercise, None) as found:
            export = pool.submit(self.compile_export, exercise)
            students = list(prepare(found, JavaKit(exercise, self.folder / "kit"), self.folder, None))
            runs = {student.name: done for student, done in zip(students, pool.map(run_suite, students))}
        for name, sample in samples.items():
            with self.subTest(name):
                self.assertEqual(runs[name].returncode == 0, sample.verdict == "ok", runs[name].stdout)
                self.assertIn(JUNIT_WORDS[sample.verdict], runs[name].stdout)
                self.assertIn(sample.words, runs[name].stdout)

    def test_mines(self) -> None:
        self.assert_agreement("mines")

    def test_manhattan(self) -> None:
        self.assert_agreement("manhattan")

    def test_takuzu(self) -> None:
        old_judge = ends_as_on_dodona("old judge", "System.exit(0) called.")
        self.assert_agreement("takuzu", old_judge, ends_as_on_dodona("new judge", "Your code called System.exit(0)."))
