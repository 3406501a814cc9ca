"""The client of grading.Server. A job that ends untidily takes its JVM along, and the next gets a new one."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import cast

from kit.exercises import TeacherError
from kit.outcome import Rejection, Verdict
from kit.process import Process, started

# For starting and compiling, which do not count against the time limit.
PATIENCE_SECONDS = 120
FLAGS = [
    "-Xss32m",  # as on Dodona
    "-Xmx512m",
    "-XX:TieredStopAtLevel=1",  # most runs are over before the optimising compiler pays off
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",  # a killed JVM would leave its file behind
    "-Xlog:disable",  # the JVM's own warnings would go to stdout
    "-Dfile.encoding=UTF-8",
]


class Jvm:
    def __init__(self, main: str, arguments: Sequence[str], kit: Path, folder: Path) -> None:
        self.command = ["java", *FLAGS, "-cp", f"{kit}{os.pathsep}.", main]
        self.arguments, self.folder = arguments, folder
        self.idle: Process | None = None
        self.resources = ExitStack()

    def run(self, path: Path, seconds: float) -> bytes:
        """Returns what the job on `path` printed, or raises a Rejection."""
        server = self.idle or self.start()
        self.idle = None
        try:
            assert server.child.stdin
            server.child.stdin.write(os.fsencode(os.path.relpath(path, self.folder)) + b"\n")
            server.wait(seconds)
            if not server.reply:
                # A dialogue may end with System.exit(0).
                if server.child.returncode == 0 and server.stdout:
                    return bytes(server.stdout)
                raise Rejection("crash", f"the JVM ended with {server.ending()}; is there a call of System.exit?")
            state, verdict, message = server.reply.decode(errors="replace").removesuffix("\n").split(" ", 2)
            if state == "clean":
                self.idle = server
            if verdict != "ok":
                raise Rejection(cast(Verdict, verdict), message, server.stdout)
            return bytes(server.stdout)
        finally:
            if self.idle is None:
                self.close()

    def start(self) -> Process:
        replies = os.pipe()
        for end in replies:
            self.resources.callback(os.close, end)
        command = [*self.command, f"/dev/fd/{replies[1]}", *self.arguments]
        server = self.resources.enter_context(started(command, self.folder, subprocess.PIPE, replies))
        server.wait(PATIENCE_SECONDS)
        if not server.reply:
            raise TeacherError(f"java does not start: {(server.stdout + server.stderr).decode(errors='replace')}")
        return server

    def close(self) -> None:
        self.resources.close()
