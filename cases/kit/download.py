"""Splits a download into students, by the names of its files. Only this step knows of learning platforms.

In doubt a file gets a row of its own: a row too many is seen at once, and a missing student is not.
"""

from __future__ import annotations

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from kit import dodona_info
from kit.exercises import Exercise, TeacherError
from kit.files import UNREADABLE, File, in_folder, in_zip, inside, without_litter
from kit.work import LARGEST_UNPACKED

# Loose files, as Moodle and Canvas name them.
FLAT_NAMES = [
    re.compile(r"(?P<who>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_(?P<file>.+)"),
    re.compile(r"(?P<who>.+?)_(?:LATE_|late_)?(?P<id>\d+)_(?:\d+_|(?=(?:text|link)\.html))(?P<file>.+)"),
]
LIST_WORDS = (
    "index|readme|info|names?|students?|participants|roster|class|list|marks|grades|of"
    "|namen|studenten|leerlingen|deelnemers|klas|lijst|punten"
)
LIST_NAME = re.compile(rf".*\.[ct]sv|(?:(?:{LIST_WORDS})[ _-]?)+(?:\.(?:txt|md|html?|json|xlsx?|ods))?", re.IGNORECASE)
LONGEST_SEARCHED = 1 << 18

Students = dict[str, list[File]]


@dataclass(frozen=True)
class Download:
    students: Students
    # The only student with any work, if that looks more like a class than like a student.
    wrapper: str | None


@contextmanager
def opened(path: Path, exercise: Exercise, skipped: Path | None) -> Iterator[Download]:
    """Looks past what wraps the class in a zip. In a folder every entry is a student, so there it only reports that."""
    with ExitStack() as stack:
        if path.is_dir():
            top = Level(without_litter(in_folder(path, skipped)), 0, exercise)
        else:
            try:
                top = Level(without_litter(in_zip(stack.enter_context(zipfile.ZipFile(path)))), 0, exercise)
            except UNREADABLE as error:
                raise TeacherError(f"'{path}' is neither a folder nor a zip that can be opened: {error}") from error
            top = top.wrapped_class() or top
        if not (students := top.students()):
            raise TeacherError(f"'{path}' holds no students")
        yield Download(students, top.wrapper_among(students))


@dataclass(frozen=True)
class Level:
    """The files under one folder, whose own path has `depth` parts."""

    files: list[File]
    depth: int
    exercise: Exercise

    def is_loose(self, file: File) -> bool:
        return len(file.path) == self.depth + 1

    def entries(self) -> Students:
        """A student for each folder and each loose file, but one for all loose files that a platform named alike."""
        entries: Students = defaultdict(list)
        for file in self.files:
            entry = file.path[self.depth]
            if entry.startswith(".") or (self.is_loose(file) and not file.name):
                continue
            if not self.is_loose(file) or file.is_program():
                entries[entry].append(file)
            elif flat := next(filter(None, (pattern.fullmatch(entry) for pattern in FLAT_NAMES)), None):
                entries[f"{flat['who']}_{flat['id']}"].append(replace(file, name=flat["file"]))
            elif not LIST_NAME.fullmatch(entry):
                entries[entry].append(file)
        return entries

    def info(self) -> File | None:
        return next((file for file in self.files if self.is_loose(file) and dodona_info.is_info(file)), None)

    def students(self) -> Students:
        info = self.info()
        return dict(sorted((self.by_info(info) if info else self.by_exercise() or self.entries()).items()))

    def by_info(self, info: File) -> Students:
        rows = dodona_info.read_rows(info)
        unclaimed = {dodona_info.normal("/".join(file.path[self.depth :])): file for file in self.files}
        claimed = {row.path: unclaimed.pop(row.path) for row in rows if row.path in unclaimed}
        students: Students = defaultdict(list)
        for row in dodona_info.last_submissions(rows):
            students[row.student] += [claimed[row.path]] if row.path in claimed else []
        shared_folders = {file.path[self.depth] for file in claimed.values()}
        for entry, files in replace(self, files=list(unclaimed.values())).entries().items():
            for file in files:
                if entry not in shared_folders:
                    students[entry].append(file)
                elif file.name:
                    students["/".join(file.path[self.depth :])].append(file)
        return students

    def by_exercise(self) -> Students | None:
        """Dodona's `EXERCISE/Full Name.java`, without info.csv: one folder holds all the work on this exercise."""
        entries = self.entries()
        files = [file for entry in entries.values() for file in entry if file.name]
        if not all(len(file.path) == self.depth + 2 and file.has_suffix(".java") for file in files):
            return None
        attempts = [file for file in files if self.mentions_class(file)]
        is_one_folder = len({file.path[self.depth] for file in attempts}) == 1
        full_names = [file for file in attempts if " " in file.name and self.exercise.java_class not in file.name]
        if not is_one_folder or len(full_names) < 2 or {file.path[self.depth] for file in files} != set(entries):
            return None
        students: Students = defaultdict(list)
        for file in files:
            students[file.name[: -len(".java")]].append(file)
        return students

    def mentions_class(self, file: File) -> bool:
        return self.exercise.java_class.encode() in file.start(LONGEST_SEARCHED)

    def wrapper_among(self, students: Students) -> str | None:
        def is_work(file: File) -> bool:
            return (
                file.has_suffix(".zip") or file.is_program() or (file.has_suffix(".java") and self.mentions_class(file))
            )

        working = [name for name, files in students.items() if any(map(is_work, files))]
        is_wrapper = len(working) == 1 and replace(self, files=students[working[0]]).wrapped_class()
        return working[0] if is_wrapper else None

    def wrapped_class(self) -> Level | None:
        """The level further in that holds the class, if this one holds nothing but the way there."""
        if self.info() or self.by_exercise() or not (inner := self.only_entry()):
            return None
        while not inner.info() and not inner.is_project() and (deeper := inner.only_entry()):
            inner = deeper
        return inner if inner.info() or (len(inner.entries()) > 1 and not inner.is_project()) else None

    def only_entry(self) -> Level | None:
        """What is in the only folder here, or in the download's only zip."""
        entries = self.entries()
        if len(entries) != 1:
            return None
        [(name, files)] = entries.items()
        if "_assignsubmission_" in name or name != files[0].path[self.depth]:
            return None
        if not any(map(self.is_loose, files)):
            return Level(files, self.depth + 1, self.exercise)
        if self.depth == 0 and files[0].has_suffix(".zip") and files[0].size <= LARGEST_UNPACKED:
            with suppress(*UNREADABLE):
                return Level(without_litter(inside(files[0])), 1, self.exercise)
        return None

    def is_project(self) -> bool:
        """Whether this is one student's work: it has `src`, the class's own file, or one source with its helpers."""
        entries = self.entries()
        if "src" in entries or self.exercise.java_file in entries:
            return True
        files = [file for entry in entries.values() for file in entry]
        are_sources = all(self.is_loose(f) and f.has_suffix(".java") and f.size and f.name in entries for f in files)
        return are_sources and sum(map(self.mentions_class, files)) < 2
