"""Tells one student's project from a class of students, by the names of the entries in a folder.

In a class, the entries are named after students. In a project they have names such as `src`, `Lab.iml` or that of a
Java class. In doubt the folder is a class, because a row too many is seen at once, and a missing student is not.
"""

from __future__ import annotations

import re

from kit.exercises import EXERCISES
from kit.level import BUILD_FILE, Level, declares, has_code

# What a browser, a platform or a file manager adds to the name of a second copy. A longer number may be a student's.
COPY_MARK = r"(?: ?\(\d+\)|[ -]\d\d?| (?:- )?(?i:copy|kopie))*"
PROJECT_WORDS = (
    "src|source|main|java|tests?|out|bin|build|target|classes|libs?|docs?|resources|nbproject|gradle|gradlew|mvnw"
    "|license|makefile|run|compile|report|verslag|statement|opgave|solution|oplossing|takuzu|mines|manhattan"
    "|old|oud|new|nieuw|backup|final|v|version|versie|attempt|poging"
)
# Names that the parts of a project have, and students do not: `src`, `run.sh`, `v2.java`, `Lab.iml`.
PROJECT_PART = re.compile(rf"(?i)(?:{PROJECT_WORDS})[ _-]?\d?(?:\..*)?|.*\.(?:xml|class|properties)")


def is_project(level: Level) -> bool:
    if not level.entries or level.attempts and all(file.is_program() for file in level.attempts):
        return False
    maybe_students = {entry for entry in level.entries if not is_project_part(entry, level)}
    with_attempt = maybe_students & level.holders
    if not with_attempt:
        # Either the attempt lies where a project has it, or there is no attempt at all.
        return bool(level.holders) or "src" in level.entries or not maybe_students
    if "src" in level.holders:
        # A project may hold one more copy under any name, such as the zip that was handed in.
        return len(with_attempt) == 1
    if len(level.holders) > 1:
        return False
    # The only attempt may be named after a student, as `Ann.java` and `Lab4/` may. What lies beside it decides.
    [holder] = level.holders
    beside = level.entries.keys() - {holder}
    is_sure = any(BUILD_FILE.fullmatch(entry) or is_helper(entry, level) for entry in beside)
    if not beside or beside & maybe_students and not is_sure:
        return False
    # That one entry can still wrap a whole class.
    inner = level.inside(holder)
    return len(level.attempts) == 1 or bool(inner and is_project(inner))


def is_project_part(entry: str, level: Level) -> bool:
    is_named_after_class = re.fullmatch(rf"{level.exercise.java_class}{COPY_MARK}\.\w+", entry)
    if PROJECT_PART.fullmatch(entry) or BUILD_FILE.fullmatch(entry) or is_named_after_class:
        return True
    # A package that holds an attempt does not count: each student of a class may have named theirs after themselves.
    return entry not in level.holders and (is_helper(entry, level) or is_package(entry, level))


def is_helper(entry: str, level: Level) -> bool:
    """Whether this is a loose source that is named after its type, or that solves one of our other exercises."""
    file = level.entries[entry][0]
    types = [re.sub(rf"{COPY_MARK}\.\w+$", "", entry), *(exercise.java_class for exercise in EXERCISES)]
    return level.is_loose(file) and any(declares(file, java_type) for java_type in types)


def is_package(entry: str, level: Level) -> bool:
    return any(has_code(file, rf"package\s+{re.escape(entry)}[\s.;]") for file in level.entries[entry])
