"""A student's process: bounded in time and output, and gone afterwards with all that it started.

It runs in a process group of its own, which is killed as a whole. On Linux the grader also adopts the
orphans that left that group, and kills those. So one grader process may run only one student at a time.
"""

from __future__ import annotations

import ctypes
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from kit.outcome import Rejection

LONGEST_OUTPUT = 16 << 20
KEPT_OF_STDERR = 1 << 16
PR_SET_CHILD_SUBREAPER = 36
# A child may hold the pipes open, so their end does not tell that the process has ended.
POLL_SECONDS = 0.02


class Process:
    def __init__(self, child: subprocess.Popen[bytes], replies: int | None) -> None:
        assert child.stdout and child.stderr
        self.child = child
        self.stdout, self.stderr, self.reply = bytearray(), bytearray(), bytearray()
        self.pipes = {child.stdout.fileno(): self.stdout, child.stderr.fileno(): self.stderr}
        if replies is not None:
            self.pipes[replies] = self.reply

    def wait(self, seconds: float) -> None:
        """Collects new output until the process ends or has replied with a line."""
        for collected in (self.stdout, self.stderr, self.reply):
            collected.clear()
        deadline = time.monotonic() + seconds
        while self.child.poll() is None and not self.reply.endswith(b"\n"):
            if time.monotonic() > deadline:
                raise Rejection("timeout", f"still running after {seconds:g} s", self.stdout)
            if self.pipes:
                self.read(POLL_SECONDS)
            else:
                with suppress(subprocess.TimeoutExpired):
                    self.child.wait(POLL_SECONDS)
        # One read empties a pipe, and so takes all that was written before the end.
        self.read(0)

    def read(self, seconds: float) -> None:
        for pipe in select.select(list(self.pipes), [], [], seconds)[0]:
            if data := os.read(pipe, 1 << 20):
                self.pipes[pipe] += data
            else:
                del self.pipes[pipe]
        del self.stderr[KEPT_OF_STDERR:]
        if len(self.stdout) > LONGEST_OUTPUT:
            raise Rejection("wrong", f"printed more than {LONGEST_OUTPUT >> 20} MiB", self.stdout)

    def ending(self) -> str:
        code = self.child.returncode
        return f"exit code {code}" if code >= 0 else f"signal {-code} ({signal.strsignal(-code)})"


@contextmanager
def started(
    command: Sequence[str | Path], folder: Path, stdin: int | IO[bytes], replies: tuple[int, int] | None = None
) -> Iterator[Process]:
    """Runs `command` in `folder`. `replies` is a third pipe from it, whose writing end it inherits."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0)
    child = subprocess.Popen(
        command,
        bufsize=0,
        cwd=folder,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        pass_fds=replies[1:] if replies else (),
        start_new_session=True,
    )
    try:
        yield Process(child, replies[0] if replies else None)
    finally:
        # macOS refuses to signal a group that holds only zombies.
        with child, suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        kill_orphans()


def kill_orphans() -> None:
    """Kills every child of this process. Their children then become ours, so it repeats until none is left."""
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-1, os.WNOHANG)
            for status in Path("/proc").glob("[0-9]*/status"):
                with suppress(OSError):
                    if b"\nPPid:\t%d\n" % os.getpid() in status.read_bytes():
                        os.kill(int(status.parent.name), signal.SIGKILL)
                        os.waitpid(int(status.parent.name), 0)
