"""The three exercises, and where their files are."""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from pathlib import Path

CASES = Path(__file__).resolve().parent.parent
JAVA = CASES / "java"
OPTIMUM_CHECKS = ("legal", "best", "contract", "second-call")
CLASS_CHECKS = ("methods", "drawing", "values", "triples", "balance", "overwrite", "second-board")
DIALOGUE_CHECKS = ("game", "dialogue")


class TeacherError(Exception):
    """A fault of the command line or the machine, never of a student."""


@dataclass(frozen=True)
class Exercise:
    program: str
    java_class: str
    # What its driver can judge on a case.
    checks: tuple[str, ...]

    @property
    def java_file(self) -> str:
        return f"{self.java_class}.java"

    @property
    def driver(self) -> str:
        return f"{self.program.capitalize()}Driver"

    def cases(self, folder: Path | None = None) -> list[Path]:
        """The graded inputs: the example, then from small to large, so that a first failure is easy to read."""
        folder = folder or CASES / self.program
        inputs = list(folder.absolute().glob("[!.]*.in"))
        if not inputs:
            raise TeacherError(f"'{folder}' holds no cases, which are pairs NAME.in and NAME.out")
        for case in sorted(inputs):
            if not case.with_suffix(".out").is_file():
                raise TeacherError(f"'{case}' has no {case.stem}.out; '{self.program} < NAME.in > NAME.out' writes one")
        return sorted(inputs, key=lambda case: (case.stem != "example", case.stat().st_size, case.name))

    def given_sources(self) -> list[Path]:
        return sorted((JAVA / self.program / "given").glob("*.java"))

    def driver_sources(self) -> list[Path]:
        return sorted((JAVA / self.program).glob("*.java"))

    def grading_sources(self) -> list[Path]:
        """The package `grading`, which the driver needs. Together they judge a case with nothing but a JDK."""
        return sorted((JAVA / "grading").glob("*.java"))

    def java_solution(self) -> Path:
        return JAVA / self.program / "solution" / self.java_file

    def installed(self) -> Path:
        """Our own program, which validates inputs and checks answers."""
        found = shutil.which(self.program)
        if found is None:
            raise TeacherError(f"'{self.program}' is not on PATH; run 'cargo install --path .' first")
        return Path(found).absolute()


EXERCISES = [
    Exercise("takuzu", "Takuzu", CLASS_CHECKS + DIALOGUE_CHECKS),
    Exercise("mines", "BNBMinePlanter", (*OPTIMUM_CHECKS, "shapes")),
    Exercise("manhattan", "DynamicManhattan", OPTIMUM_CHECKS),
]


def exercise_named(program: str) -> Exercise:
    for exercise in EXERCISES:
        if exercise.program == program:
            return exercise
    raise TeacherError(f"there is no exercise '{program}'; choose takuzu, mines or manhattan")
