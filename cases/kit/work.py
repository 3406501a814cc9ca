"""Finds the Java sources among a student's files, also inside their zips.

Each student has their own limits on what is unpacked, so one huge archive affects nobody else.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kit.files import UNREADABLE, File, inside, without_litter
from kit.outcome import Rejection

DEEPEST_ARCHIVE = 4
LARGEST_UNPACKED = 256 << 20
MOST_UNPACKED_FILES = 50_000
LARGEST_SOURCES = 16 << 20
OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")


@dataclass(frozen=True)
class Source:
    file: File
    content: bytes


@dataclass
class Search:
    """Lists files, and the files in the zips among them."""

    found: list[File] = field(default_factory=list)
    # Each archive that stays shut, with the reason.
    refusals: list[tuple[File, str]] = field(default_factory=list)
    unpacked_bytes: int = 0
    unpacked_files: int = 0

    def add(self, files: Sequence[File], depth: int = 0) -> None:
        for file in files:
            self.found.append(file)
            if file.has_suffix(*OTHER_ARCHIVES):
                self.refusals.append((file, "only a zip is opened; unpack it yourself"))
            elif file.has_suffix(".zip") and (reason := self.open(file, depth + 1)):
                self.refusals.append((file, reason))

    def open(self, archive: File, depth: int) -> str | None:
        """Adds what it holds, or returns why not. The limits go by the sizes that the archive states."""
        too_large = (
            f"the archives hold over {LARGEST_UNPACKED >> 20} MiB or {MOST_UNPACKED_FILES} files;"
            " take the sources out yourself"
        )
        if depth > DEEPEST_ARCHIVE:
            return f"archives lie more than {DEEPEST_ARCHIVE} deep; unpack them yourself"
        if archive.size > LARGEST_UNPACKED or self.is_spent():
            return too_large
        try:
            files = inside(archive)
        except UNREADABLE as error:
            return f"an archive cannot be opened ({error}); ask for it again"
        self.unpacked_bytes += sum(file.size for file in files)
        self.unpacked_files += len(files)
        if self.is_spent():
            return too_large
        self.add([replace(file, age=archive.age) for file in without_litter(files)], depth)
        return None

    def is_spent(self) -> bool:
        return self.unpacked_bytes > LARGEST_UNPACKED or self.unpacked_files > MOST_UNPACKED_FILES


def java_sources(files: Sequence[File], java_file: str) -> list[Source]:
    """Returns at least one source, or raises a Rejection. Hidden folders are searched only if there is nothing outside them."""
    search = Search()
    search.add([file for file in files if not is_hidden(file)])
    if not search.refusals and not any(map(is_source, search.found)):
        search.add(list(filter(is_hidden, files)))
    sources = list(filter(is_source, search.found))
    sources = [file for file in sources if not is_hidden(file)] or sources

    # An archive that stays shut may hold the attempt that counts, unless a later attempt has the class.
    for archive, reason in search.refusals:
        is_replaced = any(file.name == java_file and file.age < archive.age for file in sources)
        if not is_replaced and not (sources and is_hidden(archive)):
            raise Rejection("unclear", f"{reason}: {archive}")
    if not sources:
        raise Rejection("unclear", no_source(search.found, java_file))
    if sum(file.size for file in sources) > LARGEST_SOURCES:
        largest = max(sources, key=lambda file: file.size)
        raise Rejection("unclear", f"over {LARGEST_SOURCES >> 20} MiB of Java; remove what is not needed: {largest}")
    return [Source(file, content(file)) for file in sorted(sources, key=lambda file: file.path)]


def is_source(file: File) -> bool:
    return file.has_suffix(".java") and file.size > 0


def is_hidden(file: File) -> bool:
    return any(folder.startswith(".") for folder in file.path[:-1])


def content(file: File) -> bytes:
    try:
        return file.read()
    except UNREADABLE as error:
        cause = "it needs a password" if "password" in str(error) else error
        raise Rejection("unclear", f"a file cannot be read ({cause}); ask for it again: {file}") from error


def no_source(files: Sequence[File], java_file: str) -> str:
    names = [f"{file}{'' if file.size else ' (empty)'}" for file in files if file.name and not is_hidden(file)]
    found = ", ".join(sorted(names)[:20]) or "no files"
    return f"neither Java source nor an executable; ask for {java_file}. Found: {found}"
