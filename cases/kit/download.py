"""Splits a download into students, each with their files. Only this step knows of learning platforms.

The layout is decided once for the whole download. Whatever that layout does not explain gets a row of its own,
because a row too many is seen at once, and a missing student is not.
"""

from __future__ import annotations

import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from kit import dodona_info
from kit.exercises import Exercise, TeacherError
from kit.files import UNREADABLE, File, in_folder, in_zip, normal, on_disk, without_litter
from kit.layouts import LAYOUTS, Claim
from kit.level import Level
from kit.project import is_project
from kit.work import Search, is_hidden, is_source

ONE_STUDENT = "one student's work"
NO_PLATFORM = "a folder or file for each student"


@dataclass(frozen=True)
class Download:
    layout: str
    students: dict[str, list[File]]
    # Sources that may be anyone's helpers: the layout does not explain them, and their row holds no attempt.
    strays: list[File]
    # An entry that seems to hold the whole class. It is graded as one student, since other entries lie beside it.
    wrapper: str | None = None

    @property
    def remarks(self) -> list[str]:
        """What the teacher should check before they trust the table."""
        count = len(self.students)
        remarks = [f"{count} student{'' if count == 1 else 's'}; the layout is {self.layout}"]
        if self.wrapper:
            remarks.append(f"{self.wrapper!r} seems to hold the whole class; if so, unpack it and pass it as FOLDER")
        return remarks


@contextmanager
def opened(path: Path, exercise: Exercise, skipped: Path | None) -> Iterator[Download]:
    """The files can be read until the context ends. The folder `skipped` is where the notes go."""
    with ExitStack() as stack:
        name = normal(path.resolve().name if path.name in ("", "..") else path.name)
        itself = on_disk(path.absolute(), (name,))
        if not path.exists():
            raise TeacherError(f"there is no file or folder '{path}'")
        if path.is_dir():
            download = split(Level(without_litter(in_folder(path, skipped)), 0, exercise), name)
        elif is_source(itself) or itself.is_program():
            download = one_student(name, [itself], exercise)
        else:
            try:
                files = without_litter(in_zip(stack.enter_context(zipfile.ZipFile(path))))
            except UNREADABLE as error:
                cause = f"'{path}' is neither a folder nor a zip that can be opened, nor Java or an executable"
                raise TeacherError(f"{cause}: {error}") from error
            download = split(Level(files, 0, exercise), name)
        if not download.students:
            raise TeacherError(f"'{path}' holds no students")
        yield download


def split(top: Level, name: str) -> Download:
    """Splits the folder or zip called `name`. That is a class, or else the work of one student."""
    is_from_a_download = any(layout.names_a_students_folder(name) for layout in LAYOUTS)
    if not is_from_a_download and (download := class_in(top)):
        return download
    if is_from_a_download or is_project(top):
        return one_student(name, [replace(file, path=(name, *file.path)) for file in top.files], top.exercise)
    return by_entry(top)


def class_in(level: Level) -> Download | None:
    """Looks for a class of students here. A folder with nothing beside it may only wrap the class."""
    if (info := dodona_info.find(level)) and (claims := dodona_info.claims(info, level)):
        return by_claims("Dodona, with info.csv", claims, level, numbers_each_file=True)
    if download := by_platform(level):
        return download
    if "src" not in level.entries and (inner := level.only_entry()):
        return class_in(inner)
    return by_entry(level) if len(level.entries) > 1 and level.holders and not is_project(level) else None


def by_platform(level: Level) -> Download | None:
    for layout in LAYOUTS:
        if claims := layout.claims(level):
            return by_claims(layout.name, claims, level, layout.numbers_each_file)
    return None


def by_entry(level: Level) -> Download:
    """Each entry is a student. If only one holds attempts, and it looks like a class itself, the teacher is told."""
    download = by_claims(NO_PLATFORM, [], level)
    if len(level.holders) == 1 and len(level.entries) > 1:
        [holder] = level.holders
        inner = level.inside(holder)
        found = inner and class_in(inner)
        if inner and found and len(found.students) > 1 and len(inner.attempts) > 1:
            return replace(download, wrapper=holder)
    return download


def one_student(name: str, files: list[File], exercise: Exercise) -> Download:
    """A student whose file or folder a platform named gets the same row as in the table of the whole class."""
    download = by_platform(Level(files, 0, exercise))
    if download and len(download.students) == 1 and not files[0].is_program():
        return replace(download, layout=ONE_STUDENT)
    return Download(ONE_STUDENT, {name: files}, [])


def by_claims(layout: str, claims: list[Claim], level: Level, numbers_each_file: bool = False) -> Download:
    """A row for each student that the claims name, and rows for all that nobody claimed."""
    claims_of = defaultdict(list)
    for claim in claims:
        claims_of[claim.student].append(claim)
    students = {student: latest_versions(own, numbers_each_file) for student, own in claims_of.items()}

    attempts = {file.path for file in level.attempts}
    strays: list[File] = []
    for name, files in unclaimed(claims, level).items():
        students.setdefault(name, []).extend(files)
        if name not in claims_of and not any(file.path in attempts for file in files):
            strays += sources_among(files)
    return Download(layout, dict(sorted(students.items())), strays)


def sources_among(files: list[File]) -> list[File]:
    """The Java sources, also those inside zips."""
    search = Search()
    search.add(files)
    return [file for file in search.found if is_source(file) and not is_hidden(file)]


def unclaimed(claims: list[Claim], level: Level) -> dict[str, list[File]]:
    """A row for each entry without claims. In a folder that students share, each thing left over gets its own row."""
    claimed = {claim.file.path for claim in claims}
    owners = defaultdict(set)
    for claim in claims:
        owners[claim.file.path[level.depth]].add(claim.student)
    rows = defaultdict(list)
    for entry, files in level.entries.items():
        for file in (file for file in files if file.path not in claimed):
            if not owners[entry] or owners[entry] == {entry}:
                rows[entry].append(file)
            elif file.name and not is_hidden(file):
                rows["/".join(file.path[level.depth :][:2])].append(file)
    return rows


def latest_versions(claims: list[Claim], numbers_each_file: bool) -> list[File]:
    """One student's files, without those that a later attempt replaced.

    Each file gets its age, so that the compiler also takes the later of two files with different names. If one date
    cannot be read, nothing is ordered: all files stay, and the compiler finds out whether they differ.
    """
    if any(claim.attempt is None for claim in claims):
        return [claim.file for claim in claims]
    latest: dict[str, tuple[int, ...]] = {}
    for claim in claims:
        latest[claim.own_path] = max(latest.get(claim.own_path, ()), claim.attempt or ())
    newest_first = sorted(set(latest.values()), reverse=True)
    kept = [claim for claim in claims if claim.attempt == latest[claim.own_path]]
    if numbers_each_file:
        return [claim.file for claim in kept]
    return [replace(claim.file, age=newest_first.index(latest[claim.own_path])) for claim in kept]
