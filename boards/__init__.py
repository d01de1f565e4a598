"""Pins in; display, keys, pixels, speaker, battery and storage out.

Each name in `NAMES` is a file of plain data, and `find()` makes a `Board` from it. The code that
does so is dropped from memory when it has finished, and only the drivers in use stay.
"""

from boards.annotations import BusDisplay, DigitalInOut, Gauge, Panel, Updates
from engine import parts
from engine.annotations import Any, Callable, Iterable

NAMES = (  # where several serve one board id, the first is used unless TIN_BOARD names another
    "tin",
    "macropad",
    "pybadge",
    "pygamer",
    "picosystem",
    "pico",
    "pico_w",
    "display_pack_2",
    "display_pack",
    "waveshare_13",
    "wio_terminal",
)

found: "Board | None" = None  # as far as it got, so that `halt` can use its screen


class WiringError(Exception):
    """The board cannot be set up. The message says what to change."""


class Board:
    """What the handheld sees of the hardware. `boards.build` fills it in."""

    name: str
    display: "BusDisplay"  # for pages drawn by displayio
    panel: "Panel"  # the same screen, for streamed pixels
    keys: "Any" = None  # keys.events.get_into(event), as in keypad
    event: "Any"
    places: bytes  # by key number: a place from 0 to 7, 8 to pause, 9 to mute, 10 or 255
    key_names: "tuple[str, ...]"  # by corner; empty where the keys sit at the corners
    pixels: "Any" = None  # a NeoPixel strip, something like one, or None
    pixel_of: bytes  # by place
    pixel_power: "DigitalInOut | None" = None  # high while the pixels are to be fed
    flat: bool  # it lies between the players
    nvm: "Any"
    nvm_appends: bool  # writing to blank bytes erases nothing
    woke = False  # this run began by waking from deep sleep
    speaker: "Any" = None  # a PWMOut, something like one, or None
    amplifier: "DigitalInOut | None" = None
    gauge: "Gauge | None" = None
    damage: "dict[str, str]" = {}  # by game: a file that is missing or short
    updates: "Updates | None" = None
    before_update: "Callable[[], object] | None" = None  # called before an update restarts it
    waking: "tuple[str, Any, Any]" = ("poll", (), None)  # how deeply, keys' pins, pixels' pin
    dark_when_let_go = True  # the backlight stays off in deep sleep, when nothing drives its pin
    has_screen = False  # until `display` and `panel` have been set up

    hand_wired = False  # so its first boot offers the self-test
    physical = True  # False in a browser, which has nothing to test, dim or put to sleep
    calm = False  # its owner has asked, outside the game, for less motion
    arrows = b""  # by key number, if it has a d-pad: 1 for Left, 2 for Right, else 0
    knob: "Any" = None  # an IncrementalEncoder. Its switch is a key with place 10

    def damaged(self, game: str) -> str:
        """The path of one of this game's files that is missing or short; or "".

        The game "art" stands for the pictures that all the games share.
        """
        return self.damage.get(game, "")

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

    def tend(self, playing: bool, moves: int = 0) -> None:
        """Call this about once a second. It restarts the program if an update has been copied.

        While `playing`, a computer's other writes to the drive restart nothing, and an update is
        looked for only while the keys and the count of `moves` keep still.
        """
        if self.updates:
            self.updates.tend(playing, self.event.timestamp + moves)

    def sleep(self, keep_memory: "Callable[[int], bool] | None" = None) -> None:
        """Sleep until a key goes down, then return or restart code.py.

        `keep_memory` is given the seconds slept, at first and then every ten. While it answers
        True, the board sleeps no more deeply than it can return from.

        Either way the keys start afresh: any that is still down is reported as a new press.
        """
        from boards.sleep import until_pressed

        until_pressed(self, keep_memory)


def find(damage: "dict[str, str] | None" = None) -> Board:
    """Set up the board that this is running on, or raise WiringError."""
    global found
    kept = parts.loaded()
    from boards.build import equip

    found = Board()
    found.damage = damage or {}
    if problem := equip(found):
        raise WiringError(problem)
    parts.drop_all_but(kept)  # the drivers stay, because the board refers to them
    return found


def halt(message: str) -> None:
    """Tell the owner why the game cannot go on. It needs no library or art, and never returns."""
    global found
    from boards.trouble import show

    if not found:
        from boards.build import equip

        found = Board()
        equip(found)
    show(found, message)
