"""One folder of a download, and what the names in it suggest: a class of students, or one student's project.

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

from kit.exercises import EXERCISES, Exercise
from kit.files import UNREADABLE, File, inside, without_litter
from kit.work import LARGEST_UNPACKED, Search, is_source

LONGEST_SEARCHED = 1 << 18
LIST_WORDS = (
    "index|readme|info|names?|students?|participants|roster|class|list|marks|grades|of"
    "|namen|studenten|leerlingen|deelnemers|klas|lijst|punten"
)
# A list of the class, such as `index.html` or `Class list.xlsx`, is nobody's work.
LIST_NAME = re.compile(rf"(?i).*\.[ct]sv|(?:(?:{LIST_WORDS})[ _-]?)+(?:\.(?:txt|md|html?|json|xlsx?|ods))?")
# What a browser, a platform or a file manager adds to the name of a second copy.
COPY_MARK = r"(?: ?\(\d+\)|[ -]\d+| (?:- )?(?i:copy|kopie))*"
PROJECT_WORDS = (
    "src|source|main|java|tests?|out|bin|build|target|classes|libs?|docs?|resources|nbproject|gradle|gradlew|mvnw"
    "|makefile|run|compile|report|verslag|statement|opgave|solution|oplossing|takuzu|mines|manhattan"
    "|old|oud|new|nieuw|backup|final|v|version|versie|attempt|poging"
)
# Names that the parts of a project have, and students do not: `src`, `run.sh`, `v2.java`, `Lab.iml`.
PROJECT_PART = re.compile(rf"(?i)(?:{PROJECT_WORDS})[ _-]?\d?(?:\..*)?|.*\.(?:iml|xml|class|gradle|kts|properties)")


@dataclass(frozen=True)
class Level:
    """The files under one folder, whose own path has `depth` parts."""

    files: list[File]
    depth: int
    exercise: Exercise

    def path_of(self, file: File) -> str:
        return "/".join(file.path[self.depth :])

    def is_loose(self, file: File) -> bool:
        return len(file.path) == self.depth + 1

    @cached_property
    def entries(self) -> dict[str, list[File]]:
        """The files of each folder and each loose file here, without hidden ones and lists."""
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
        search = Search()
        search.add([file])
        is_declared = any(declares(found, self.exercise.java_class) for found in search.found)
        return is_declared or bool(search.refusals) or (self.is_loose(file) and file.is_program())

    def only_entry(self) -> Level | None:
        """What is in the only folder here, or in the download's only zip."""
        return self.inside(next(iter(self.entries))) if len(self.entries) == 1 else None

    def inside(self, entry: str) -> Level | None:
        files = self.entries[entry]
        if not any(map(self.is_loose, files)):
            return Level(files, self.depth + 1, self.exercise)
        if self.depth == 0 and files[0].has_suffix(".zip") and files[0].size <= LARGEST_UNPACKED:
            with suppress(*UNREADABLE):
                return Level(without_litter(inside(files[0])), 1, self.exercise)
        return None

    def is_project(self) -> bool:
        """Whether this is one student's work, since nothing here is named after a student but perhaps the attempt."""
        others = {entry for entry in self.entries if not self.is_project_part(entry)}
        is_in_project_part = bool(self.holders - others)
        if not others & self.holders:
            return is_in_project_part or "src" in self.entries
        if "src" in self.holders:
            # A project may hold one more copy under any name, such as the zip that was handed in.
            return len(others & self.holders) == 1
        # The attempt has a name of its own, as in `Mine.java` beside `Sums.java`, or `week4/` beside `pom.xml`.
        if len(others) > 1 or is_in_project_part or len(self.entries) == 1:
            return False
        inner = self.inside(others.pop())
        return len(self.attempts) == 1 or bool(inner and inner.is_project())

    def is_project_part(self, entry: str) -> bool:
        if PROJECT_PART.fullmatch(entry) or re.fullmatch(rf"{self.exercise.java_class}{COPY_MARK}\.\w+", entry):
            return True
        files = self.entries[entry]
        if entry in self.holders:
            # Each student of a class may have named their package after themselves.
            return False
        if self.is_loose(files[0]):
            # A helper is named after its type, and the same student may have done the other exercises.
            types = [re.sub(rf"{COPY_MARK}\.\w+$", "", entry), *(exercise.java_class for exercise in EXERCISES)]
            return any(declares(files[0], java_type) for java_type in types)
        return any(says(file, rf"package\s+{re.escape(entry)}[\s.;]") for file in files)


def declares(file: File, java_type: str) -> bool:
    """A source that is named after the type counts even if a syntax error hides the declaration."""
    is_named = file.name == f"{java_type}.java" and says(file, re.escape(java_type))
    return is_named or says(file, rf"(?:class|interface|record|enum)\s+{re.escape(java_type)}\b")


def says(file: File, pattern: str) -> bool:
    return is_source(file) and bool(re.search(pattern, file.start(LONGEST_SEARCHED).decode(errors="replace")))
