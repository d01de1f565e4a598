"""Pins in; display, keys, pixels, speaker, battery and storage out.

Each name in `NAMES` is a file of plain data, and `find()` makes a `Board` from it. Only this
module and the drivers in use stay in memory. The rest is loaded, used and dropped.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from busdisplay import BusDisplay
    from digitalio import DigitalInOut

    from boards.colour import ColourPanel
    from boards.mono import MonoPanel

    Wiring = dict[str, Any]

NAMES = ("tin", "macropad", "pybadge", "pygamer", "picosystem", "pico")

found: "Board | None" = None  # as far as it got, so that `explain` can use its screen


class WiringError(Exception):
    """The board cannot be set up. The message says what to change."""


class Board:
    """What the handheld sees of the hardware. `boards.build` fills it in."""

    name: str
    display: "BusDisplay"  # for pages drawn by displayio
    panel: "ColourPanel | MonoPanel"  # the same screen, for streamed pixels
    keys: "Any"  # keys.events.get_into(event), as in keypad
    event: "Any"
    places: bytes  # by key number: a place from 0 to 7, 8 to pause, 9 to mute, 10 or 255
    key_names: "tuple[str, ...]"  # by corner; empty where the keys sit at the corners
    pixels: "Any"  # a NeoPixel strip, something like one, or None
    pixel_of: bytes  # by place
    flat: bool  # it lies between the players
    nvm: "Any"
    nvm_appends: bool  # writing to blank bytes erases nothing
    woke: bool  # this run began by waking from deep sleep
    speaker: "Any"  # a PWMOut, something like one, or None
    amplifier: "DigitalInOut | None"
    gauge: "Any"
    waking: "tuple[str, Any, Any]"  # how deeply it sleeps, the keys' pins, the pixels' pin

    hand_wired = False  # so its first boot offers the self-test
    physical = True  # False in a browser, which has nothing to test, dim or put to sleep
    calm = False  # its owner has asked, outside the game, for less motion
    arrows = b""  # by key number, if it has a d-pad: 1 for Left, 2 for Right, else 0
    knob: "Any" = None  # an IncrementalEncoder. Its switch is a key with place 10

    def damaged(self, game: str) -> str:
        """The path of one of this game's files that is missing, short or foreign; or ""."""
        return ""

    def export(self, name: str, lines: "Iterable[str]") -> None:
        """Hand a game's record to the owner."""
        for line in lines:
            print(line)

    def tone(self, hz: int) -> None:
        """Start a square wave, or with 0 stop it."""
        speaker = self.speaker
        if speaker:
            if hz:
                speaker.frequency = hz
            speaker.duty_cycle = 0x8000 if hz else 0
            if self.amplifier:
                self.amplifier.value = hz > 0

    def battery(self) -> "int | None":
        """The charge in percent, or None where there is no battery to be sensed."""
        return self.gauge.percent() if self.gauge else None

    def sleep(self) -> None:
        """Sleep until a key goes down, then return or restart code.py.

        Either way the keys start afresh: any that is still down is reported as a new press.
        """
        borrow("sleep").until_pressed(self)


def find() -> Board:
    """Set up the board that this is running on, or explain why not and raise WiringError."""
    return borrow("build").build()  # type: ignore[no-any-return]


def explain(message: str) -> None:
    """Tell the owner on the console, on the screen and by a blink. It needs no library or art.

    This takes a few seconds, and leaves the message on the screen.
    """
    borrow("trouble").explain(message)


def borrow(name: str) -> "Any":
    """Import boards/NAME.py so that its memory is freed once the caller lets go of it."""
    path = "boards." + name
    __import__(path)
    globals().pop(name, None)
    return sys.modules.pop(path)
