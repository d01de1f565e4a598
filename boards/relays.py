"""Stand-ins for a `keypad` scanner, which pass on its events and add some of their own."""

import time

import analogio
import supervisor
from micropython import const

from boards.annotations import Any

_SETTLE_SECONDS = 0.015  # long enough for the scans that a change of key needs
_CENTRE = const(32768)
_PUSHED = const(17500)
_LET_GO = const(11000)  # nearer the centre, so that a trembling thumb is one press
_RIGHT = const(4)
_DOWN = const(5)
_UP = const(6)
_LEFT = const(7)


class Relay:
    """It is its own event queue, and its own event too, since a keypad.Event cannot be written."""

    def __init__(self, keys: "Any", scanned: "Any") -> None:
        self.keys, self.scanned, self.events = keys, scanned, self
        self.report(0, False, 0)

    def report(self, key: int, pressed: bool, when: int) -> bool:
        self.key_number, self.pressed, self.timestamp = key, pressed, when
        return True

    def pass_on(self) -> bool:
        event = self.scanned
        waiting = self.keys.events.get_into(event)
        return bool(waiting) and self.report(event.key_number, event.pressed, event.timestamp)


class OldKeys(Relay):
    """Mends `reset` in CircuitPython 9.1.0 to 9.2.0, where it takes every key to be down."""

    def reset(self) -> None:
        """The firmware reports a release for each key that is up. The others must be down."""
        self.keys.reset()
        time.sleep(_SETTLE_SECONDS)
        down = [True] * self.keys.key_count
        while self.pass_on():
            down[self.key_number] = self.pressed
        self.held = [key for key, pressed in enumerate(down) if pressed]  # and not yet reported

    def get_into(self, event: Relay) -> bool:
        if self.held:
            return self.report(self.held.pop(0), True, supervisor.ticks_ms())
        return self.pass_on()

    def deinit(self) -> None:
        self.keys.deinit()


class StickKeys(Relay):
    """Four keys and an analogue stick that pass for eight keys: then Right, Down, Up and Left."""

    def __init__(self, keys: "Any", scanned: "Any", pins: "list[Any]") -> None:
        super().__init__(keys, scanned)
        self.x, self.y, self.held = analogio.AnalogIn(pins[0]), analogio.AnalogIn(pins[1]), 0

    def get_into(self, event: Relay) -> bool:
        if self.pass_on():
            return True
        was, self.held = self.held, self.direction()
        return self.held != was and self.report(was or self.held, not was, supervisor.ticks_ms())

    def direction(self) -> int:
        """One key at a time, or 0: two at once would be taken for the pause chord."""
        x, y, held = self.x.value - _CENTRE, self.y.value - _CENTRE, self.held
        if held:
            lean = x if held == _RIGHT else y if held == _DOWN else -y if held == _UP else -x
            return held if lean > _LET_GO else 0
        if abs(x) > abs(y):
            return _RIGHT if x > _PUSHED else _LEFT if x < -_PUSHED else 0
        return _DOWN if y > _PUSHED else _UP if y < -_PUSHED else 0

    def reset(self) -> None:
        self.keys.reset()
        self.held = 0
