"""What the tests share: scratch folders, the kit's scripts, and the tools that some tests need."""

from __future__ import annotations

import io
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Union

from kit.exercises import CASES, exercise_named

Files = Mapping[str, Union[str, bytes]]
# For each student their row, by the names of the columns.
Table = dict[str, dict[str, str]]
# The class path of JUnit 4, and the home of a JDK 25.
JUNIT = os.environ.get("JUNIT", "")
OTHER_JDK = os.environ.get("OTHER_JDK", "")
# Only a test that hangs comes near this, even on a busy machine.
PATIENCE_SECONDS = 900


def need(is_present: object, what: str) -> None:
    """Skips the test, or the class whose `setUpClass` calls this. In CI nothing may be skipped."""
    if is_present:
        return
    if os.environ.get("CI") == "true":
        raise AssertionError(f"CI needs {what}")
    raise unittest.SkipTest(f"needs {what}")


def need_jdk() -> None:
    need(shutil.which("javac"), "a JDK on PATH")


def need_junit() -> None:
    need_jdk()
    need(JUNIT, "the class path of JUnit 4 in JUNIT")


def need_other_jdk() -> None:
    need(OTHER_JDK, "the home of JDK 25 in OTHER_JDK")


def with_other_jdk() -> dict[str, str]:
    """The environment variable that puts JDK 25 first."""
    return {"PATH": f"{OTHER_JDK}/bin{os.pathsep}{os.environ['PATH']}"}


class KitTest(unittest.TestCase):
    """Each test has an empty folder of its own, `self.folder`."""

    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="kit-test-"))
        self.addCleanup(shutil.rmtree, self.folder)

    def script(self, name: str, *arguments: str | Path, **environment: str) -> subprocess.CompletedProcess[str]:
        """Runs a script of the kit, such as `grade.sh`, in the test's folder."""
        return subprocess.run(
            [CASES / name, *arguments],
            cwd=self.folder,
            env={**os.environ, **environment},
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )


class GradingTest(KitTest):
    def grade(self, *arguments: str | Path, **environment: str) -> Table:
        """Runs grade.sh, which must end well."""
        done = self.script("grade.sh", *arguments, **environment)
        self.assertEqual(done.returncode, 0, done.stderr)
        return {row["student"]: row for row in rows(done.stdout)}

    def assert_refused(self, arguments: Sequence[str | Path], cause: str, **environment: str) -> str:
        """grade.sh must stop with this cause, and give nobody a mark. Returns its stderr."""
        done = self.script("grade.sh", *arguments, **environment)
        self.assertEqual((done.returncode, done.stdout.splitlines()[1:]), (2, []), done.stderr)
        self.assertIn(cause, done.stderr)
        return done.stderr

    def assert_verdicts(self, table: Table, expected: Mapping[str, str]) -> None:
        """The table must have exactly these students. After each verdict may come words that the message holds."""
        self.assertEqual(sorted(table), sorted(expected))
        for student, row in table.items():
            verdict, _, words = expected[student].partition(" ")
            with self.subTest(student):
                self.assertEqual(row["verdict"], verdict, row)
                self.assertIn(words, row["message"])
                self.assertEqual(row["points"] == "", verdict == "unclear")

    def write_class(self, program: str, sources: Mapping[str, str]) -> None:
        """Writes `class/`, with a folder for each Java student."""
        java_file = exercise_named(program).java_file
        write_files(self.folder / "class", {f"{name}/{java_file}": source for name, source in sources.items()})

    def write_scripts(self, scripts: Files) -> None:
        """Writes `class/`, with an executable for each student."""
        write_files(self.folder / "class", scripts)

    def with_tools(self, scripts: Files) -> dict[str, str]:
        """The environment variable that puts these scripts in the place of the real tools."""
        return {"PATH": f"{write_files(self.folder / 'tools', scripts)}{os.pathsep}{os.environ['PATH']}"}

    def only(self, program: str, check: str, *cases: str) -> list[str]:
        """The options that keep a test short: all 20 points are for one check on these cases."""
        files = {
            f"few/{case}{suffix}": (CASES / program / f"{case}{suffix}").read_bytes()
            for case in cases
            for suffix in (".in", ".out")
        }
        write_files(self.folder, {**files, "few.ini": f"[all]\npoints = 20\ncheck = {check}\ncases = *\n"})
        return ["--cases", "few", "--rubric", "few.ini"]


def solution(program: str) -> str:
    return exercise_named(program).java_solution().read_text("utf-8")


def shell(body: str) -> str:
    return f"#!/bin/sh\n{body}\n"


def on_the_example(mischief: str) -> str:
    """A mines student who does `mischief` on the example, and answers every case rightly if that returns."""
    return shell(f'field=$(cat)\ncase $field in *888888) {mischief};; esac\necho "$field" | mines')


def changed(source: str, *pairs: str) -> str:
    """Takes pairs of an old text, which must be there, and a new one."""
    for old, new in zip(pairs[::2], pairs[1::2]):
        if old not in source:
            raise AssertionError(f"there is no '{old}' to change")
        source = source.replace(old, new)
    return source


def rows(table: str) -> list[dict[str, str]]:
    """The rows of a table of marks, each by the names of the columns."""
    header, *lines = table.splitlines()
    return [dict(zip(header.split("\t"), line.split("\t"))) for line in lines]


def write_files(folder: Path, files: Files) -> Path:
    """Writes the files and returns the folder. A file that starts with `#!` becomes executable."""
    for name, content in files.items():
        data = content.encode() if isinstance(content, str) else content
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        if data.startswith(b"#!"):
            path.chmod(0o755)
    return folder


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
