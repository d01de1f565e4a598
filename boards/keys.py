"""Starts a `keypad` scanner that behaves the same on every version of CircuitPython."""

import sys

import keypad

from boards.annotations import Any

_RESET_IS_INVERTED = (9, 1, 0) <= sys.implementation.version[:3] <= (9, 2, 0)


def scan(scanner: "Any", *pins: "Any", **wired: "Any") -> "tuple[Any, Any]":
    """The keys, and an event to read them into. A key that is already down is a new press."""
    try:
        keys = scanner(*pins, interval=0.002, debounce_threshold=3, **wired)
    except TypeError:  # CircuitPython 9.0, where only a slower scan hides the bounce
        keys = scanner(*pins, interval=0.01, **wired)
    event: Any = keypad.Event()
    if _RESET_IS_INVERTED:
        from boards.relays import OldKeys

        keys = event = OldKeys(keys, event)
    keys.reset()
    return keys, event
