#!/usr/bin/env python3
"""Shows that `check` with ANS takes time in proportion to its files, and times grade.sh on a Java class.

With `--against COMMIT` it only races grade.sh against the kit of that commit.
"""

import argparse
import os
import resource
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness import PROJECT, build, print_heading, print_row, require, run

SIDES = {"mines": [316, 1000, 3162], "manhattan": [400, 1265, 4000]}
IN_FOLDERS, IN_A_ZIP = 30, 100


def save(command: list[str], path: Path) -> None:
    with path.open("wb") as file:
        subprocess.run(command, stdout=file, check=True)


def time_check(programs: dict[str, str]) -> None:
    print_heading("`check IN OUT ANS` on a right answer", "Program", "Size", "Files (MB)", "Time (s)", "MB/s")
    with tempfile.TemporaryDirectory() as folder:
        given, answer = Path(folder, "in"), Path(folder, "ans")
        for name, program in programs.items():
            for side in SIDES[name]:
                save([program, "gen", str(side), str(side), "--seed", "1"], given)
                save([program, str(given)], answer)
                ran = run([program, "check", str(given), str(answer), str(answer)], repeats=3)
                require(ran.code == 0, ran.stderr)
                megabytes = (given.stat().st_size + 2 * answer.stat().st_size) / 1e6
                print_row(
                    name, f"{side}x{side}", f"{megabytes:.1f}", f"{ran.seconds:.3f}", f"{megabytes / ran.seconds:.0f}"
                )


@dataclass(frozen=True)
class Cost:
    seconds: float
    processor_seconds: float


def processor_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def grade(project: Path, name: str, students: int, is_zipped: bool = False) -> Cost:
    """Gives a class of right students to the kit in `project`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = f"{scratch}/class"
        for student in range(students):
            shutil.copytree(PROJECT / "cases/java" / name / "solution", Path(folder, str(student)))
        download = shutil.make_archive(folder, "zip", folder) if is_zipped else folder
        before = processor_seconds_of_children()
        ran = run([str(project / "cases/grade.sh"), name, download])
    require(ran.stdout.count("\tok\t") == students, ran.stdout + ran.stderr)
    return Cost(ran.seconds, processor_seconds_of_children() - before)


def time_class(names: list[str]) -> None:
    columns = ["Program", f"{IN_FOLDERS} in folders", f"{IN_A_ZIP} in a zip"]
    print_heading("`grade.sh` on right Java students, in seconds for each", *columns)
    for name in names:
        in_folders, in_a_zip = grade(PROJECT, name, IN_FOLDERS), grade(PROJECT, name, IN_A_ZIP, is_zipped=True)
        print_row(name, f"{in_folders.seconds / IN_FOLDERS:.2f}", f"{in_a_zip.seconds / IN_A_ZIP:.2f}")


def race(names: list[str], commit: str) -> None:
    """Both kits call today's programs, so only the kits differ."""
    columns = ["Program", "Now (s)", f"{commit} (s)", "Ratio", "Ratio of processor time"]
    print_heading(f"`grade.sh` on {IN_FOLDERS} right Java students", *columns)
    with tempfile.TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "archive", commit, "cases"], cwd=PROJECT)
        subprocess.run(["tar", "x", "-C", earlier], input=archive, check=True)
        for name in names:
            now, then = grade(PROJECT, name, IN_FOLDERS), grade(Path(earlier), name, IN_FOLDERS)
            ratios = (now.seconds / then.seconds, now.processor_seconds / then.processor_seconds)
            print_row(name, f"{now.seconds:.1f}", f"{then.seconds:.1f}", *(f"{ratio:.2f}" for ratio in ratios))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    commit = parser.parse_args().against
    programs = {name: build(name) for name in ("takuzu", "mines", "manhattan")}
    os.environ["PATH"] = f"{Path(programs['mines']).parent}{os.pathsep}{os.environ['PATH']}"
    if commit:
        race(list(programs), commit)
        return
    time_check({name: programs[name] for name in SIDES})
    if shutil.which("javac"):
        time_class(list(programs))


if __name__ == "__main__":
    main()
