"""Runs a student's trials within a budget of time, and turns the outcomes into points per criterion.

A criterion is lost at its first failure. So once failures have taken much time, only the trials that can still
change the points are run. Each further timeout then loses a criterion, which bounds how many there can be.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from kit.outcome import Judge, Outcome, Trial
from kit.rubric import Criterion, Rubric

# After failures have taken this many time limits, a trial that cannot change the points is not run.
LIMITS_BEFORE_SKIPPING = 3
# After this many limits, each criterion gets only a share of LIMITS_SHARED more. The failure that passes this mark
# takes at most one limit, so the failures of a student take at most 5 + 1 + 2 = 8 limits.
LIMITS_BEFORE_SHARING = 5
LIMITS_SHARED = 2
NOT_RUN = Outcome("timeout", "This case was not run, because others had used up the time.")


@dataclass
class Mark:
    rubric: Rubric
    outcomes: dict[Trial, Outcome] = field(default_factory=dict)
    # Why there are no outcomes: the work does not compile, or is unclear.
    obstacle: Outcome | None = None

    @property
    def is_unclear(self) -> bool:
        return self.obstacle is not None and self.obstacle.verdict == "unclear"

    def failures(self, criterion: Criterion) -> list[Trial]:
        """The trials of this criterion that were run and failed."""
        outcomes = ((trial, self.outcomes.get(trial, NOT_RUN)) for trial in criterion.trials())
        return [trial for trial, outcome in outcomes if outcome is not NOT_RUN and not outcome.passed]

    def lost(self) -> set[str]:
        """The names of the criteria that failed, or that need one that was lost."""
        lost: set[str] = set()
        for criterion in self.rubric.criteria:
            if self.obstacle or self.failures(criterion) or lost.intersection(criterion.needs):
                lost.add(criterion.name)
        return lost

    def points(self) -> list[int]:
        """The points that each criterion gives, in the rubric's order."""
        lost = self.lost()
        return [0 if criterion.name in lost else criterion.points for criterion in self.rubric.criteria]

    def can_change(self, trial: Trial) -> bool:
        """Whether the trial belongs to a criterion that is not lost yet."""
        lost = self.lost()
        return any(trial in each.trials() and each.name not in lost for each in self.rubric.counted())


def mark_with(judge: Judge, rubric: Rubric, time_limit: float) -> Mark:
    mark = Mark(rubric)
    limits_used = 0.0
    for trial in rubric.trials():
        if limits_used >= LIMITS_BEFORE_SKIPPING and not mark.can_change(trial):
            mark.outcomes[trial] = NOT_RUN
            continue
        share = 1 if limits_used < LIMITS_BEFORE_SHARING else min(LIMITS_SHARED / len(rubric.counted()), 1)
        outcome = judge(trial, share * time_limit)
        if outcome.verdict == "unclear":
            return Mark(rubric, obstacle=outcome)
        mark.outcomes[trial] = outcome
        if not outcome.passed:
            limits_used += outcome.seconds / time_limit
    return mark
