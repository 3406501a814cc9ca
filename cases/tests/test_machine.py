"""A fault of the machine is retried, or is unclear, or stops the run with its cause. It is never a low mark."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from unittest import mock

from kit.clock import Clock
from kit.executable import Checker, Executable
from kit.exercises import CASES, TeacherError, exercise_named
from kit.java import JavaKit
from kit.outcome import Trial
from kit.rubric import default_rubric
from kit.student import Grader, Student
from tests.support import GradingTest, need, need_jdk, shell, solution, write_files

MINES = exercise_named("mines")
EXAMPLE = CASES / "mines/example.in"
# The first bytes of a program for a Mac with an ARM processor.
MACH_O = b"\xcf\xfa\xed\xfe\x0c\x00\x00\x01" + bytes(100)


class Machine(GradingTest):
    def setUp(self) -> None:
        super().setUp()
        self.few = [*self.only("mines", "best", "example"), "mines", "class"]
        self.checker = Checker(MINES, MINES.installed())

    def grade_under(self, limit: str) -> subprocess.CompletedProcess[str]:
        command = ["sh", "-c", f'ulimit {limit}; exec "$@"', "sh", str(CASES / "grade.sh"), *self.few]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)

    def test_a_program_that_this_machine_cannot_run_is_unclear(self) -> None:
        self.write_scripts({"path": "#!/no/such/python\n", "env": "#!/usr/bin/env no-such-python\n", "mac": MACH_O})
        (self.folder / "class/mac").chmod(0o755)
        expected = {"path": "lacks the interpreter", "env": "no-such-python", "mac": "another kind of machine"}
        self.assert_verdicts(self.grade(*self.few), {name: f"unclear {words}" for name, words in expected.items()})

    def test_a_program_that_is_killed_gets_a_second_run(self) -> None:
        once = shell("mkdir tried && kill -KILL $$; exec mines")
        self.write_scripts({"once": once, "always": shell("kill -KILL $$")})
        self.assert_verdicts(self.grade(*self.few), {"once": "ok", "always": "unclear killed twice"})

    def test_a_folder_that_allows_no_programs_stops_the_run(self) -> None:
        # Only root can mount a folder with noexec. A file without its execute bit is refused with the same error.
        program = write_files(self.folder, {"program": "exec mines"}) / "program"
        with self.assertRaisesRegex(TeacherError, "Permission denied; if that folder allows no programs"):
            Executable(program, self.folder, self.checker).judge(Trial(EXAMPLE, "best"), 10)

    def test_a_folder_that_takes_no_more_bytes_stops_the_run(self) -> None:
        self.write_scripts(dict.fromkeys(["ann", "bob"], shell("exec mines\n" + "#" * 10_000)))
        shutil.make_archive(str(self.folder / "class"), "zip", self.folder, "class")
        self.few[-1] = "class.zip"
        done = self.grade_under("-f 1")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn("File too large", done.stderr)

    def test_a_student_who_fails_while_the_folder_is_full_stops_the_run(self) -> None:
        program = write_files(self.folder, {"program": shell("exit 1")}) / "program"
        grader = Grader(JavaKit(MINES, self.folder), self.checker, default_rubric(MINES, [EXAMPLE]), 10)
        full = shutil.disk_usage(self.folder)._replace(free=0)
        with mock.patch("shutil.disk_usage", return_value=full), self.assertRaisesRegex(TeacherError, "is full"):
            grader.grade(Student("ann", self.folder, program))

    def test_waiting_for_a_busy_processor_is_not_charged(self) -> None:
        need(sys.platform == "linux", "Linux")
        # Six students share one processor and each needs a third of the limit, so each takes twice the limit.
        student = f"""#!{sys.executable}
import os, time
os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])
while time.process_time() < 1 / 3:
    pass
print({EXAMPLE.with_suffix(".out").read_text()!r})
"""
        self.write_scripts(dict.fromkeys("abcdef", student))
        self.assert_verdicts(self.grade("--time-limit", "1", "--jobs", "6", *self.few), dict.fromkeys("abcdef", "ok"))

    def test_a_pause_of_the_grader_is_not_charged(self) -> None:
        with mock.patch("time.monotonic", side_effect=[0, 0.1, 60]):
            clock = Clock(session=-1)
            clock.update()
            clock.update()
        self.assertLess(clock.charged, 1)

    def test_a_jvm_without_room_to_start_is_quoted(self) -> None:
        need_jdk()
        need(sys.platform == "linux", "Linux")
        self.write_class("mines", {"ann": solution("mines")})
        done = self.grade_under("-v 500000")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, "initialization of VM|insufficient memory")
        self.assertNotIn("JDK 17", done.stderr)

    def test_java_tools_that_fail_are_quoted(self) -> None:
        self.write_class("mines", {"ann": solution("mines")})
        for javac, cause in [("exit 0", "exit code 1: no room for a heap"), ("kill -KILL $$", "killed by signal 9")]:
            tools = self.with_tools({"javac": shell(javac), "java": shell("echo no room for a heap; exit 1")})
            self.assertNotIn("JDK 17", self.assert_refused(self.few, cause, **tools))
