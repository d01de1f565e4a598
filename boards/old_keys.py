"""Mends `reset` in CircuitPython 9.1.0 to 9.2.0, where it takes every key to be down."""

import time

import keypad
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SETTLE_SECONDS = 0.015  # long enough for the scans that a change of key needs


class OldKeys:
    """It is its own event queue, and its own event too, since a keypad.Event cannot be written."""

    def __init__(self, keys: "Any") -> None:
        self.keys = keys
        self.scanned = keypad.Event()
        self.events = self
        self.held: list[int] = []  # down at the last reset, and not yet reported
        self.key_number = self.timestamp = 0
        self.pressed = self.released = False

    def reset(self) -> None:
        """The firmware reports a release for each key that is up. The others must be down."""
        self.keys.reset()
        time.sleep(_SETTLE_SECONDS)
        down = [True] * self.keys.key_count
        while self.keys.events.get_into(self.scanned):
            down[self.scanned.key_number] = self.scanned.pressed
        self.held = [key for key, pressed in enumerate(down) if pressed]

    def get_into(self, event: "OldKeys") -> bool:
        if self.held:
            event.key_number, event.pressed = self.held.pop(0), True
            event.timestamp = supervisor.ticks_ms()
        elif self.keys.events.get_into(self.scanned):
            event.key_number, event.pressed = self.scanned.key_number, self.scanned.pressed
            event.timestamp = self.scanned.timestamp
        else:
            return False
        event.released = not event.pressed
        return True

    def deinit(self) -> None:
        self.keys.deinit()
