"""Gives every Java sample to grade.sh and to the exported JUnit suite: check_java.py WORK JUNIT_CLASS_PATH.

Like the checks beside it, it needs cases on PYTHONPATH, and the three programs on PATH.
"""

from __future__ import annotations

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from classroom import Files, changed, few_cases, grade, require, write_files
from kit import download
from kit.exercises import CASES, EXERCISES, Exercise, exercise_named
from kit.java import JavaKit
from kit.outcome import Outcome
from kit.samples import Sample, java_samples, samples
from kit.student import Student, prepare

LINTING_JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "-Xlint:all,-path", "-Werror", "-encoding", "ascii"]
JUNIT_FLAGS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx90m"]
# What JUnit prints for each verdict.
JUNIT_WORDS = {"ok": "OK (", "timeout": "no answer after", "wrong": "FAILURES", "crash": " threw "}
# Their only fault is against a rule that the exercise leaves open.
RIGHT_UNDER_OTHER_RULES = {"no_overwriting", "counts_moves", "sum_in_32_bits"}

TAKUZU = exercise_named("takuzu")
DIALOGUE = TAKUZU.java_solution().read_text("utf-8")
MAIN = "public static void main(String[] args) {"
PRINTS_BOARD = "System.out.println(puzzle);"


def write_class(exercise: Exercise, folder: Path, students: list[Sample]) -> Path:
    return write_files(folder, {f"{sample.name}/{exercise.java_file}": sample.source for sample in students})


def failed_cases(exercise: Exercise, folder: Path, students: list[Sample], *options: str | Path) -> dict[str, set[str]]:
    """Requires each sample's verdict and words at its first failure."""
    table = grade("--each", "--time-limit", "4", *options, exercise.program, write_class(exercise, folder, students))
    require({row.student for row in table.rows} == {sample.name for sample in students}, f"the students in {folder}")
    failed = {}
    for sample in students:
        failures = [row for row in table.rows if row.student == sample.name and row.verdict != "ok"]
        verdict, message = (failures[0].verdict, failures[0].message) if failures else ("ok", "")
        print(f"{sample.name}\t{len(failures)} failed\t{verdict}\t{message}", flush=True)
        require(verdict == sample.verdict and sample.words in message, sample.name)
        failed[sample.name] = {row.case for row in failures}
    return failed


def cases_of_open_rules() -> set[str]:
    """Those that the docs tell a course with other rules to delete."""
    page = (CASES.parent / "docs/grading.md").read_text("utf-8")
    return set(re.findall(r"`(.+?)`", page.partition("| Our statements |")[2].partition("\n\n")[0]))


def grade_samples(exercise: Exercise, folder: Path) -> None:
    failed = failed_cases(exercise, folder, java_samples(exercise))
    deleted = cases_of_open_rules()
    for name, cases in failed.items():
        passes_then = bool(cases) and cases <= deleted
        require(
            passes_then == (name in RIGHT_UNDER_OTHER_RULES), f"without the open rules, {name} fails {cases - deleted}"
        )
    if exercise == TAKUZU:
        require(failed["negative_value"] == {"wrong_digit", "odd_values"}, "an odd value costs other cases")


def ends_as_on_dodona(name: str, message: str) -> Sample:
    """A judge rewrites System.exit into an exception; the new one only in a class whose code source is a folder."""
    ending = f"""if (puzzle.isCompleted()) {{
        java.net.URL source = Takuzu.class.getProtectionDomain().getCodeSource().getLocation();
        if (source == null || !source.getPath().endsWith("/")) System.exit(0);
        throw new SecurityException("{message}");
    }}"""
    return Sample(name, "ok", "", changed(DIALOGUE, PRINTS_BOARD, PRINTS_BOARD + ending))


def run_junit(exercise: Exercise, work: Path, junit: str) -> None:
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
    if exercise == TAKUZU:
        expected.append(ends_as_on_dodona("old_judge", "System.exit(0) called."))
        expected.append(ends_as_on_dodona("new_judge", "Your code called System.exit(0)."))
    with download.opened(write_class(exercise, work / "class", expected), exercise, None) as found:
        handed_in = {sample.name: found.students[sample.name] for sample in expected}
        students = list(prepare(handed_in, JavaKit(exercise, work / "kit"), work))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, expected, students))
    print(f"JUnit agrees on all {len(expected)}\n", flush=True)


