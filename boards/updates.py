"""Keeps a computer's writes to the drive from interrupting a game, unless they are an update.

CircuitPython restarts the program after any write, and backup and antivirus programs make
them unasked. So that is turned off during a game, and a few telling files are watched instead.
"""

import os

import supervisor

from boards.annotations import Board

_WATCHED = ("tintavern-files.txt", "code.py", "settings.toml")  # every update writes the first
_CALLS_BETWEEN_LOOKS = 30  # seconds, by when nothing moves and the screen has dimmed


class Updates:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.seen: list[object] | None = None  # the watched files, while restarts are held off
        self.pressed_at = self.calls = 0

    def tend(self, playing: bool, pressed_at: int) -> None:
        """Looking allocates, so it waits for the keys to be left alone, as they are in a copy."""
        if not playing:
            if self.seen:
                supervisor.runtime.autoreload = True
                self.look()
                self.seen = None
        elif self.seen:
            self.calls = self.calls + 1 if pressed_at == self.pressed_at else 0
            self.pressed_at = pressed_at
            if self.calls >= _CALLS_BETWEEN_LOOKS:
                self.calls = 0
                self.look()
        elif supervisor.runtime.autoreload:  # or else the owner's boot.py has turned it off
            self.seen = _sizes_and_times()
            supervisor.runtime.autoreload = False

    def look(self) -> None:
        """Restart if an update has come, or begun to, since the game started."""
        if self.seen and supervisor.runtime.usb_connected and self.seen != _sizes_and_times():
            if self.board.before_update:
                self.board.before_update()
            self.seen = None
            supervisor.runtime.autoreload = True  # the setting outlasts the program
            supervisor.reload()


def _sizes_and_times() -> "list[object]":
    found: list[object] = []
    for path in _WATCHED:
        try:
            found.append(os.stat(path)[6:])
        except OSError:
            found.append(None)
    return found
