"""The table of layouts: where each platform puts the student, the attempt and a file's own name.

One layout is chosen for the whole download. A name that fits a pattern by accident, as Blackboard's
`Lab_4_2001_attempt_...` fits that of Canvas, therefore decides nothing.
"""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from kit import dates
from kit.files import File
from kit.level import Level
from kit.project import PROJECT_PART
from kit.work import is_source

# What a folder of work can have in its name, and a person does not.
NOT_IN_A_NAME = re.compile(r"(?i)_| - |\(\d+\)|^(?:week|labo?|class|klas|group|groep|section|reeks)\b")


@dataclass(frozen=True)
class Claim:
    """What a layout says about one file."""

    file: File
    student: str
    # The file's path as its author handed it in. A later file with the same path replaces it.
    own_path: str
    # A later attempt compares higher. None is a date that cannot be read.
    attempt: tuple[int, ...] | None = ()


def numbers_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


@dataclass(frozen=True)
class Layout:
    name: str
    # Matches a file's whole path. Its groups are `student` and `file`, and perhaps `id`, `attempt` and `suffix`.
    pattern: str
    # Sees all claims together. It may correct them, and returns none if the pattern fits only by accident.
    review: Callable[[list[Claim], Level], list[Claim]] = lambda claims, _: claims
    read_attempt: Callable[[str], tuple[int, ...] | None] = numbers_in
    # Whether the attempts order only the versions of one file. Otherwise they order all of a student's files.
    numbers_each_file: bool = False

    def names_a_students_folder(self, name: str) -> bool:
        return bool(re.fullmatch(self.pattern, f"{name}/"))

    def claims(self, level: Level) -> list[Claim]:
        claims = []
        for file in (file for files in level.entries.values() for file in files):
            if match := re.fullmatch(self.pattern, level.path_of(file), re.DOTALL):
                part = match.groupdict("")
                student = "_".join(filter(None, [part["student"], part.get("id")]))
                own_path = part["file"] + part.get("suffix", "")
                if level.is_loose(file):
                    file = replace(file, name=own_path)
                claims.append(Claim(file, student, own_path, self.read_attempt(part.get("attempt", ""))))
        return self.review(claims, level) if claims else []


def without_blackboard_title(claims: list[Claim], _: Level) -> list[Claim]:
    """Takes the title off `TITLE_USERNAME`, where both halves may hold `_`.

    The title is the start that all names share. Usernames can share a start too, as `s_1` and `s_2` do, so the title
    is cut back to where a receipt's username begins.
    """
    shared = os.path.commonprefix([claim.student for claim in claims])
    title = shared[: shared.rfind("_") + 1]
    for receipt in (claim for claim in claims if claim.own_path == ".txt"):
        first_line = receipt.file.start(1 << 10).decode(errors="replace").partition("\n")[0]
        username = first_line.strip().removesuffix(")").rpartition("(")[2]
        if receipt.student.endswith(f"_{username}"):
            title = os.path.commonprefix([title, receipt.student.removesuffix(username)])
    return [replace(claim, student=claim.student.removeprefix(title)) for claim in claims]


def if_truly_canvas(claims: list[Claim], level: Level) -> list[Claim]:
    """Other names hold two numbers too. Read as Canvas, `Lab_4_2001_FILE` and `Lab_4_2002_FILE` are one student."""
    students = {claim.student for claim in claims}
    attempts = [claim for claim in claims if claim.file.path[level.depth] in level.holders]
    explains_most_work = 2 * len(attempts) >= len(level.holders)
    # Canvas itself numbers a student's second file of the same name.
    versions = Counter((claim.student, claim.own_path, claim.attempt) for claim in claims)
    with_same_name_twice = {student for (student, _, _), count in versions.items() if count > 1}
    joins_students = 2 * len(with_same_name_twice) > len(students)
    joins_everyone = len(students) == 1 and len({claim.own_path for claim in attempts}) > 1
    return claims if explains_most_work and not joins_students and not joins_everyone else []


def if_students_stand_second(claims: list[Claim], level: Level) -> list[Claim]:
    """Tells `EXERCISE/Full Name.java` from `Full Name/EXERCISE.java`: one exercise has the attempts of many students."""
    program = level.exercise.program
    attempts = attempts_among(claims, level)
    if not level.attempts:
        # If nobody got the class's name right, only the exercise's name shows where the work is.
        attempts = [claim for claim in claims if program in claim.own_path.lower() and claim.file.has_suffix(".java")]
    exercises, students = {claim.own_path for claim in attempts}, {claim.student for claim in attempts}
    with_other_work = students & {claim.student for claim in claims if claim.own_path not in exercises}
    if not are_full_names(students, level):
        # The same names in the folder of another exercise still show that they are students.
        return claims if len(exercises) == 1 and len(with_other_work) > 1 else []
    if len(students) >= 2 * len(exercises):
        return claims
    # With a single attempt, only the names can tell.
    is_one_exercise = len(exercises) == 1 and not are_full_names(exercises, level)
    return claims if is_one_exercise and (with_other_work or program in min(exercises).lower()) else []


