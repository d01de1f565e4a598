"""The virtual clock, and the hand-over between the program and whoever is watching it.

The program runs in a greenlet. Its time passes when it sleeps or uses a bus, and control
goes back to the watcher only once the watcher's deadline has come.
"""

import math
from collections.abc import Callable
from typing import NoReturn

from greenlet import GreenletExit, getcurrent, greenlet

TICKS_PERIOD = 1 << 29
#: Where CircuitPython starts `supervisor.ticks_ms`, so that the first wrap comes after 65 s.
TICKS_AT_POWER_ON = 0x1FFF0000

_READING_MS = 0.005  # looking at the clock takes time, or a busy-wait would never end
_PATIENCE_MS = 500  # how far past the deadline a program may get without sleeping


class Clock:
    """Milliseconds since the simulator was made."""

    __slots__ = (
        *("_deadline", "_program", "_ticks_at_start", "_watcher"),
        *("interrupt", "now", "started", "zero"),
    )

    def __init__(self, ticks_at_start: int = TICKS_AT_POWER_ON) -> None:
        self.now = 0.0
        self.started = 0.0
        self.interrupt: BaseException | None = None  # raised in the program when it next runs
        self.zero = float(ticks_at_start)  # what the tick counter read, or would have, at time 0
        self._ticks_at_start = ticks_at_start
        self._deadline = 0.0
        self._watcher = getcurrent()
        self._program: greenlet | None = None

    def start(self, program: Callable[[], None]) -> None:
        self.interrupt = None
        self._program = greenlet(program)

    def stop(self) -> None:
        """Unwind the program, wherever it is."""
        program, self._program = self._program, None
        if program:
            self._deadline = -1.0  # so that a `finally` which sleeps is stopped too
            program.parent = getcurrent()
            program.throw()

    def run(self, ms: float) -> None:
        """Let the program run for this long."""
        self._deadline = self.now + ms
        if self._program is not None and not self._program.dead:
            self._watcher = self._program.parent = getcurrent()
            self._program.switch()
        self.now = max(self.now, self._deadline)

    # The rest is called by the program.

    def reset_ticks(self) -> None:
        self.started = self.now
        self.zero = self._ticks_at_start - self.now

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        end = self.now + seconds * 1000 + _READING_MS
        while end > self._deadline:
            self._catch_up()
        if end > self.now:
            self.now = end

    def ticks_ms(self) -> int:
        now = self.now = self.now + _READING_MS
        if now > self._deadline + _PATIENCE_MS:
            self._catch_up()
        return int(now + self.zero) % TICKS_PERIOD

    def monotonic(self) -> float:
        self.ticks_ms()
        return (self.now - self.started) / 1000

    def sleep_until(self, woken: Callable[[], object], end: float = math.inf) -> None:
        """Sleep until `end`, or until the watcher has done something that makes `woken` true."""
        while not woken():
            if end <= self._deadline and end < math.inf:
                self.now = max(self.now, end)
                return
            self._hand_back()

    def halt(self) -> NoReturn:
        while True:
            self._hand_back()

    def _catch_up(self) -> None:
        if self._program is not None and getcurrent() is not self._program:
            self._deadline = math.inf  # a test has called into the program: just let time pass
        else:
            self._hand_back()

    def _hand_back(self) -> None:
        """Do nothing until the deadline, and return when the watcher has set another."""
        if getcurrent() is not self._program:
            raise GreenletExit
        self.now = max(self.now, self._deadline)
        self._watcher.switch()
        interrupt, self.interrupt = self.interrupt, None
        if interrupt:
            raise interrupt
