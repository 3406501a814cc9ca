"""The folder of notes, with a text file for each student.

A note's last line names the exercise and the download that it came from. That is how a rerun tells its own stale
notes from a teacher's files, and from the rest of the class when one student is graded again.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from kit.mark import Mark
from kit.note import note
from kit.table import printable

LONGEST_NAME_BYTES = 200


class Feedback:
    def __init__(self, folder: Path, program: str, download: Path, students: Iterable[str]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.program = program
        self.last_line = f"Graded on {program} by grade.sh, from '{printable(download.resolve().name)}'.\n"
        self.files: dict[str, Path] = {}
        taken: set[str] = set()
        for student in students:
            name = next(name for name in numbered(safe_name(student)) if name.casefold() not in taken)
            taken.add(name.casefold())
            self.files[student] = folder / f"{name}.txt"
        # This comes first, so that a run that is stopped leaves no stale note either.
        for file in folder.glob("*.txt"):
            if self.is_earlier_note(file):
                file.unlink()

    def is_earlier_note(self, file: Path) -> bool:
        """A copy under another name, or a note that the teacher added to, is the teacher's."""
        text = file.read_text("utf-8", "replace") if file.is_file() else ""
        student = text.partition("\n")[0].rpartition(": ")[0]
        own_name = re.escape(safe_name(student)).replace(r"\ ", "[ _]") + r"( \(\d+\))?"
        return text.endswith("\n" + self.last_line) and bool(re.fullmatch(own_name, file.stem))

    def write(self, student: str, mark: Mark) -> None:
        self.files[student].write_text(f"{note(student, self.program, mark)}\n{self.last_line}", "utf-8")


def safe_name(student: str) -> str:
    """A name that every system allows for a file."""
    plain = re.sub(r"^[.-]|[^\w .,()'-]", "_", unicodedata.normalize("NFC", student))
    return plain.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore")


def numbered(name: str) -> Iterable[str]:
    return (name if number == 1 else f"{name} ({number})" for number in count(1))
