"""Charges a student for the time that they use or waste, but not for the time that they wait for a busy machine.

On Linux the clock looks at the student's processes many times a second. While one of them is ready to run, it
charges the processor time that they got. While all of them sleep, it charges the time that passed. Elsewhere it
sees no processes, and so is a plain wall clock.
"""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

SECONDS_BETWEEN_LOOKS = 0.05
# A longer gap between two looks means that the grader itself was held up, and the student may have been done long ago.
LONGEST_SLEEP_CHARGED = 0.2
# The states of a thread that is running or waits for a processor, waits for the disk, or was paused.
HELD_UP_STATES = (b"R", b"D", b"T")
# Places in /proc/PID/stat, counted from the field after the program's name.
STATE, SESSION, PROCESSOR_TICKS = 0, 3, slice(11, 15)


class Clock:
    def __init__(self, session: int) -> None:
        self.session = session
        self.started = self.last_look = time.monotonic()
        self.processor_seconds: float | None = None
        self.charged = 0.0

    def elapsed(self) -> float:
        return time.monotonic() - self.started

    def update(self) -> None:
        now = time.monotonic()
        passed = now - self.last_look
        if passed < SECONDS_BETWEEN_LOOKS:
            return
        processor_seconds, is_held_up = self.look()
        if self.processor_seconds is None:
            # Most trials end before the first look, so there is none at the start to compare with.
            passed = SECONDS_BETWEEN_LOOKS
        elif is_held_up:
            passed = min(passed, max(processor_seconds - self.processor_seconds, 0))
        else:
            passed = min(passed, LONGEST_SLEEP_CHARGED)
        self.charged += passed
        self.last_look, self.processor_seconds = now, processor_seconds

    def look(self) -> tuple[float, bool]:
        """The processor time of the session so far, and whether any of its threads would run if it could."""
        ticks, is_held_up = 0, False
        for process, fields in statuses(Path("/proc")):
            if int(fields[SESSION]) == self.session:
                ticks += sum(map(int, fields[PROCESSOR_TICKS]))
                is_held_up |= any(thread[STATE] in HELD_UP_STATES for _, thread in statuses(process / "task"))
        return ticks / os.sysconf("SC_CLK_TCK"), is_held_up


def statuses(folder: Path) -> Iterator[tuple[Path, list[bytes]]]:
    """The processes or threads in a folder of /proc, each with its `stat`. Any of them may end meanwhile."""
    with suppress(OSError):
        for name in filter(str.isdigit, os.listdir(folder)):
            with suppress(OSError), open(f"{folder}/{name}/stat", "rb", buffering=0) as status:
                if fields := status.read().rpartition(b")")[2].split():
                    yield folder / name, fields
