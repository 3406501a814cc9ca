"""Reading a rubric, and what the default rubrics ask."""

from __future__ import annotations

import unittest

from kit.exercises import CASES, EXERCISES, TeacherError, exercise_named
from kit.rubric import Rubric, default_rubric, read_rubric
from tests.support import KitTest

MINES = exercise_named("mines")
SMALL = """\
[first]
title = finds the maximum
points = 15
check = best
cases = example, one_*

[rest]
points = 5
check = legal
cases = others
needs = first
"""


class OwnRubrics(KitTest):
    def read(self, content: str | bytes) -> Rubric:
        file = self.folder / "own.ini"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rubric(file, MINES, MINES.cases())

    def test_patterns_select_cases_and_others_takes_the_rest(self) -> None:
        first, rest = self.read(SMALL).criteria
        names = {"example", "one_column", "one_empty_cell", "one_flag", "one_more_than_greedy", "one_row"}
        self.assertEqual({case.stem for case in first.cases}, names)
        self.assertEqual(set(rest.cases), set(MINES.cases()) - set(first.cases))
        self.assertEqual((first.title, first.points, first.check), ("finds the maximum", 15, "best"))
        self.assertEqual((rest.title, rest.needs), ("rest", ("first",)))

    def test_a_star_takes_every_case_and_leaves_the_others(self) -> None:
        _, rest, everything = self.read(SMALL + "[all]\npoints = 1\ncheck = best\ncases = *\n").criteria
        self.assertEqual(list(everything.cases), MINES.cases())
        self.assertEqual(rest, self.read(SMALL).criteria[1])

    def test_a_rubric_reads_the_same_however_it_was_saved(self) -> None:
        for name, saved in {
            "Windows": "\ufeff" + SMALL.replace("\n", "\r\n"),
            "an empty title": SMALL + "title =\n",
            "old Mac": SMALL.replace("\n", "\r"),
            "indented": "".join("    " + line for line in SMALL.splitlines(keepends=True)),
            "capitals and colons": SMALL.replace("points =", "Points:"),
            "comments": "; week 4\n" + SMALL.replace("15", "15  # was 10"),
            "pasted from a web page": SMALL.replace(" ", "\u00a0"),
        }.items():
            with self.subTest(name):
                self.assertEqual(self.read(saved), self.read(SMALL))

    def test_a_bad_rubric_is_refused_with_its_place_and_cause(self) -> None:
        for content, cause in [
            ("", "no criterion gives any points"),
            (SMALL.replace("15", "0").replace("5", "0"), "no criterion gives any points"),
            (SMALL.replace("15", "1.5"), r"\[first\]: points are a whole number"),
            (SMALL.replace("15", "-1"), r"\[first\]: points are a whole number"),
            (SMALL.replace("points = 5\n", ""), r"\[rest\]: it needs a line 'points"),
            (SMALL.replace("needs", "need"), r"\[rest\]: 'need' is none of"),
            (SMALL.replace("= best", "= triples"), "no check 'triples'; choose from legal"),
            (SMALL.replace("example", "exmaple"), "no case 'exmaple'"),
            (SMALL.replace("one_*", "?*"), r"\[rest\]: it has no cases"),
            (SMALL.replace("= first", "= rest"), "no criterion above it"),
            (SMALL.replace("[rest]", "[points]"), "a name is one word"),
            (SMALL.replace("[rest]", "[the rest]"), "a name is one word"),
            (SMALL.replace("[rest]", "[first]"), "line 7.*already exists"),
            (SMALL.replace("check = best", "check best"), "line 4"),
            (SMALL.replace("needs", "title = the rest\n  needs"), r"\[rest\]: 'needs = first' is indented"),
            ("Week 4\n" + SMALL, "line: 1"),
            (SMALL.encode("utf-16"), "saved as UTF-8"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(TeacherError, "own.ini.*" + cause):
                self.read(content)

    def test_a_criterion_without_points_is_run_only_if_another_needs_it(self) -> None:
        needed, unneeded = self.read(SMALL.replace("15", "0")), self.read(SMALL.replace("= 5", "= 0"))
        self.assertEqual([criterion.name for criterion in needed.counted()], ["first", "rest"])
        self.assertEqual([criterion.name for criterion in unneeded.counted()], ["first"])


class DefaultRubrics(unittest.TestCase):
    def test_each_gives_20_points_and_has_a_place_for_every_case(self) -> None:
        for exercise in EXERCISES:
            rubric = default_rubric(exercise)
            self.assertEqual(rubric.points, 20)
            self.assertEqual({case for each in rubric.criteria for case in each.cases}, set(exercise.cases()))

    def test_manhattan_asks_what_its_statements_promise(self) -> None:
        for case in default_rubric(exercise_named("manhattan")).cases():
            rows, cols, *streets = map(int, case.read_text().replace(",", " ").split())
            total = int(case.with_suffix(".out").read_text().split()[0])
            self.assertTrue(max(rows, cols) <= 30 and min(streets) >= 0 and total < 2**31, case)
        for statement in (CASES / "statements").glob("manhattan.*"):
            self.assertNotRegex(statement.read_text("utf-8"), r"negati|64|\blong\b")

    def test_the_class_alone_leaves_out_the_dialogue(self) -> None:
        rubric = default_rubric(exercise_named("takuzu"))
        self.assertEqual(rubric.for_part("class").points, 16)
        self.assertEqual({trial.check for trial in rubric.for_part("main").trials()}, {"game", "dialogue"})

    def test_a_courses_own_cases_count_for_every_criterion_that_has_none(self) -> None:
        own = [CASES / "own/small.in", CASES / "own/needs_a_bound.in"]
        rubric = default_rubric(MINES, own)
        cases = {criterion.name: criterion.cases for criterion in rubric.criteria}
        self.assertEqual((cases["maximum"], cases["edges"], cases["bound"]), ((own[0],), (own[0],), (own[1],)))
        self.assertIn("names none of your cases for contract, edges, large, second-call", rubric.remarks[0])
