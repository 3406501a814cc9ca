#!/usr/bin/env python3
"""Shows that `check` with ANS takes time in proportion to its files, and times grade.sh on a Java class."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import PROJECT, build, print_heading, print_row, require, run

SIDES = {"mines": [316, 1000, 3162], "manhattan": [400, 1265, 4000]}
IN_FOLDERS, IN_A_ZIP = 30, 200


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


def seconds_each(name: str, students: int, is_zipped: bool) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        folder = f"{scratch}/class"
        for student in range(students):
            shutil.copytree(PROJECT / "cases/java" / name / "solution", Path(folder, str(student)))
        download = shutil.make_archive(folder, "zip", folder) if is_zipped else folder
        ran = run([str(PROJECT / "cases/grade.sh"), name, download])
    require(ran.stdout.count("\tok\t") == students, ran.stdout + ran.stderr)
    return ran.seconds / students


def time_class(programs: dict[str, str]) -> None:
    columns = ["Program", f"{IN_FOLDERS} in folders", f"{IN_A_ZIP} in a zip"]
    print_heading("`grade.sh` on right Java students, in seconds for each", *columns)
    for name, program in programs.items():
        os.environ["PATH"] = f"{Path(program).parent}{os.pathsep}{os.environ['PATH']}"
        print_row(name, f"{seconds_each(name, IN_FOLDERS, False):.2f}", f"{seconds_each(name, IN_A_ZIP, True):.2f}")


def main() -> None:
    programs = {name: build(name) for name in ("takuzu", "mines", "manhattan")}
    time_check({name: programs[name] for name in SIDES})
    if shutil.which("javac"):
        time_class(programs)


if __name__ == "__main__":
    main()
