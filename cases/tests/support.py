"""What the tests share: scratch folders, the kit's scripts, and the tools that some tests need."""

from __future__ import annotations

import io
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Union

from kit.exercises import CASES

Files = Mapping[str, Union[str, bytes]]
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
