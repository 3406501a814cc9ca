"""What the checks of the Java kit share: writing a class, and reading what grade.sh makes of it."""

from __future__ import annotations

import io
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from kit.exercises import CASES, exercise_named

Files = Mapping[str, "str | bytes"]

FILE = "DynamicManhattan.java"
RIGHT = exercise_named("manhattan").java_solution().read_text("utf-8")


def require(holds: bool, report: str) -> None:
    if not holds:
        sys.exit(f"not as expected: {report}")


def changed(source: str, old: str, new: str) -> str:
    require(old in source, f"no '{old}' to change")
    return source.replace(old, new)


WRONG = changed(RIGHT, "table[row][col] = best(row, col);", "table[row][col] = 0;")
# Right only with the helper, and so it shows which helper was compiled.
HELPED = changed(RIGHT, "table[row][col] = best(row, col);", "table[row][col] = Sums.kept(best(row, col));")
HELPER = "public class Sums { public static long kept(long total) { return total; } }\n"
WRONG_HELPER = changed(HELPER, "return total", "return 0")


def zipped(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder: Path, files: Files) -> Path:
    """A name that ends with a slash is an empty folder."""
    for name, content in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def few_cases(folder: Path, program: str, *names: str) -> Path:
    """A folder for --cases, which keeps a check short."""
    folder.mkdir(parents=True)
    for name in names:
        for suffix in (".in", ".out"):
            shutil.copy(CASES / program / f"{name}{suffix}", folder)
    return folder


@dataclass(frozen=True)
class Row:
    student: str
    passed: int
    total: int
    verdict: str
    case: str
    message: str


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    stderr: str

    def require(self, expected: Mapping[str, str]) -> None:
        """Exactly these students. Each has a verdict, which words of the message may follow."""
        require(sorted(row.student for row in self.rows) == sorted(expected), f"the students of {self}")
        for row in self.rows:
            verdict, _, words = expected[row.student].partition(" ")
            require(row.verdict == verdict and words in row.message, f"{row}, for '{expected[row.student]}'")
            require(row.passed == 0 or verdict not in ("compile", "unclear"), str(row))
        unclear = sum(row.verdict == "unclear" for row in self.rows)
        is_told = f" {unclear} of {len(self.rows)} students" in self.stderr if unclear else "unclear" not in self.stderr
        require(is_told, f"{unclear} unclear, but: {self.stderr}")
        require("whole class" not in self.stderr, self.stderr)
        print(f"as expected: {', '.join(expected)}", flush=True)


def grade(*arguments: str | Path) -> Table:
    done = subprocess.run([CASES / "grade.sh", *arguments], capture_output=True, encoding="utf-8", check=False)
    require(done.returncode == 0, f"{arguments}: {done.stderr}")
    cells = (line.split("\t") for line in done.stdout.splitlines()[1:])
    return Table([Row(name, int(passed), int(total), *rest) for name, passed, total, *rest in cells], done.stderr)
