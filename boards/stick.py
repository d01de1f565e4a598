"""Four keys and an analogue stick that pass for eight keys: then Right, Down, Up and Left."""

import analogio
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from microcontroller import Pin

_CENTRE = const(32768)
_PUSHED = const(17500)
_LET_GO = const(11000)  # nearer the centre, so that a trembling thumb is one press
_RIGHT = const(4)
_DOWN = const(5)
_UP = const(6)
_LEFT = const(7)


class StickKeys:
    """It is its own event queue, and its own event too, since a keypad.Event cannot be written."""

    def __init__(self, keys: "Any", scanned: "Any", pins: "list[Pin]") -> None:
        self.keys = keys
        self.x = analogio.AnalogIn(pins[0])
        self.y = analogio.AnalogIn(pins[1])
        self.scanned = scanned
        self.events = self
        self.held = self.key_number = self.timestamp = 0
        self.pressed = self.released = False

    def get_into(self, event: "StickKeys") -> bool:
        if self.keys.events.get_into(self.scanned):
            event.key_number = self.scanned.key_number
            event.pressed = self.scanned.pressed
        else:
            direction = self.direction()
            if direction == self.held:
                return False
            event.key_number = self.held or direction
            event.pressed = not self.held
            self.held = 0 if self.held else direction
        event.released = not event.pressed
        event.timestamp = supervisor.ticks_ms()
        return True

    def direction(self) -> int:
        """One key at a time, or 0: two at once would be taken for the pause chord."""
        x = self.x.value - _CENTRE
        y = self.y.value - _CENTRE
        held = self.held
        if held:
            lean = x if held == _RIGHT else y if held == _DOWN else -y if held == _UP else -x
            return held if lean > _LET_GO else 0
        if abs(x) > abs(y):
            return _RIGHT if x > _PUSHED else _LEFT if x < -_PUSHED else 0
        return _DOWN if y > _PUSHED else _UP if y < -_PUSHED else 0

    def reset(self) -> None:
        self.keys.reset()
        self.held = 0
