"""The three ways to wait for a key. docs/boards.md says which board uses which, and why."""

import sys
import time

import keypad
import supervisor
from micropython import const

from boards.annotations import Any, Board, Callable
from boards.keys import scan

_NAP_SECONDS = const(10)  # between looks at the USB cable and the drive
_POLLS_A_SECOND = const(20)
_LIGHT_SLEEP_STOPS_PWM = sys.implementation.version[:3] < (9, 2, 5)


def until_pressed(board: "Board", keep_memory: "Callable[[int], bool] | None") -> None:
    depth, seconds = board.waking[0], 0
    nap = _poll if depth == "poll" or _LIGHT_SLEEP_STOPS_PWM else _sleep_lightly
    _feed_pixels(board, False)  # even dark ones draw a milliamp each
    while True:
        keep = keep_memory and keep_memory(seconds)
        # With a computer attached, deep sleep is only pretended. It saves nothing, and leaves
        # the pixels' alarm set, so that our own pixel data would end every later sleep at once.
        if depth == "deep" and not (keep or supervisor.runtime.usb_connected):
            _sleep_deeply(board)
        if nap(board):
            _feed_pixels(board, True)
            return
        seconds += _NAP_SECONDS
        if board.updates:
            board.updates.look()


def _feed_pixels(board: "Board", on: bool) -> None:
    if board.pixel_power:
        board.pixel_power.value = on


def _key_alarms(board: "Board") -> "list[Any]":
    import alarm

    board.keys.deinit()
    # An edge and not a level, so that a stuck button cannot keep it awake.
    return [alarm.pin.PinAlarm(pin, value=False, edge=True, pull=True) for pin in board.waking[1]]


def _sleep_deeply(board: "Board") -> None:
    import alarm

    alarms, pixel_pin = _key_alarms(board), board.waking[2]
    if pixel_pin:
        # Deep sleep lets other pins float, and noise on this one could light a pixel.
        # An alarm that never fires is the one way to keep it pulled down.
        board.pixels.pin.deinit()  # the strip's own deinit would send data to unfed pixels
        alarms.append(alarm.pin.PinAlarm(pixel_pin, value=True, edge=True, pull=True))
    alarm.exit_and_deep_sleep_until_alarms(*alarms)


def _sleep_lightly(board: "Board") -> bool:
    """Nap, and say whether a key ended it."""
    import alarm

    timer = alarm.time.TimeAlarm(monotonic_time=time.monotonic() + _NAP_SECONDS)
    woken_by = alarm.light_sleep_until_alarms(timer, *_key_alarms(board))
    board.keys, board.event = scan(keypad.Keys, board.waking[1], value_when_pressed=False)
    return woken_by is not timer


def _poll(board: "Board") -> bool:
    """Nap, and say whether a key ended it."""
    _was_pressed(board)
    for _ in range(_NAP_SECONDS * _POLLS_A_SECOND):
        time.sleep(1 / _POLLS_A_SECOND)  # the processor halts here, between interrupts
        if _was_pressed(board):
            board.keys.reset()
            return True
    return False


def _was_pressed(board: "Board") -> bool:
    pressed = False
    while board.keys and board.keys.events.get_into(board.event):
        pressed = pressed or board.event.pressed
    return pressed
