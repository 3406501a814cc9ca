"""The client of serving.Server, which runs many jobs in one JVM.

If a job times out or leaves a thread running, its JVM is killed, and the next job gets a new one.
"""

from __future__ import annotations

import os
import subprocess
from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import cast

from kit.exercises import TeacherError
from kit.outcome import Outcome, Rejection, Verdict
from kit.process import Process, started

# How long a JVM may take to start or to compile. Neither counts against the student's time limit.
PATIENCE_SECONDS = 120
FLAGS = [
    "-Xss32m",  # as on Dodona
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",  # most runs are over before the optimising compiler pays off
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",  # a killed JVM would leave its file behind
    "-Xlog:disable",  # the JVM's own warnings would go to stdout
    "-Dsun.reflect.inflationThreshold=2147483647",  # JDK 17 would generate a class for each method in each trial
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
]
# The locale decides which names of class files Java can write and read, so every machine gets the same one.
LOCALE = {"LC_ALL": "C.UTF-8"}


class Ended(Exception):
    """The JVM ended before it replied."""

    def __init__(self, process: Process) -> None:
        self.code = process.child.returncode
        # A student's own printing is muted, so these are the words of the JVM.
        self.words = " ".join((process.stdout + process.stderr).decode(errors="replace").split())
        # A JVM that fails says why. One that ends in silence was ended by the student's Runtime.exit or halt.
        self.is_by_own_call = self.code >= 0 and not self.words and not process.was_killed()
        super().__init__(f"java ended with {process.ending()}" + (f": {self.words}" if self.words else ""))


class Jvm:
    def __init__(self, main: str, arguments: Sequence[str], kit: Path, folder: Path) -> None:
        self.command = ["java", *FLAGS, "-cp", f"{os.path.relpath(kit, folder)}{os.pathsep}.", main]
        self.arguments, self.folder = arguments, folder
        # The JVM that waits for the next job, if there is one.
        self.idle: Process | None = None
        self.resources = ExitStack()

    def run(self, request: Sequence[str], seconds: float) -> Outcome:
        """A JVM may be killed from outside, so a job without a reply is tried again. Then it raises Ended."""
        with suppress(Ended):
            return self.run_once(request, seconds)
        return self.run_once(request, seconds)

    def run_once(self, request: Sequence[str], seconds: float) -> Outcome:
        server = self.idle or self.start()
        self.idle = None
        try:
            assert server.child.stdin
            with suppress(BrokenPipeError):
                server.child.stdin.write(b"\t".join(b64encode(field.encode()) for field in request) + b"\n")
                server.child.stdin.flush()
            charged = server.wait(seconds)
            if not server.reply.endswith(b"\n"):
                raise Ended(server)
            state, verdict, message, given, answer, expected = (
                b64decode(field).decode() for field in server.reply.split(b"\t")
            )
            if state == "clean":
                self.idle = server
            return Outcome(cast(Verdict, verdict), message, given, answer, expected, seconds=charged)
        except Rejection as rejection:
            return rejection.outcome
        finally:
            if self.idle is None:
                self.close()

    def start(self) -> Process:
        replies = os.pipe()
        for end in replies:
            self.resources.callback(os.close, end)
        command = [*self.command, f"/dev/fd/{replies[1]}", *self.arguments]
        environment = {**os.environ, **LOCALE}
        server = self.resources.enter_context(started(command, self.folder, subprocess.PIPE, replies, environment))
        try:
            server.wait(PATIENCE_SECONDS)
        except Rejection as rejection:
            raise TeacherError(f"java does not start within {PATIENCE_SECONDS} s") from rejection
        if server.reply:
            return server
        ended = Ended(server)
        self.close()
        raise ended if server.was_killed() else TeacherError(f"java does not start: {ended}")

    def close(self) -> None:
        self.resources.close()
