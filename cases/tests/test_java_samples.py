"""Each model-written sample loses the criteria that its mistake touches and no others, and its note says why."""

from __future__ import annotations

from kit.exercises import exercise_named
from kit.rubric import default_rubric
from kit.samples import java_samples
from tests.support import GradingTest, need_jdk

# For each set of lost criteria, the samples that lose it. A sample that is not listed loses nothing.
MINES = {
    "contract": "flags_counted_down flags_dropped forgets_the_interface",
    "second-call": "remembers_best static_best answer_kept_by_size",
    "shapes": "assumes_a_square",
    "edges": "null_without_mines blank_without_mines",
    "large": "mask_of_64_bits cells_in_a_long",
    "bound": "gives_up",
    "bound large": "no_bound bound_counts_decided_cells",
    "maximum bound shapes second-call": "greedy prunes_too_much bound_is_a_guess bound_by_flags_alone never_increments",
    "maximum bound shapes edges large second-call": "shallow_copy",
    "legal maximum bound shapes edges large second-call": "four_neighbours first_row_skipped",
}
MANHATTAN = {
    "contract": "table_in_the_grid",
    "second-call": "memo_not_cleared static_memo route_keeps_growing",
    "edges": "null_for_one_crossing nothing_for_one_crossing",
    "extremes": "sum_in_floats zero_means_unknown",
    "shapes edges": "assumes_a_square",
    "legal edges": "route_backwards start_left_out stops_at_the_border adds_after_stepping",
    "table": "memo_keys_collide",
    "table extremes": "no_table",
    "maximum table shapes extremes second-call": "greedy memo_by_record traces_without_streets borders_left_zero"
    " north_and_west_swapped",
    "legal contract maximum table shapes edges extremes second-call": "no_base_case",
}
TAKUZU = {
    "methods": "always_true dot_for_empty is_empty_inverted column_upside_down counts_moves",
    "methods overwrite dialogue": "refusal_leaves_digit refusal_throws",
    "drawing": "to_string_prints",
    "values": "parses_the_value negative_value value_by_contains",
    "values game dialogue": "value_by_identity",
    "triples": "last_triple_missed triples_of_zeros_only ones_in_a_column",
    "triples overwrite dialogue": "strings_by_identity",
    "balance": "column_skipped_if_row_full balance_judged_early",
    "balance overwrite": "surplus_of_ones surplus_of_zeros",
    "triples balance": "columns_not_checked",
    "triples balance overwrite dialogue": "checks_no_rule",
    "overwrite": "no_overwriting refusal_erases_cell",
    "second-board": "static_board",
    "dialogue": "one_digit_positions explains_a_broken_rule board_only_if_made",
}


class JavaSamples(GradingTest):
    def grade_samples(self, program: str, losses: dict[str, str]) -> dict[str, str]:
        """Returns the notes."""
        need_jdk()
        exercise = exercise_named(program)
        samples = java_samples(exercise)
        self.write_class(program, {sample.name: sample.source for sample in samples})
        table = self.grade("--time-limit", "2", "--feedback", "notes", program, "class")
        self.assert_verdicts(table, {sample.name: f"{sample.verdict} {sample.words}" for sample in samples})

        criteria = [criterion.name for criterion in default_rubric(exercise).counted()]
        lost = {student: " ".join(name for name in criteria if row[name] == "0") for student, row in table.items()}
        expected = {student: names for names, students in losses.items() for student in students.split()}
        self.assertEqual({student: names for student, names in lost.items() if names}, expected)

        notes = {student: (self.folder / f"notes/{student}.txt").read_text("utf-8") for student in table}
        for student, note in notes.items():
            self.assertTrue(note.startswith(f"{student}: {table[student]['points']} of 20 points"), note)
            self.assertEqual(note.count("\nLost: "), len(lost[student].split()), note)
            self.assertNotRegex(note, r"suboptimal|<local|Driver|\+==|from line 2:")
        self.table = table
        return notes

    def test_mines(self) -> None:
        notes = self.grade_samples("mines", MINES)
        self.assertIn("Your field has 1 mine, and the best one has 2.", notes["greedy"])
        given, theirs = "    2 3\n    1.1\n    .9.\n", "    1\n    1*1\n    .9.\n"
        self.assertIn(f"(case first_cell_is_a_trap):\n{given}  Your answer:\n{theirs}  A right answer", notes["greedy"])
        # The second call shows both inputs, and not the right answer to the first one.
        self.assertRegex(notes["remembers_best"], r"(?s)reset every field.*call 1:.*call 2:")
        self.assertNotIn("A right answer", notes["remembers_best"])

    def test_manhattan(self) -> None:
        notes = self.grade_samples("manhattan", MANHATTAN)
        self.assertIn("Your route passes 8 attractions, and the best one passes 13.", notes["greedy"])
        self.assertRegex(notes["route_backwards"], r"(?s)Your answer:\n    Crossing\[north=5, west=1\].*A right answer")

    def test_takuzu(self) -> None:
        notes = self.grade_samples("takuzu", TAKUZU)
        self.assertEqual(self.table["negative_value"]["passed"], "22", "an odd value costs other cases")
        self.assertIn("Compare strings with equals", notes["value_by_identity"])
        top, bottom = "    \u2554\u2550\u2550\u2557\n    \u25510.\u2551\n", "    \u255a\u2550\u2550\u255d\n"
        theirs, right = (f"{top}    \u2551{row}\u2551\n{bottom}" for row in ("0.", ".."))
        self.assertIn("    size 2\n    1,1 0   2,1 0", notes["columns_not_checked"])
        self.assertIn(f"  Yours:\n{theirs}  Expected:\n{right}", notes["columns_not_checked"])
        self.assertRegex(notes["board_only_if_made"], r"Yours:\n    Geef de grootte in:\n.*\n.*\n    Kies een vakje")
