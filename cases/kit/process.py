"""A student's process: bounded in time and output, and gone afterwards with all that it started.

It runs in a session of its own, whose process group is killed as a whole. On Linux the grader also adopts the
orphans that left that group, and kills those when the run ends.
"""

from __future__ import annotations

import ctypes
import os
import select
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from kit.clock import Clock, statuses
from kit.outcome import Rejection

LONGEST_OUTPUT = 16 << 20
KEPT_OF_STDERR = 1 << 16
PR_SET_CHILD_SUBREAPER = 36
PARENT_IN_STAT = 1
# We must also ask whether the process has ended, because a child of it may keep the pipes open.
POLL_SECONDS = 0.02
# No program gets one of these by a mistake of its own.
SIGNALS_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP)

# Once this is set, every thread that waits for a process gives up.
stopping = threading.Event()


class Stopped(Exception):
    """The run is ending, so nobody wants the outcome."""


def longest_wait(seconds: float) -> float:
    """How long a process with this time limit may take on the wall clock, however busy the machine is."""
    return 60 + 20 * seconds


class Process:
    def __init__(self, child: subprocess.Popen[bytes], replies: int | None) -> None:
        assert child.stdout and child.stderr
        self.child = child
        self.stdout, self.stderr, self.reply = bytearray(), bytearray(), bytearray()
        self.pipes = {child.stdout.fileno(): self.stdout, child.stderr.fileno(): self.stderr}
        if replies is not None:
            self.pipes[replies] = self.reply

    def wait(self, seconds: float) -> float:
        """Collects new output until the process ends or has replied with a line. Returns the time charged."""
        for collected in (self.stdout, self.stderr, self.reply):
            collected.clear()
        clock = Clock(self.child.pid)
        while self.child.poll() is None and not self.reply.endswith(b"\n"):
            self.require_within_limits(clock, seconds)
            if self.pipes:
                self.read(POLL_SECONDS)
            else:
                with suppress(subprocess.TimeoutExpired):
                    self.child.wait(POLL_SECONDS)
            clock.update()
        # One read empties a pipe, and so takes all that was written before the end.
        self.read(0)
        return clock.charged

    def require_within_limits(self, clock: Clock, seconds: float) -> None:
        if stopping.is_set():
            raise Stopped
        if clock.charged > seconds:
            message = f"It was still running after {seconds:.3g} s: a loop never ends, or the algorithm is too slow."
            raise Rejection("timeout", message, seconds=clock.charged)
        if len(self.stdout) > LONGEST_OUTPUT:
            raise Rejection("wrong", f"It printed more than {LONGEST_OUTPUT >> 20} MiB.", seconds=clock.charged)
        if clock.elapsed() > longest_wait(seconds):
            raise Rejection("unclear", "the machine was too busy to run this student; grade them again")

    def read(self, seconds: float) -> None:
        for pipe in select.select(list(self.pipes), [], [], seconds)[0]:
            if data := os.read(pipe, 1 << 20):
                self.pipes[pipe] += data
            else:
                del self.pipes[pipe]
        del self.stderr[:-KEPT_OF_STDERR]

    def was_killed(self) -> bool:
        """A shell and the JVM turn a signal into an exit code of 128 more."""
        return any(self.child.returncode in (-number, 128 + number) for number in SIGNALS_FROM_OUTSIDE)

    def ending(self) -> str:
        code = self.child.returncode
        return f"exit code {code}" if code >= 0 else f"signal {-code} ({signal.strsignal(-code)})"


@contextmanager
def started(
    command: Sequence[str | Path],
    folder: Path,
    stdin: int | IO[bytes],
    replies: tuple[int, int] | None = None,
    environment: Mapping[str, str] | None = None,
) -> Iterator[Process]:
    """Runs `command` in `folder`. `replies` is a third pipe from it, whose writing end it inherits."""
    child = subprocess.Popen(
        command,
        cwd=folder,
        env=environment,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        pass_fds=replies[1:] if replies else (),
        start_new_session=True,
    )
    try:
        yield Process(child, replies[0] if replies else None)
    finally:
        # macOS refuses to signal a group that holds only zombies. A request may be left in a pipe that nobody reads.
        with suppress(BrokenPipeError), child, suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)


@contextmanager
def no_orphans() -> Iterator[None]:
    """Kills the children that are left at the end. Their children then become ours, so it repeats."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0)
    inherited = children()
    try:
        yield
    finally:
        while orphans := children() - inherited:
            for orphan in orphans:
                with suppress(PermissionError):
                    os.kill(orphan, signal.SIGKILL)
                os.waitpid(orphan, 0)


def children() -> set[int]:
    return {int(path.name) for path, fields in statuses(Path("/proc")) if int(fields[PARENT_IN_STAT]) == os.getpid()}
