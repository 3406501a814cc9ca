"""The starter, as a student uses it: `javac` and `java` in its folder, and nothing else."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kit.exercises import EXERCISES, Exercise, exercise_named
from kit.samples import java_samples
from tests.support import (
    PATIENCE_SECONDS,
    GradingTest,
    changed,
    need_jdk,
    need_other_jdk,
    solution,
    with_other_jdk,
    write_files,
)

# For each exercise: one of its sample students, a test of SimpleTest that they must fail, and what it expects.
MISTAKES = {
    "takuzu": ("columns_not_checked", "part 1: three in a column", "Expected:\n"),
    "mines": ("greedy", "the first cell is a bad choice", "Expected: an answer that scores 2\n"),
    "manhattan": ("greedy", "the richest last street is a bad choice", "Expected: an answer that scores 10\n"),
}
AS_ON_WINDOWS = ["-Dline.separator=\r\n", "-Dfile.encoding=Cp1252"]
# These runs are over before the optimising compiler pays off.
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def sample(exercise: Exercise, name: str) -> str:
    return next(each.source for each in java_samples(exercise) if each.name == name)


def for_each_exercise(check: Callable[[Exercise], None]) -> None:
    with ThreadPoolExecutor() as pool:
        list(pool.map(check, EXERCISES))


class StarterTest(GradingTest):
    def setUp(self) -> None:
        super().setUp()
        need_jdk()
        self.environment = dict(os.environ)
        done = self.script("export.sh", "--starter", "out")
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def starter(self, exercise: Exercise) -> Path:
        return self.folder / "out" / exercise.program

    def run_in(self, exercise: Exercise, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd=self.starter(exercise),
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )

    def simple_test(self, exercise: Exercise, source: str | None, *options: str) -> subprocess.CompletedProcess[str]:
        """Compiles the folder with this source in place of the skeleton, and runs SimpleTest."""
        folder = self.starter(exercise)
        if source:
            write_files(folder, {exercise.java_file: source})
        javac = ["javac", *(f"-J{option}" for option in QUICK_START), "-encoding", "UTF-8"]
        # After the first time, only the student's class has changed.
        pattern = exercise.java_file if (folder / "SimpleTest.class").exists() else "*.java"
        compiled = self.run_in(exercise, *javac, *(path.name for path in folder.glob(pattern)))
        self.assertEqual((compiled.returncode, compiled.stderr), (0, ""))
        return self.run_in(exercise, "java", *QUICK_START, *options, "SimpleTest")

    def assert_passes(self, exercise: Exercise, source: str) -> None:
        done = self.simple_test(exercise, source, *AS_ON_WINDOWS)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertRegex(done.stdout, r"\n[1-9]\d* passed, 0 failed.")

    def check_skeleton_solution_and_mistake(self, exercise: Exercise) -> None:
        untouched = self.simple_test(exercise, None)
        self.assertEqual(untouched.returncode, 1)
        self.assertIn("\n0 passed, ", untouched.stdout)

        self.assert_passes(exercise, solution(exercise.program))

        mistake, test, expected = MISTAKES[exercise.program]
        wrong = self.simple_test(exercise, sample(exercise, mistake), *AS_ON_WINDOWS)
        self.assertEqual(wrong.returncode, 1)
        lines = r"( .+\n)+ +"
        self.assertRegex(wrong.stdout, rf"FAILED  {test}\n{lines}Input:\n{lines}Your answer:\n{lines}{expected}")
        # Cp1252 would write takuzu's frame as question marks.
        self.assertNotIn("??", wrong.stdout)

    def test_the_solution_passes_and_the_skeleton_and_a_mistake_fail(self) -> None:
        for_each_exercise(self.check_skeleton_solution_and_mistake)

    def test_the_same_holds_on_jdk_25(self) -> None:
        need_other_jdk()
        self.environment.update(with_other_jdk())
        for_each_exercise(self.check_skeleton_solution_and_mistake)

    def test_every_right_answer_passes_also_from_a_slow_algorithm(self) -> None:
        """These draw with Windows' line ends, find another optimum, or are too slow only for the large cases."""
        sources = {
            "takuzu": [changed(solution("takuzu"), '\\n"', '" + System.lineSeparator()')],
            "mines": [sample(exercise_named("mines"), name) for name in ("last_cell_first", "no_bound")],
            "manhattan": [sample(exercise_named("manhattan"), name) for name in ("west_on_a_tie", "no_table")],
        }

        def check(exercise: Exercise) -> None:
            for source in sources[exercise.program]:
                self.assert_passes(exercise, source)

        for_each_exercise(check)

    def test_it_holds_no_solution_and_no_case_file(self) -> None:
        for exercise in EXERCISES:
            for path in self.starter(exercise).rglob("*.*"):
                self.assertIn(path.suffix, (".java", ".md"))
                self.assertNotIn(solution(exercise.program), path.read_text("utf-8"))

    def test_a_mistyped_test_and_an_endless_loop_are_reported(self) -> None:
        exercise = exercise_named("manhattan")
        tests = self.starter(exercise) / "SimpleTest.java"
        added = 'test("ragged", 1, "0,0 0,1", "1,0"); test("loop"'
        text = changed(tests.read_text("utf-8"), "SECONDS = 10", "SECONDS = 1", 'test("the example"', added)
        tests.write_text(text, "utf-8")
        skeleton = (self.starter(exercise) / exercise.java_file).read_text("utf-8")
        done = self.simple_test(exercise, changed(skeleton, "throw ", "while (true) "))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"FAILED  ragged\n +The mistake is in this test")
        self.assertRegex(done.stdout, r"FAILED  loop\n +There is no answer after 1 s")

    def test_handed_in_untouched_it_gets_no_points(self) -> None:
        def check(exercise: Exercise) -> None:
            table = self.grade(exercise.program, self.starter(exercise))
            self.assert_verdicts(table, {exercise.program: "crash not written yet"})
            self.assertEqual(table[exercise.program]["points"], "0")

        for_each_exercise(check)

    def test_handed_in_whole_it_is_graded_like_any_project(self) -> None:
        exercise = exercise_named("manhattan")
        right, starter = solution("manhattan"), self.starter(exercise)
        files = {str(path.relative_to(starter)): path.read_text("utf-8") for path in starter.rglob("*.*")}
        students = {
            "solved": {exercise.java_file: right},
            "judge edited": {exercise.java_file: right, "grading/Fault.java": "package grading; class Fault {}"},
            "judge silenced": {
                exercise.java_file: sample(exercise, "greedy"),
                "ManhattanDriver.java": changed(files["ManhattanDriver.java"], "walk.total() < best", "false"),
            },
            "skeleton kept": {f"src/{exercise.java_file}": right},
        }
        for name, own in students.items():
            write_files(self.folder / "class" / name, {**files, **own})
        table = self.grade(*self.only("manhattan", "best", "example"), "manhattan", "class")
        expected = {
            "solved": "ok",
            "judge edited": "ok",
            "judge silenced": "wrong",
            "skeleton kept": "unclear keep one",
        }
        self.assert_verdicts(table, expected)
