"""One folder of a download: the entries in it, and which of them hold an attempt at the exercise.

This step must work without a JDK, so it only searches a source for the words `class NAME`. That decides where the
students are, and never what is compiled. If it wrongly joins two students, the compiler finds both attempts, and the
row is `unclear`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from kit.exercises import Exercise
from kit.files import UNREADABLE, File, inside, without_litter
from kit.work import LARGEST_UNPACKED, Search, is_source

LONGEST_SEARCHED = 1 << 18
LIST_WORDS = (
    "index|readme|info|names?|students?|participants|roster|class|list|marks|grades|of"
    "|namen|studenten|leerlingen|deelnemers|klas|lijst|punten"
)
# A list of the class, such as `index.html` or `Class list.xlsx`, is nobody's work.
LIST_NAME = re.compile(rf"(?i).*\.[ct]sv|(?:(?:{LIST_WORDS})[ _-]?)+(?:\.(?:txt|md|html?|json|xlsx?|ods))?")
# What an IDE or a build tool writes at the top of a project.
BUILD_FILE = re.compile(r"(?i).*\.(?:iml|gradle|kts)|(?:pom|build)\.xml|gradlew|mvnw")
# A comment, a string or a character. One that is never closed still matches, which keeps the search linear.
NOT_CODE = re.compile(r"""//[^\r\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\r\n])*"?|'\\?.'""", re.DOTALL)


@dataclass(frozen=True)
class Level:
    """The files under one folder, whose own path has `depth` parts. An entry is a file or folder directly in it."""

    files: list[File]
    depth: int
    exercise: Exercise

    def path_of(self, file: File) -> str:
        return "/".join(file.path[self.depth :])

    def is_loose(self, file: File) -> bool:
        """Whether the file lies directly in this folder."""
        return len(file.path) == self.depth + 1

    @cached_property
    def entries(self) -> dict[str, list[File]]:
        """The files of each entry. Hidden entries, and lists of the class, are left out."""
        entries = defaultdict(list)
        for file in self.files:
            entry = file.path[self.depth]
            is_nobodys = self.is_loose(file) and (not file.name or LIST_NAME.fullmatch(entry) and not file.is_program())
            if not entry.startswith(".") and not is_nobodys:
                entries[entry].append(file)
        return dict(entries)

    @cached_property
    def attempts(self) -> list[File]:
        """The files that may be an attempt at the exercise, or may have one inside."""
        return [file for files in self.entries.values() for file in files if self.may_hold_attempt(file)]

    @cached_property
    def holders(self) -> set[str]:
        """The entries that hold an attempt."""
        return {file.path[self.depth] for file in self.attempts}

    def may_hold_attempt(self, file: File) -> bool:
        """An archive that cannot be opened may hold one. So may a loose executable, which can be a student."""
        search = Search()
        search.add([file])
        is_declared = any(declares(found, self.exercise.java_class) for found in search.found)
        is_executable = self.is_loose(file) and file.is_program() and not BUILD_FILE.fullmatch(file.name)
        return is_declared or bool(search.refusals) or is_executable

    def only_entry(self) -> Level | None:
        """What is in the only folder here, or in the download's only zip."""
        return self.inside(next(iter(self.entries))) if len(self.entries) == 1 else None

    def inside(self, entry: str) -> Level | None:
        """What is in this folder, or in this zip at the top of the download. Any other entry gives None."""
        files = self.entries[entry]
        if not any(map(self.is_loose, files)):
            return Level(files, self.depth + 1, self.exercise)
        if self.depth == 0 and files[0].has_suffix(".zip") and files[0].size <= LARGEST_UNPACKED:
            with suppress(*UNREADABLE):
                return Level(without_litter(inside(files[0])), 1, self.exercise)
        return None


def declares(file: File, java_type: str) -> bool:
    """A source that is named after the type counts even if a syntax error hides the declaration."""
    keyword = "" if file.name == f"{java_type}.java" else r"(?:class|interface|record|enum)\s+"
    return has_code(file, rf"{keyword}{re.escape(java_type)}\b")


def has_code(file: File, pattern: str) -> bool:
    """Whether a source holds the pattern outside its comments and strings."""
    text = file.start(LONGEST_SEARCHED).decode(errors="replace") if is_source(file) else ""
    # The first search is far quicker than the second, and rules out most files.
    return bool(re.search(pattern, text) and re.search(pattern, NOT_CODE.sub(" ", text)))
