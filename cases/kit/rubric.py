"""Reads a rubric: the criteria that a mark is made of, each with its points, its check and its cases."""

from __future__ import annotations

import configparser
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from kit.exercises import CASES, DIALOGUE_CHECKS, Exercise, TeacherError
from kit.outcome import Trial

# The table's own columns. Each criterion adds one, so it cannot have one of these names.
COLUMNS = ("student", "passed", "total", "verdict", "case", "message", "points")
KEYS = ("title", "points", "check", "cases", "needs")
# In a list of cases, these stand for the cases that no criterion names, and for every case.
OTHERS, ALL = "others", "*"


@dataclass(frozen=True)
class Criterion:
    name: str
    title: str
    points: int
    check: str
    cases: tuple[Path, ...]
    # The names of earlier criteria. A student who loses one of those loses this criterion too.
    needs: tuple[str, ...]

    def trials(self) -> list[Trial]:
        return [Trial(case, self.check) for case in self.cases]


@dataclass(frozen=True)
class Rubric:
    criteria: tuple[Criterion, ...]
    # Every case that is there, in the order in which they are run.
    all_cases: tuple[Path, ...]
    # What the teacher should know about how the rubric was fitted to their own cases.
    remarks: tuple[str, ...] = ()

    @property
    def points(self) -> int:
        return sum(criterion.points for criterion in self.criteria)

    def counted(self) -> list[Criterion]:
        """The criteria that give points, and those that they need. The others are not run."""
        counted: list[Criterion] = []
        for criterion in reversed(self.criteria):
            if criterion.points or any(criterion.name in later.needs for later in counted):
                counted.insert(0, criterion)
        return counted

    def trials(self) -> list[Trial]:
        trials = dict.fromkeys(trial for criterion in self.counted() for trial in criterion.trials())
        return sorted(trials, key=lambda trial: self.all_cases.index(trial.case))

    def cases(self) -> list[Path]:
        """The cases that are run."""
        return list(dict.fromkeys(trial.case for trial in self.trials()))

    def for_part(self, part: str | None) -> Rubric:
        """The rubric for one part of takuzu, or for both if `part` is None.

        For the class alone, the criteria of the dialogue are left out. A dialogue shows whether the rules are kept,
        so for main alone every criterion stays, and those of the class are judged with the check `game`.
        """
        kept = self.criteria
        if part == "main":
            kept = tuple(each if each.check in DIALOGUE_CHECKS else replace(each, check="game") for each in kept)
        if part == "class":
            dropped = {each.name for each in kept if each.check in DIALOGUE_CHECKS}
            kept = tuple(
                replace(each, needs=tuple(name for name in each.needs if name not in dropped))
                for each in kept
                if each.name not in dropped
            )
        if not any(criterion.points for criterion in kept):
            raise TeacherError(f"the rubric gives no points for --part {part}")
        return replace(self, criteria=kept)


def default_rubric(exercise: Exercise, cases: Sequence[Path] | None = None) -> Rubric:
    """With a course's own cases, a criterion that names none of them is judged on the `others`, or else on all."""
    file = CASES / "rubrics" / f"{exercise.program}.ini"
    return read_rubric(file, exercise, cases or exercise.cases(), is_for_other_cases=cases is not None)


def read_rubric(file: Path, exercise: Exercise, cases: Sequence[Path], is_for_other_cases: bool = False) -> Rubric:
    sections = read_sections(file)
    named = [pattern for section in sections for pattern in words(section, "cases") if pattern not in (OTHERS, ALL)]
    others = [case for case in cases if not any(fnmatchcase(case.stem, pattern) for pattern in named)]
    criteria: list[Criterion] = []
    without_cases = []
    for section in sections:
        try:
            criterion = read_criterion(section, exercise, criteria)
            own = select(words(section, "cases"), cases, others, must_exist=not is_for_other_cases)
            if not own and not is_for_other_cases:
                raise ValueError("it has no cases")
        except ValueError as error:
            raise TeacherError(f"{file}: [{section.name}]: {error}") from error
        if not own and criterion.points:
            without_cases.append(criterion.name)
            own = others or list(cases)
        criteria.append(replace(criterion, cases=tuple(own)))
    if not any(criterion.points for criterion in criteria):
        raise TeacherError(f"{file}: no criterion gives any points")
    remark = (
        f"the rubric names none of your cases for {', '.join(without_cases)}, so general ones are used there;"
        " --rubric takes your own"
    )
    return Rubric(tuple(criteria), tuple(cases), (remark,) if without_cases else ())


def read_sections(file: Path) -> list[configparser.SectionProxy]:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#",), default_section="")
    try:
        parser.read_string(file.read_text("utf-8-sig"), str(file))
    except UnicodeError as error:
        raise TeacherError(f"{file}: a rubric must be saved as UTF-8") from error
    except configparser.Error as error:
        raise TeacherError(f"this is no rubric: {' '.join(error.message.split())}") from error
    return [parser[name] for name in parser.sections()]


def read_criterion(section: configparser.SectionProxy, exercise: Exercise, earlier: Sequence[Criterion]) -> Criterion:
    """Reads everything of a criterion except its cases. Raises a ValueError that says what is wrong."""
    if section.name in COLUMNS or not re.fullmatch(r"\w[\w-]*", section.name):
        raise ValueError(f"a name is one word, and none of {', '.join(COLUMNS)}")
    for key in section:
        if key not in KEYS:
            raise ValueError(f"'{key}' is none of {', '.join(KEYS)}")
        # An indented line continues the value above it, so a key there would be lost without a word.
        for line in section[key].splitlines()[1:]:
            if re.match(rf"({'|'.join(KEYS)})\s*[=:]|\[.*\]$", line, re.IGNORECASE):
                raise ValueError(f"'{line}' is indented further than the line above it")
    for key in ("points", "check", "cases"):
        if not section.get(key):
            raise ValueError(f"it needs a line '{key} = ...'")
    points, check, needs = section["points"], section["check"], words(section, "needs")
    if not re.fullmatch(r"[0-9]{1,6}", points):
        raise ValueError(f"points are a whole number, 0 or more, and not '{points}'")
    if check not in exercise.checks:
        raise ValueError(f"{exercise.program} has no check '{check}'; choose from {', '.join(exercise.checks)}")
    for name in needs:
        if name not in (criterion.name for criterion in earlier):
            raise ValueError(f"it needs '{name}', but no criterion above it has that name")
    title = " ".join((section.get("title") or section.name).split())
    return Criterion(section.name, title, int(points), check, (), tuple(needs))


def select(patterns: Sequence[str], cases: Sequence[Path], others: Sequence[Path], must_exist: bool) -> list[Path]:
    """The cases that match any pattern. With `must_exist`, a pattern without a match is taken for a typing error."""
    selected: set[Path] = set()
    for pattern in patterns:
        matches = others if pattern == OTHERS else [case for case in cases if fnmatchcase(case.stem, pattern)]
        if must_exist and not matches and pattern != OTHERS:
            raise ValueError(f"there is no case '{pattern}' in {cases[0].parent}")
        selected.update(matches)
    return [case for case in cases if case in selected]


def words(section: configparser.SectionProxy, key: str) -> list[str]:
    return section.get(key, "").replace(",", " ").split()
