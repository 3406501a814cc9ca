"""The folder of notes, and the notes of executables. test_java_samples.py reads the notes of Java students."""

from __future__ import annotations

import shutil

from kit.exercises import CASES
from tests.support import GradingTest, shell, write_files


class Notes(GradingTest):
    def notes(self, *arguments: str) -> dict[str, str]:
        self.grade("--feedback", "notes", *arguments)
        return {path.stem: path.read_text("utf-8") for path in (self.folder / "notes").iterdir()}

    def test_each_student_gets_a_note_of_their_own_inside_the_folder(self) -> None:
        names = ["a\\..\\b", "a:..:b", "A|..|B", "-rf", "x" * 255]
        self.write_scripts(dict.fromkeys(names, shell(r"printf '\033[2J?'")))
        options = [*self.only("mines", "best", "example"), "--feedback", "class/notes", "mines", "class"]
        # The notes of the first run are no student in the second.
        for _ in range(2):
            self.assertEqual(len(self.grade(*options)), len(names))
        notes = sorted((self.folder / "class/notes").iterdir())
        self.assertEqual([note.stem for note in notes], ["A_.._B", "_rf", "a_.._b (2)", "a_.._b (3)", "x" * 200])
        self.assertTrue(notes[0].read_text().startswith("A|..|B: 0 of 20 points for mines.\n"))
        self.assertIn("Your answer:\n     [2J?\n", notes[0].read_text())

    def test_a_note_opens_with_the_points_and_says_in_a_sentence_what_came(self) -> None:
        self.write_scripts({"ann": shell("tail -n +2")})
        note = self.notes("mines", "class")["ann"]
        self.assertRegex(note, r"^ann: 3 of 20 points for mines.\n\n  2 of 2  legal +returns a legal field\n")
        self.assertIn("The number of mines in your field is 0, and in the best one it is 1.", note)
        self.assertIn("Input (case one_empty_cell):\n    1 1\n    .\n", note)
        self.assertIn("These points need maximum, so mend that first.", note)
        self.assertNotIn("suboptimal", note)
        self.assertNotIn("Lost: legal", note)

    def test_a_late_crash_does_not_show_the_right_answer_twice(self) -> None:
        self.write_scripts({"ann": shell("mines; exit 3")})
        note = self.notes(*self.only("mines", "best", "example"), "mines", "class")["ann"]
        self.assertIn("should end with exit code 0, but ended with exit code 3", note)
        self.assertNotIn("answer", note)

    def test_a_dialogue_is_shown_from_its_first_line_and_in_its_own_frame(self) -> None:
        self.write_scripts({"frame": shell("takuzu | sed 's/\u2557/+/'"), "late": shell("takuzu; echo Proficiat!")})
        notes = self.notes(*self.only("takuzu", "dialogue", "example"), "takuzu", "class")
        self.assertIn('should be "\u2554\u2550\u2550\u2557", but is "\u2554\u2550\u2550+".', notes["frame"])
        self.assertIn("  Yours:\n    Geef de grootte in:\n", notes["late"])
        self.assertIn("    Proficiat!\n  Expected:\n    Geef de grootte in:\n", notes["late"])

    def test_a_large_input_is_shown_whole_and_a_long_answer_is_cut(self) -> None:
        self.write_scripts({"ann": shell("seq 1000")})
        note = self.notes(*self.only("manhattan", "best", "needs-a-table"), "manhattan", "class")["ann"]
        for line in (CASES / "manhattan/needs-a-table.in").read_text().splitlines():
            self.assertIn(f"    {line}\n", note)
        self.assertIn("... and 930 more lines", note)
        self.assertLess(len(note), 8000)

    def test_a_rerun_leaves_no_stale_note_and_deletes_nothing_else(self) -> None:
        options = [*self.only("mines", "best", "example"), "mines"]
        self.write_scripts(dict.fromkeys(["ann", "bob", "cas"], shell("exit 1")))
        first = self.notes(*options, "class")
        theirs = {"remarks.txt": "Ask Bob.\n", "bob, first try.txt": first["bob"], "marks.tsv": ""}
        write_files(self.folder / "notes", theirs)

        self.write_scripts({"ann": shell("exec mines"), "cas": "#!/no/such/python\n"})
        (self.folder / "class/bob").unlink()
        second = self.notes(*options, "class")
        self.assertEqual(sorted(second), ["ann", "bob, first try", "cas", "marks", "remarks"])
        self.assertIn("ann: 20 of 20", second["ann"])
        self.assertIn("cas: no mark yet", second["cas"])

        # Grading one student again leaves the notes of the rest of the class.
        shutil.copy(self.folder / "class/ann", self.folder / "class/cas")
        third = self.notes(*options, "class/cas")
        self.assertIn("cas: 20 of 20", third["cas"])
        self.assertEqual({**third, "cas": ""}, {**second, "cas": ""})