def grade_unruly_students(folder: Path) -> None:
    exercise = exercise_named("manhattan")
    expected = samples(exercise.java_solution(), Path(__file__).with_name("unruly.txt"))
    untidy = "\ufeffpackage week4;\r\n" + changed(expected[0].source, "Long.MIN_VALUE", "Lowest.VALUE")
    helper = "package week4; // caf\u00e9\nclass Lowest { static final long VALUE = Long.MIN_VALUE; }"
    beside: Files = {
        "src/week4/Crossing.java": "class Crossing {}",
        "src/week4/Helpers.java": helper.encode("cp1252"),
        "test/SimpleTest.java": "import org.junit.Test; class SimpleTest {}",
    }
    write_files(folder / "untidy", beside)
    expected.append(Sample("untidy", "ok", "", untidy))
    failed = failed_cases(exercise, folder, expected)
    require(all(len(failed[each.name]) == (each.verdict != "ok") for each in expected), f"failures: {failed}")


def grade_dialogues(work: Path) -> None:
    """These would end or flood plain JUnit, or need JDK 25 there, so they are no samples."""
    pool = "java.util.concurrent.Executors.newSingleThreadExecutor().execute(Takuzu::play); } static void play() {"
    statics = changed(DIALOGUE, "Scanner in = new Scanner(System.in);", "")
    statics = "package week4;\n" + changed(statics, MAIN, f"static Scanner in = new Scanner(System.in); {MAIN}")
    floods = f'{PRINTS_BOARD} while (puzzle.size == 10) System.out.println("busy".repeat(999));'
    exits = f"{PRINTS_BOARD} if (puzzle.isCompleted()) System.exit(0);"
    expected = [
        Sample("exits", "ok", "", changed(DIALOGUE, PRINTS_BOARD, exits)),
        Sample("floods", "wrong", "printed more than", changed(DIALOGUE, PRINTS_BOARD, floods)),
        Sample("pool_left_open", "ok", "", changed(DIALOGUE, MAIN, MAIN + pool)),
        Sample("static_scanner_in_a_package", "ok", "", statics),
        Sample("short_main", "ok", "", changed(DIALOGUE, MAIN, "static void main() {")),
        Sample("instance_main", "ok", "", changed(DIALOGUE, MAIN, "Takuzu() {} void main() {")),
        Sample("no_instance", "compile", "a static main", changed(DIALOGUE, MAIN, "void main() {")),
    ]
    if subprocess.run(["javac", "--release", "25", "-version"], capture_output=True, check=False).returncode == 0:
        reads = changed(changed(DIALOGUE, "in.nextLine()", "IO.readln()"), "System.out.println", "IO.println")
        expected.append(Sample("reads_with_io", "ok", "", reads))
    cases = few_cases(work / "cases", "takuzu", "example", "two_digit_positions", "wrong_digit")
    failed = failed_cases(TAKUZU, work / "class", expected, "--cases", cases)
    require(len(failed["floods"]) == 1, "the flood spoils another case")


def grade_parts(work: Path) -> None:
    students = {
        f"no_main/{TAKUZU.java_file}": changed(DIALOGUE, "void main", "void play"),
        f"extra_space/{TAKUZU.java_file}": changed(DIALOGUE, "grootte in", "grootte  in"),
        f"method_misnamed/{TAKUZU.java_file}": changed(DIALOGUE, "isEmpty", "isFree"),
        f"method_wrong/{TAKUZU.java_file}": changed(DIALOGUE, "column) == null", "column) != null"),
    }
    folder, cases = write_files(work / "class", students), few_cases(work / "cases", "takuzu", "example")
    main_faults = {"no_main": "compile a method main", "extra_space": "wrong line 1"}
    class_faults = {"method_misnamed": "compile isEmpty", "method_wrong": "wrong isEmpty"}
    grade("--cases", cases, "takuzu", folder).require(main_faults | class_faults)
    grade("--cases", cases, "--part", "class", "takuzu", folder).require(
        dict.fromkeys(main_faults, "ok") | class_faults
    )
    grade("--cases", cases, "--part", "main", "takuzu", folder).require(main_faults | dict.fromkeys(class_faults, "ok"))


def main(work: Path, junit: str) -> None:
    kit = [str(path) for path in (CASES / "java").rglob("*.java")]
    subprocess.run([*LINTING_JAVAC, "-cp", junit, "-d", str(work / "lint"), *kit], check=True)
    grade_unruly_students(work / "unruly")
    grade_dialogues(work / "dialogues")
    grade_parts(work / "parts")
    for exercise in EXERCISES:
        grade_samples(exercise, work / exercise.program / "samples")
        run_junit(exercise, work / exercise.program, junit)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), sys.argv[2])
