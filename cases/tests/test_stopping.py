"""The kit always ends, and nothing that a student started outlives it."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time

from kit.exercises import CASES
from tests.support import PATIENCE_SECONDS, GradingTest, need, shell


class Stopping(GradingTest):
    def setUp(self) -> None:
        super().setUp()
        self.few = [*self.only("mines", "best", "example"), "mines", "class"]

    def assert_ended(self, pid_file: str) -> None:
        with self.assertRaises(ProcessLookupError, msg=f"{pid_file} lives on"):
            os.kill(int((self.folder / pid_file).read_text()), 0)

    def test_no_child_holds_up_the_run_or_outlives_it(self) -> None:
        need(sys.platform == "linux", "Linux")
        children = "sleep 5000 & echo $! > plain; setsid sh -c 'sleep 5000 & echo $! > detached'"
        self.write_scripts({"ann": shell(f"cd '{self.folder}'; {children}; exec mines")})
        self.assert_verdicts(self.grade(*self.few), {"ann": "ok"})
        self.assert_ended("plain")
        self.assert_ended("detached")

    def test_a_signal_stops_the_run_and_its_students_while_a_worker_is_idle(self) -> None:
        sleeper = shell(f"echo $$ > pid; mv pid '{self.folder}'; exec sleep 5000")
        self.write_scripts({"ann": shell("exec mines"), "bob": sleeper})
        scratch = self.folder / "scratch"
        scratch.mkdir()
        command = [str(CASES / "grade.sh"), "--jobs", "2", "--time-limit", "5000", *self.few]
        for send in (os.kill, os.killpg):
            with subprocess.Popen(
                command,
                cwd=self.folder,
                env={**os.environ, "TMPDIR": str(scratch)},
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            ) as grader:
                # After the header comes Ann's row, and then her worker has nothing left to do.
                grader.stdout.readline()
                self.assertIn(b"ann\t1\t1\tok", grader.stdout.readline())
                while not (self.folder / "pid").exists():
                    self.assertIsNone(grader.poll())
                    time.sleep(0.02)
                send(grader.pid, signal.SIGTERM)
                self.assertEqual(grader.wait(PATIENCE_SECONDS), 128 + signal.SIGTERM)
            self.assert_ended("pid")
            self.assertEqual(list(scratch.iterdir()), [])
            (self.folder / "pid").unlink()
