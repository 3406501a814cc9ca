"""How outcomes become points, and how much time a student can cost. The students here are functions."""

from __future__ import annotations

import random
import unittest
from collections.abc import Collection

from kit import table
from kit.exercises import EXERCISES, exercise_named
from kit.mark import Mark, mark_with
from kit.outcome import Outcome, Trial
from kit.rubric import Rubric, default_rubric

LIMIT = 10
MINES = default_rubric(exercise_named("mines"))


def looping_on(rubric: Rubric, endless: Collection[Trial]) -> Mark:
    def judge(trial: Trial, seconds: float) -> Outcome:
        return Outcome("timeout", seconds=seconds) if trial in endless else Outcome("ok", seconds=0.1)

    return mark_with(judge, rubric, LIMIT)


def wrong_on(rubric: Rubric, wrong: Collection[Trial]) -> Mark:
    return mark_with(lambda trial, _: Outcome("wrong" if trial in wrong else "ok"), rubric, LIMIT)


def trials_of(case: str, check: str) -> list[Trial]:
    return [trial for trial in MINES.trials() if (trial.case.stem, trial.check) == (case, check)]


class Marks(unittest.TestCase):
    def test_a_failure_costs_its_criterion_and_those_that_need_it(self) -> None:
        self.assertEqual(wrong_on(MINES, trials_of("tall", "second-call")).lost(), {"second-call"})
        self.assertEqual(
            wrong_on(MINES, trials_of("tall", "best")).lost(), {"maximum", "bound", "shapes", "second-call"}
        )

    def test_the_verdict_is_ok_exactly_when_no_point_is_lost(self) -> None:
        for rubric in map(default_rubric, EXERCISES):
            for wrong in [[], *([trial] for trial in rubric.trials())]:
                cells = table.summary("ann", wrong_on(rubric, wrong)).split("\t")
                self.assertEqual((cells[3] == "ok", cells[6] == "20"), (not wrong, not wrong))
                self.assertEqual(int(cells[6]), sum(map(int, cells[7:])))

    def test_one_unclear_trial_leaves_every_cell_of_points_empty(self) -> None:
        last = MINES.trials()[-1]
        mark = mark_with(lambda trial, _: Outcome("unclear" if trial == last else "ok"), MINES, LIMIT)
        cells = table.summary("ann", mark).split("\t")
        self.assertEqual((cells[3], cells[6:]), ("unclear", [""] * (1 + len(MINES.criteria))))

    def test_endless_loops_cost_at_most_eight_limits_and_no_more_points_than_wrong_answers(self) -> None:
        generator = random.Random(1)
        for rubric in map(default_rubric, EXERCISES):
            trials = rubric.trials()
            for count in (1, 2, 3, 5, 8, 13, 21, len(trials)):
                endless = set(generator.sample(trials, count))
                mark = looping_on(rubric, endless)
                seconds = sum(outcome.seconds for outcome in mark.outcomes.values() if not outcome.passed)
                self.assertLessEqual(seconds, 8 * LIMIT)
                self.assertEqual(mark.points(), wrong_on(rubric, endless).points())
