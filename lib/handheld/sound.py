"""Plays tunes by the clock. A tune is hertz, beats, hertz, beats...; 0 Hz is a rest."""

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from micropython import const

from handheld.annotations import Board

CLICK = (1568, 1)
_BEAT_MS = const(16)  # as long as a frame should be
_SILENT = const(1000)


class Sound:
    def __init__(self, board: "Board", muted: bool) -> None:
        self.board = board
        self.muted = muted
        self.tune: tuple[int, ...] = ()
        self.next = 0
        self.ends = -1  # the tick at which this note does; -1 between tunes

    def play(self, tune: "tuple[int, ...]") -> None:
        """Start a tune in place of the last. An empty one is silence."""
        self.tune, self.next = () if self.muted else tune, 0
        self.hush()

    def hum(self, hz: int) -> None:
        """Sound one note for two beats, now. Humming in every frame makes a slide."""
        if not self.muted:
            self.tune = ()
            self._sound(hz, 2)

    def hush(self) -> None:
        """End this note, before work that is too long to keep time in."""
        if self.ends >= 0:
            self.board.tone(0)
            self.ends = -1

    def tick(self) -> int:
        """Change the note if that is due, and return how many ms it is until the next change."""
        if self.ends >= 0:
            left: int = ticks_diff(self.ends, ticks_ms())
            if left > 0:
                return left
        if self.next >= len(self.tune):
            self.hush()
            return _SILENT
        self.next += 2
        return self._sound(self.tune[self.next - 2], self.tune[self.next - 1])

    def _sound(self, hz: int, beats: int) -> int:
        self.board.tone(hz)
        self.ends = ticks_add(ticks_ms(), beats * _BEAT_MS)
        return beats * _BEAT_MS
