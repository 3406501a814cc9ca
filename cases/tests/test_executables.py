"""grade.sh from its command line to its table, with shell scripts for students. None of this needs a JDK."""

from __future__ import annotations

import shutil
import subprocess

from kit.exercises import CASES, exercise_named
from tests.support import GradingTest, changed, on_the_example, rows, shell, write_files, zipped

RIGHT = shell("exec mines")
NO_MINES = 'echo "$field" | tail -n 3; exit'
CASE_COUNT = len(exercise_named("mines").cases())


class Executables(GradingTest):
    def setUp(self) -> None:
        super().setUp()
        self.few = [*self.only("mines", "best", "example", "one_flag"), "mines"]

    def test_each_student_gets_a_row_with_the_first_failure(self) -> None:
        self.write_scripts(
            {
                "ann": RIGHT,
                "bob": on_the_example(NO_MINES),
                "cas": on_the_example("echo oops >&2; exit 7"),
                "dan": on_the_example("kill -SEGV $$"),
                "eva": on_the_example("yes"),
                ".hidden": RIGHT,
                "notes.txt": "",
            }
        )
        done = self.script("grade.sh", "mines", "class", **self.broken_jdk())
        header = "student passed total verdict case message points legal contract maximum"
        self.assertEqual((done.returncode, done.stdout.split()[:10]), (0, header.split()))
        self.assertIn("1 of 6 students is unclear", done.stderr)
        table = {row["student"]: row for row in rows(done.stdout)}
        expected = {
            "ann": "ok",
            "bob": "wrong suboptimal 0 3",
            "cas": "crash exit code 7: oops",
            "dan": "crash signal 11",
            "eva": "wrong printed more than 16 MiB",
            "notes.txt": "unclear neither Java source nor an executable",
        }
        self.assert_verdicts(table, expected)
        self.assertEqual([int(row["passed"]) for row in table.values()], [CASE_COUNT, *[CASE_COUNT - 1] * 4, 0])
        self.assertEqual([row["case"] for row in table.values()], ["", *["example"] * 4, ""])
        self.assertEqual({row["total"] for row in table.values()}, {str(CASE_COUNT)})
        self.assertEqual((table["ann"]["points"], table["bob"]["legal"], table["bob"]["maximum"]), ("20", "2", "0"))

    def broken_jdk(self) -> dict[str, str]:
        return self.with_tools({"java": shell("exit 1"), "javac": shell("exit 1")})

    def test_each_gives_a_row_for_every_case(self) -> None:
        self.write_scripts({"ann": on_the_example("exit 1")})
        done = self.script("grade.sh", "--each", *self.few, "class")
        expected = ["ann\t0\t1\tcrash\texample\texit code 1\t0\t0", "ann\t1\t1\tok\tone_flag\t\t0\t0"]
        self.assertEqual(done.stdout.splitlines()[1:], expected)
        self.assertNotIn("unclear", done.stderr)

    def test_an_endless_loop_costs_only_its_own_case(self) -> None:
        self.write_scripts({"ann": on_the_example("while :; do echo busy >&2; sleep 1; done"), "bob": RIGHT})
        table = self.grade("--time-limit", "1", "--jobs", "1", *self.few, "class")
        self.assert_verdicts(table, {"ann": "timeout still running after 1 s", "bob": "ok"})
        self.assertEqual(table["ann"]["passed"], "1")

    def test_a_crash_quotes_the_end_of_stderr(self) -> None:
        self.write_scripts({"ann": shell("yes chatter | head -n 50000 >&2; echo the cause >&2; exit 1")})
        self.assert_verdicts(self.grade(*self.few, "class"), {"ann": "crash the cause"})

    def test_a_slip_in_the_dialogue_leaves_the_rules_their_points(self) -> None:
        self.write_scripts({"ann": shell("takuzu | sed 's/1)[.]/1)/'"), "bob": shell("takuzu | tr 1 0")})
        table = self.grade("takuzu", "class")
        self.assertEqual((table["ann"]["points"], table["ann"]["dialogue"], table["bob"]["points"]), ("18", "0", "0"))
        table = self.grade("--part", "class", "takuzu", "class")
        self.assert_verdicts(table, dict.fromkeys(["ann", "bob"], "unclear no class to judge"))

    def test_names_and_messages_stay_text_in_a_spreadsheet(self) -> None:
        names = {name: "'" + name for name in ['"ann', "+1", "-x", "=1+1", "@sum"]}
        names |= {"tab\tand\nline": "tab and line", "zo\u00eb": "zo\u00eb"}
        self.write_scripts(dict.fromkeys(names, shell(r"printf 'a\tb\033[2J\377' >&2; exit 1")))
        expected = dict.fromkeys(names.values(), "crash exit code 1: a b [2J\ufffd")
        self.assert_verdicts(self.grade(*self.few, "class"), expected)

    def test_a_zip_of_executables_is_graded_as_its_folder(self) -> None:
        self.write_scripts({"ann": RIGHT, "bob": on_the_example("exit 1")})
        shutil.make_archive(str(self.folder / "class"), "zip", self.folder, "class")
        table = self.grade(*self.few, "class.zip")
        self.assert_verdicts(table, {"ann": "ok", "bob": "crash"})
        self.assertEqual(table, self.grade(*self.few, "class"))

    def test_dodonas_list_is_read_also_as_a_spreadsheet_saves_it(self) -> None:
        plain = "filename,full_name,submission_id\nmines/b.java,Student A,7\n"
        saved = "\ufeff" + changed(plain, ",", ";", "\n", "\r\n")
        for text in [plain, changed(plain, "full_name", "Full Name"), saved, changed(plain, ",", "\t")]:
            write_files(self.folder / "class", {"info.csv": text, "mines/b.java": ""})
            self.assert_verdicts(self.grade(*self.few, "class"), {"Student A": "unclear Found: mines/b.java (empty)"})

    def test_a_course_grades_with_its_own_cases(self) -> None:
        self.write_scripts({"ann": RIGHT, "bob": shell("echo 0; echo 1.")})
        write_files(self.folder / "own", {"pair.in": "1 2\n1.\n", "pair.out": "1\n1*\n"})
        table = self.grade("--cases", "own", "mines", "class")
        self.assert_verdicts(table, {"ann": "ok", "bob": "wrong suboptimal 0 1"})
        found = [(row["passed"], row["total"], row["case"], row["points"]) for row in table.values()]
        self.assertEqual(found, [("1", "1", "", "20"), ("0", "1", "pair", "3")])

    def test_a_course_can_raise_a_criterion_of_no_points(self) -> None:
        self.write_scripts({"ann": shell("tr -d - | manhattan")})
        default = (CASES / "rubrics/manhattan.ini").read_text("utf-8")
        write_files(self.folder, {"own.ini": changed(default, "points = 0", "points = 2")})
        self.assert_verdicts(self.grade("manhattan", "class"), {"ann": "ok"})
        row = self.grade("--rubric", "own.ini", "manhattan", "class")["ann"]
        self.assertEqual((row["verdict"], row["points"], row["negative"], row["64-bit"]), ("wrong", "22", "0", "2"))

    def test_the_teachers_own_mistakes_exit_2_without_a_table(self) -> None:
        self.write_scripts({"ann": RIGHT})
        (self.folder / "empty").mkdir()
        files = {
            "no_answer/own.in": "1 1\n.\n",
            "bad_answer/own.in": "1 1\n.\n",
            "bad_answer/own.out": "!\n",
            "cut/info.csv": "filename,full_name,submission_id\na,b\n",
            "java/bob/BNBMinePlanter.java": "class BNBMinePlanter {}",
            "cut.zip": zipped({"ann": RIGHT})[:40],
            "bad.ini": "[all]\npoints = many\ncheck = best\ncases = *\n",
            "dialogue.ini": "[all]\npoints = 20\ncheck = dialogue\ncases = *\n",
        }
        write_files(self.folder, files)
        for arguments, cause in [
            ("mines", "FOLDER"),
            ("sudoku class", "no exercise 'sudoku'"),
            ("--cases few mines missing", "missing"),
            ("--cases few mines empty", "no students"),
            ("--jobs 0 mines class", "--jobs"),
            ("--time-limit nan mines class", "--time-limit"),
            ("--cases few mines java", "JDK 17"),
            ("--cases few mines cut.zip", "cut.zip"),
            ("--cases few mines cut", "line 2 has 2 fields, not 3"),
            ("--cases empty mines class", "holds no cases"),
            ("--cases no_answer mines class", "has no own.out"),
            ("--cases bad_answer mines class", "cannot be judged"),
            ("--cases few --part main mines class", "only one part"),
            ("--cases few --feedback class/ann/notes mines class", "class/ann/notes"),
            ("--cases few --rubric bad.ini mines class", "bad.ini: [all]: points are a whole number"),
            ("--cases few --rubric missing.ini mines class", "missing.ini"),
            ("--rubric dialogue.ini --part class takuzu class", "no points for --part class"),
        ]:
            with self.subTest(arguments):
                done = self.script("grade.sh", *arguments.split(), **self.broken_jdk())
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(cause, done.stderr)

    def test_a_copy_of_the_kit_blames_no_student_for_a_case_that_is_not_strict(self) -> None:
        self.write_scripts({"ann": RIGHT})
        copy = write_files(self.folder / "copy", {"mines/own.in": "1 2\n1 .\n", "mines/own.out": "1\n1*\n"})
        shutil.copytree(CASES / "kit", copy / "kit")
        command = [shutil.copy(CASES / "grade.sh", copy), "mines", "class"]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("own.in: line 2, column 2", done.stderr)
