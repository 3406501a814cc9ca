"""What export.sh writes for a Kattis-format judge and for Dodona. `.ci/run` also gives the packages to problemtools."""

from __future__ import annotations

import json
import stat
import subprocess
from pathlib import Path

from kit.exercises import EXERCISES
from kit.rubric import default_rubric
from tests.support import KitTest


class ExportTest(KitTest):
    def export(self, *arguments: str) -> Path:
        done = self.script("export.sh", *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return self.folder / "out"

    def test_the_checker_runs_as_domjudge_unpacks_it(self) -> None:
        package = self.export("out", "mines") / "mines"
        checker, sample = package / "output_validators/check", package / "data/sample"
        (checker / "mines").chmod(0o644)
        subprocess.run([checker / "build"], cwd=checker, check=True)
        # The user who builds may not change the mode of what was unpacked.
        self.assertEqual(stat.S_IMODE((checker / "mines").stat().st_mode), 0o644)
        for output, code in [("example.ans", 42), ("example.in", 43)]:
            command: list[str | Path] = [checker / "run", "example.in", "example.ans", "."]
            answer = (sample / output).read_bytes()
            done = subprocess.run(command, cwd=sample, input=answer, capture_output=True, check=False)
            self.assertEqual(done.returncode, code)

    def test_a_kattis_package_has_every_case_and_a_statement_without_latex(self) -> None:
        out = self.export("out")
        for exercise in EXERCISES:
            package = out / exercise.program
            page = (package / "problem.html").read_text("utf-8")
            self.assertIn("<h2>Input</h2>", page)
            self.assertNotRegex(page, r"[\\${]")
            self.assertIn((package / "data/sample/example.ans").read_text("utf-8"), page)
            self.assertEqual(len(list(package.glob("data/secret/*.ans"))) + 1, len(default_rubric(exercise).cases()))
        settings = (out / "takuzu/problem.yaml").read_text("utf-8")
        self.assertIn("validator_flags: case_sensitive space_change_sensitive", settings)

    def test_a_dodona_exercise_has_the_layout_that_its_judge_reads(self) -> None:
        out = self.export("--dodona", "out")
        for exercise, given in zip(EXERCISES, (0, 5, 2)):
            folder = out / exercise.program
            settings = json.loads((folder / "config.json").read_text("utf-8"))["evaluation"]
            self.assertEqual(settings["filename"], exercise.java_file)
            self.assertEqual((settings["time_limit"], settings["memory_limit"]), (90, 500_000_000))
            self.assertTrue((folder / "solution" / exercise.java_file).is_file())
            self.assertTrue((folder / "evaluation/TestSuite.java").is_file())
            self.assertEqual(len(list(folder.glob("workdir/*.java"))), given)
            for language in ("nl", "en"):
                text = (folder / f"description/description.{language}.md").read_text("utf-8")
                self.assertIn(exercise.java_class, text)
                self.assertEqual(text.count("](media/"), given)
            self.assertIs(settings["allow_compilation_warnings"], True)
            trials = (folder / "evaluation/properties/trials.txt").read_text("utf-8")
            self.assertEqual(len(trials.splitlines()), len(default_rubric(exercise).trials()))

    def test_a_refusal_writes_nothing(self) -> None:
        out = self.export("--dodona", "out", "mines")
        for arguments, cause in [
            ("", "FOLDER"),
            ("out takuzu sudoku", "no exercise 'sudoku'"),
            ("out", "'out/mines' exists"),
            ("--dodona out", "'out/mines' exists"),
        ]:
            done = self.script("export.sh", *arguments.split())
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)
            self.assertFalse((out / "takuzu").exists())
