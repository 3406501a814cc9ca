"""Judges a student who is an executable. It shows only its answer, so every check is judged on that."""

from __future__ import annotations

import errno
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path

from kit.exercises import Exercise, TeacherError
from kit.outcome import Outcome, Rejection, Trial
from kit.process import Process, started

# What a shell, `env` and the dynamic loader exit with when something that the program needs is not on this machine.
CANNOT_RUN_CODES = (126, 127)
LOADER_COMPLAINT = re.compile(r"version `\S+' not found")
KEPT_OF_ANSWER = 1 << 20
LONGEST_CAUSE = 250
SUBOPTIMAL = {
    "mines": "The number of mines in your field is {}, and in the best one it is {}.",
    "manhattan": "The number of attractions on your route is {}, and on the best one it is {}.",
}


@dataclass(frozen=True)
class Checker:
    """Our own program for an exercise, with its verbs `validate` and `check`."""

    exercise: Exercise
    program: Path

    def validate(self, cases: Sequence[Path]) -> None:
        """Students and drivers read only the strict form, and must not be blamed for a case in another."""
        for case in cases:
            command: list[str | Path] = [self.program, "validate", case]
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
            if done.returncode != 0:
                raise TeacherError(f"a case is not in the strict form: {done.stderr.strip()}")
            if fault := self.fault(case, case.with_suffix(".out").read_bytes()):
                raise TeacherError(f"{case} cannot be judged: its own answer is {fault}")

    def fault(self, case: Path, answer: bytes) -> str:
        """What `check` says is wrong with the answer. It is empty for a right answer."""
        command: list[str | Path] = [self.program, "check", case, "-", case.with_suffix(".out")]
        checked = subprocess.run(command, input=answer, capture_output=True, check=False)
        line = checked.stderr.decode(errors="replace").strip()
        if checked.returncode not in (0, 1, 2):
            raise TeacherError(f"{case} cannot be judged: {line or f'check ended with {checked.returncode}'}")
        return line if checked.returncode else ""


@dataclass
class Executable:
    program: Path
    folder: Path
    checker: Checker
    # A case is run once, however many checks it has.
    outcomes: dict[Path, Outcome] = field(default_factory=dict)

    def judge(self, trial: Trial, seconds: float) -> Outcome:
        if trial.case in self.outcomes:
            outcome = replace(self.outcomes[trial.case], seconds=0)
        else:
            outcome = self.outcomes[trial.case] = self.judge_answer(trial.case, seconds)
        return Outcome("ok") if outcome.verdict == "wrong" and is_good_enough(outcome, trial.check) else outcome

    def judge_answer(self, case: Path, seconds: float) -> Outcome:
        try:
            process, charged = self.run(case, seconds)
            if process.was_killed():
                process, charged = self.run(case, seconds)
        except Rejection as rejection:
            return rejection.outcome
        answer = process.stdout[:KEPT_OF_ANSWER].decode(errors="replace")
        if process.child.returncode != 0:
            return replace(bad_ending(process), answer=answer, seconds=charged)
        if not (fault := self.checker.fault(case, bytes(process.stdout))):
            return Outcome("ok")
        right = case.with_suffix(".out").read_text("utf-8-sig", "replace")
        outcome = Outcome("wrong", fault.removeprefix("wrong "), answer=answer, seconds=charged)
        if right.startswith("Geef de grootte"):
            return replace(outcome, expected=right, explanation=explain_dialogue(answer, right))
        return replace(outcome, explanation=explain(outcome.message, self.checker.exercise))

    def run(self, case: Path, seconds: float) -> tuple[Process, float]:
        with case.open("rb") as stdin:
            try:
                with started([self.program], self.folder, stdin) as process:
                    return process, process.wait(seconds)
            except OSError as error:
                raise self.cannot_start(error) from error

    def cannot_start(self, error: OSError) -> Exception:
        if error.errno == errno.ENOEXEC:
            return Rejection("unclear", "this program is built for another kind of machine; ask for its source")
        if error.errno == errno.ENOENT:
            return Rejection("unclear", "this machine lacks the interpreter or loader that the program names")
        if error.errno == errno.EACCES and os.access(self.program, os.X_OK):
            return Rejection("unclear", "the interpreter that the program names may not be run")
        hint = "; if that folder allows no programs, set TMPDIR to another" if error.errno == errno.EACCES else ""
        return TeacherError(f"'{self.program}' cannot be started: {error.strerror}{hint}")


def bad_ending(process: Process) -> Outcome:
    # Most languages name the cause in their last lines.
    last_lines = " ".join(process.stderr.decode(errors="replace").strip().splitlines()[-2:])[-LONGEST_CAUSE:]
    cause = f"{process.ending()}: {last_lines}" if last_lines else process.ending()
    if process.was_killed():
        return Outcome("unclear", f"killed twice, perhaps for lack of memory, with {cause}")
    if process.child.returncode in CANNOT_RUN_CODES or LOADER_COMPLAINT.search(last_lines):
        return Outcome("unclear", f"this machine seems to lack something that the program needs: {cause}")
    return Outcome("crash", cause, explanation=f"Your program should end with exit code 0, but ended with {cause}")


def is_good_enough(wrong: Outcome, check: str) -> bool:
    """Whether an answer that is not wholly right still passes this check."""
    if wrong.expected:
        return check != "dialogue" and digits_of_boards(wrong.answer) == digits_of_boards(wrong.expected)
    return check in ("legal", "contract") and wrong.message.startswith("suboptimal")


def digits_of_boards(dialogue: str) -> list[str]:
    """The zeros and ones of each row of each board, as in TakuzuDialogue.java. A line with a letter is no row."""
    kept = (re.sub("[^01A-Za-z]", "", line.replace("null", "")) for line in dialogue.splitlines())
    return [row for row in kept if row.isdigit()]


def explain(message: str, exercise: Exercise) -> str:
    """Turns a line of `check`, such as `suboptimal 9 13: legal, but ...`, into a sentence for the student."""
    fixed, _, sentence = message.partition(": ")
    kind, *numbers = fixed.split()
    if kind == "suboptimal":
        return SUBOPTIMAL[exercise.program].format(*numbers)
    return f"Your answer is not accepted: {sentence or message}."


def explain_dialogue(answer: str, right: str) -> str:
    """Names the first line that differs. `check` prints only ASCII, so its own message would distort a frame."""
    pairs = zip_longest(*([line.rstrip() for line in text.rstrip().splitlines()] for text in (answer, right)))
    for number, pair in enumerate(pairs, start=1):
        if pair[0] != pair[1]:
            found, expected = ("absent" if line is None else f'"{line[:100]}"' for line in pair)
            return f"Line {number} of what your program prints should be {expected}, but is {found}."
    return ""
