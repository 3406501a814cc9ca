"""Gives every Java sample to grade.sh and to the exported JUnit suite: check_java.py WORK JUNIT_CLASS_PATH.

It needs cases/kit on PYTHONPATH, and the three programs on PATH.
"""

from __future__ import annotations

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import download
from exercises import CASES, EXERCISES, Exercise, exercise_named
from java import JavaKit
from outcome import Outcome
from samples import Sample, java_samples, samples, write, write_java_class
from student import Student, prepare

LINTING_JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "-Xlint:all,-path", "-Werror", "-encoding", "ascii"]
JUNIT_FLAGS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx90m"]
# What JUnit prints for each verdict.
JUNIT_WORDS = {"ok": "OK (", "timeout": "no answer after", "wrong": "FAILURES", "crash": " threw "}


def require(holds: bool, report: str) -> None:
    if not holds:
        sys.exit(f"not as expected: {report}")


def grade(exercise: Exercise, folder: Path, expected: list[Sample]) -> dict[str, int]:
    """Requires each sample's verdict and words, and returns how many cases each one failed."""
    command: list[str | Path] = [CASES / "grade.sh", "--time-limit", "4", exercise.program, folder]
    table = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    print(table, flush=True)
    rows = {name: cells for name, *cells in (line.split("\t") for line in table.splitlines()[1:])}
    require(len(rows) == len(expected), f"{len(rows)} rows")
    for sample in expected:
        _, _, verdict, _, message = rows[sample.name]
        require(verdict == sample.verdict and sample.words in message, sample.name)
    return {name: int(total) - int(passed) for name, (passed, total, *_) in rows.items()}


def run_junit(exercise: Exercise, folder: Path, work: Path, junit: str) -> None:
    export: list[str | Path] = [CASES / "export.sh", "--dodona", work, exercise.program]
    subprocess.run(export, check=True)
    exported, tests = work / exercise.program, work / "tests"
    sources = [path for part in ("workdir", "solution", "evaluation") for path in (exported / part).rglob("*.java")]
    subprocess.run([*LINTING_JAVAC, "-cp", junit, "-d", str(tests), *map(str, sources)], check=True)
    for compiled in tests.glob(f"{exercise.java_class}[.$]*"):
        compiled.unlink()

    def check(sample: Sample, student: Student) -> None:
        require(isinstance(student.start, Outcome) == (sample.verdict == "compile"), f"{sample.name}: {student.start}")
        if not isinstance(student.start, Outcome):
            class_path = f"{tests}:{exported}/evaluation/properties:{student.folder}:{junit}"
            command = ["java", *JUNIT_FLAGS, "-cp", class_path, "org.junit.runner.JUnitCore", "TestSuite"]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=120, check=False)
            is_explained = JUNIT_WORDS[sample.verdict] in done.stdout and sample.words in done.stdout
            require(is_explained and (done.returncode == 0) == (sample.verdict == "ok"), sample.name + done.stdout)

    expected = java_samples(exercise)
    with download.opened(folder, exercise, None) as found:
        handed_in = {sample.name: found.students[sample.name] for sample in expected}
        students = list(prepare(handed_in, JavaKit(exercise, work / "kit"), work))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, expected, students))
    print(f"JUnit agrees on all {len(expected)}\n", flush=True)


def grade_unruly_students(folder: Path) -> None:
    exercise = exercise_named("manhattan")
    expected = samples(exercise.java_solution(), Path(__file__).with_name("unruly.txt"))
    for sample in expected:
        write(folder / sample.name / exercise.java_file, sample.source)
    write_untidy_project(folder / "untidy", expected[0].source)
    expected.append(Sample("untidy", "ok", "", ""))
    failed = grade(exercise, folder, expected)
    require(all(failed[sample.name] == (sample.verdict != "ok") for sample in expected), f"failures: {failed}")


def write_untidy_project(folder: Path, solution: str) -> None:
    """A right solution, as an IDE on Windows might leave it."""
    source = solution.replace("Long.MIN_VALUE", "Lowest.VALUE")
    write(folder / "src/week4/DynamicManhattan.java", "\ufeffpackage week4;\r\n" + source)
    write(folder / "src/week4/Crossing.java", "class Crossing {}")
    write(folder / "test/SimpleTest.java", "import org.junit.Test; class SimpleTest {}")
    helper = "package week4; // caf\u00e9\nclass Lowest { static final long VALUE = Long.MIN_VALUE; }"
    (folder / "src/week4/Helpers.java").write_text(helper, "cp1252")


def grade_dialogue_endings(folder: Path) -> None:
    """These would end or flood plain JUnit, so they are no samples."""
    exercise = exercise_named("takuzu")
    line = "System.out.println(puzzle);"
    exits = f"{line} if (puzzle.isCompleted()) System.exit(0);"
    floods = f'{line} while (puzzle.size == 10) System.out.println("busy".repeat(999));'
    source = exercise.java_solution().read_text("utf-8")
    expected = [
        Sample("exits", "ok", "", source.replace(line, exits)),
        Sample("floods", "wrong", "printed more than", source.replace(line, floods)),
    ]
    for sample in expected:
        write(folder / sample.name / exercise.java_file, sample.source)
    require(grade(exercise, folder, expected)["floods"] == 1, "the flood spoils another case")


def main(work: Path, junit: str) -> None:
    work.mkdir()
    kit = [str(path) for path in (CASES / "java").rglob("*.java")]
    subprocess.run([*LINTING_JAVAC, "-cp", junit, "-d", str(work / "lint"), *kit], check=True)
    for exercise in EXERCISES:
        folder = work / exercise.program / "class"
        write_java_class(exercise, folder)
        grade(exercise, folder, java_samples(exercise))
        run_junit(exercise, folder, work / exercise.program, junit)
    grade_unruly_students(work / "unruly")
    grade_dialogue_endings(work / "endings")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), sys.argv[2])