def if_students_stand_first(claims: list[Claim], level: Level) -> list[Claim]:
    """Tells `Full Name/EXERCISE.java` from a plain folder for each student, whose file is named after the class."""
    attempts = attempts_among(claims, level)
    exercises, students = {claim.own_path for claim in attempts}, {claim.student for claim in attempts}
    is_one_exercise = len(exercises) == 1 or len(exercises) < len(students)
    is_plain = any(claim.file.name == level.exercise.java_file for claim in attempts)
    return claims if is_one_exercise and not is_plain and are_full_names(students, level) else []


def attempts_among(claims: list[Claim], level: Level) -> list[Claim]:
    """The claims on sources that are attempts. There are none if most attempts lie elsewhere, or in zips."""
    paths = {file.path for file in level.attempts}
    attempts = [claim for claim in claims if claim.file.path in paths and is_source(claim.file)]
    return attempts if 2 * len(attempts) > len(paths) else []


def are_full_names(names: set[str], level: Level) -> bool:
    """Whether at least half are like `Zoë de Smet`, and not like `my solution`, `Week 4` or `Manhattan Tourist`."""

    def is_full_name(name: str) -> bool:
        is_about_work = level.exercise.program in name.lower() or level.exercise.java_class in name
        is_a_label = NOT_IN_A_NAME.search(name) or PROJECT_PART.fullmatch(name)
        return " " in name and not name.islower() and not is_about_work and not is_a_label

    return 0 < len(names) <= 2 * sum(map(is_full_name, names))


# A part of a Brightspace name, which " - " separates from the next part.
PART = r"(?:(?! - )[^/])*"
# A date has at least three numbers: the day, the year and the time.
THREE_NUMBERS = r"(?=(?:(?:(?! - )[^/\d])*\d+(?!\d)){3})"
# Asked for all submissions, Dodona writes `ID.java` in a folder where the one file would be.
SUBMISSION = r"(?:/(?P<attempt>\d+))?\.\w+"

# The first layout that claims a file is the download's. Patterns that are hard to fit by accident come first.
LAYOUTS = [
    # Ann Lee_101_assignsubmission_file/FILE, or with `_` for the slash. A group may have no number.
    Layout("Moodle", r"(?P<student>[^/]+?)_+assignsubmission_[a-z]+(?:_?/|_)(?P<file>.*)"),
    # 101-5001 - Ann Lee - Oct 10, 2026 1022 AM/FILE, or with ` - ` for the slash.
    Layout(
        "Brightspace",
        rf"(?P<id>\d+)-\d+ - (?P<student>[^/]+?) - (?P<attempt>{THREE_NUMBERS}{PART})(?:/| - )(?P<file>.*)",
        read_attempt=dates.moment,
    ),
    # Lab_4_alee_attempt_2026-10-09-21-30-00_FILE, and a receipt that has `.txt` right after the date.
    Layout(
        "Blackboard",
        r"(?P<student>[^/]+?)_[^\W\d_]+_(?P<attempt>\d{4}(?:-\d\d){5})(?:_|(?=\.txt$))(?P<file>.*)",
        review=without_blackboard_title,
    ),
    # anon_aB3xZ_901_FILE, also with LATE_ in front. A second upload of Sums.java is Sums-1.java.
    Layout(
        "Canvas, anonymous",
        r"(?:LATE_)?(?P<student>anon_[^\W_]+)_(?:LATE_)?(?:\d+_)?(?P<file>[^/]+?)(?P<attempt>-\d+)?(?P<suffix>\.\w+)?",
        review=if_truly_canvas,
        numbers_each_file=True,
    ),
    # leeann_11_901_FILE, or leeann_LATE_11_901_FILE. A text or a link has no number of its own.
    Layout(
        "Canvas",
        r"(?P<student>[^/]+?)_(?:LATE_|late_)?(?P<id>\d+)_(?:\d+_|(?=(?:text|link)\.html))"
        r"(?P<file>[^/]+?)(?P<attempt>-\d+)?(?P<suffix>\.\w+)?",
        review=if_truly_canvas,
        numbers_each_file=True,
    ),
    # EXERCISE/Ann Lee.java
    Layout(
        "Dodona, by exercise",
        rf"(?P<file>[^/]+)/(?P<student>[^/]+?){SUBMISSION}",
        review=if_students_stand_second,
        numbers_each_file=True,
    ),
    # Ann Lee/EXERCISE.java
    Layout(
        "Dodona, by student",
        rf"(?P<student>[^/]+)/(?P<file>[^/]+?){SUBMISSION}",
        review=if_students_stand_first,
        numbers_each_file=True,
    ),
]
