"""Fills in a Board from a board file and settings.toml."""

import sys
import time

import board as chip
import digitalio
import keypad
import microcontroller
import supervisor
from micropython import const

from boards import NAMES
from boards.annotations import Any, Board, Settings, Wiring
from boards.keys import scan
from boards.updates import Updates
from engine import parts

_SLEEP_OUT = const(0x11)
_QUIET_SECONDS = const(3)


def equip(board: "Board") -> str:
    """Set up every part, and return "". If that cannot be done, return what to tell the owner."""
    # The top of the drive goes last, or a library that another program left there hides ours.
    sys.path[:] = [folder for folder in sys.path if folder not in ("", "/")] + [""]
    board.name, wiring, settings = read_wiring()
    problem = settings.problems[0] if settings and settings.problems else ""
    for add in (add_screen, add_keys, add_pixels, add_speaker, add_gauge):
        if problem and add not in (add_screen, add_keys):
            break  # those two are enough to show the problem, and to sleep afterwards
        try:
            add(board, wiring)
        except Exception as error:  # a wrong pin raises half a dozen kinds
            from boards.trouble import describe

            lines = settings.lines if settings else {}
            problem = problem or describe(add.__name__, error, wiring, lines)
    board.flat = bool(wiring.get("FLAT"))
    board.hand_wired = bool(wiring.get("HAND_WIRED"))
    board.nvm = microcontroller.nvm
    board.nvm_appends = wiring.get("CHIP", sys.platform).startswith("RP2")
    if board.keys:
        board.updates = Updates(board)
        add_sleep(board, wiring)
    return problem


def read_wiring() -> "tuple[str, Wiring, Settings | None]":
    """The board's name and wiring. The parser is not loaded if a board file is all there is."""
    text = contents("settings.toml")
    before, _, after = (b"\n" + text).partition(b'\nTIN_BOARD = "')  # as `deploy` writes it
    chosen, _, after = after.partition(b'"')
    letters = (before + after).replace(b"\0", b"").upper()  # UTF-16 has zeros between them
    if b"TIN" not in letters.replace(b"SETTING", b""):
        named = [name for name in NAMES if name.encode() == chosen]
        name = serving(named) if chosen else usual()
        if name:
            return name, parts.find("boards", name, "WIRING"), None
    from boards.settings import Settings

    settings = Settings(text, NAMES)
    name = settings.board or usual()
    settings.lay_over(parts.find("boards", name, "WIRING") if name else {}, pin_named)
    if not serving([name] if name else []):
        settings.wiring.pop("CHIP", None)  # it is only wired as that board is
    return name or chip.board_id, settings.wiring, settings


def contents(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""


def usual() -> str:
    """The board file to use if TIN_BOARD names none. A zip says which it was made for."""
    zipped = contents("boards/zip.txt").strip()
    return serving([name for name in NAMES if name.encode() == zipped]) or serving(list(NAMES))


def serving(names: "list[str]") -> str:
    """The first of these board files that is written for this board, or ""."""
    # Each import takes time, so start with any file whose name is part of the id.
    for name in [name for name in names if name in chip.board_id] + names:
        if chip.board_id in parts.find("boards", name, "BOARD_IDS"):
            return name
    return ""


def pin_named(name: str) -> object:
    found = getattr(chip, name, None)
    return found if isinstance(found, microcontroller.Pin) else None


def pins(wiring: "Wiring", key: str) -> "list[Any]":
    return [getattr(chip, name) for name in wiring.get(key, "").split()]


def pin(wiring: "Wiring", key: str) -> "Any":
    return getattr(chip, wiring[key]) if wiring.get(key) else None


def add_screen(board: "Board", wiring: "Wiring") -> None:
    i2c = None
    if wiring.get("BUILT_IN"):
        display = built_in_display()
    else:
        from boards.displays import connect

        display, i2c = connect(board, wiring)
    display.root_group = None
    board.display = display
    left = wiring.get("COLUMN_OFFSET", 0)
    if wiring["DISPLAY"] in ("ssd1306", "sh1106"):
        from boards.mono import MonoPanel

        board.panel = MonoPanel(display, left, i2c, wiring.get("ADDRESS", 0x3C))
        board.panel.light(0)
    else:
        from boards.colour import ColourPanel

        backlight = bool(wiring.get("BUILT_IN") or wiring.get("BACKLIGHT"))
        top, dims = wiring.get("ROW_OFFSET", 0), wiring.get("BACKLIGHT_DIMS", 1)
        board.panel = ColourPanel(display, left, top, backlight, dims)
        if backlight:
            display.brightness = 0
        if wiring.get("BUILT_IN"):
            display.bus.send(_SLEEP_OUT, b"")  # the last program may have been asleep
    board.has_screen = True


def built_in_display() -> "Any":
    """Copying files restarts the program but not the chip, so it is as the last program left it."""
    display = chip.DISPLAY  # type: ignore[attr-defined]
    try:
        display.auto_refresh = False  # or the console would be drawn over the game
    except AttributeError:
        # It was released, and only a reset makes the firmware start it again.
        if supervisor.runtime.run_reason != supervisor.RunReason.STARTUP:
            print("Tin Tavern: the last program released the display. Resetting the board.")
            time.sleep(_QUIET_SECONDS)  # any write to the drive meanwhile starts the wait again
            microcontroller.reset()
        raise RuntimeError("it was released. Take release_displays() out of boot.py") from None
    display.rotation = 0
    return display


def add_keys(board: "Board", wiring: "Wiring") -> None:
    buttons = pins(wiring, "BUTTONS")
    board.key_names = wiring.get("KEY_NAMES", ())
    board.places = bytes(wiring.get("PLACES", (0, 2, 4, 6)))
    board.arrows = bytes(wiring.get("ARROWS", ()))
    if wiring.get("KNOB"):
        import rotaryio

        board.knob = rotaryio.IncrementalEncoder(*pins(wiring, "KNOB"))
    if buttons:
        board.keys, board.event = scan(keypad.Keys, buttons, value_when_pressed=False)
        return
    clock, data, latch = pins(wiring, "SHIFT_REGISTER")
    stick = pins(wiring, "STICK")
    board.keys, board.event = scan(
        keypad.ShiftRegisterKeys,
        clock=clock,
        data=data,
        latch=latch,
        key_count=4 if stick else 8,
        value_when_pressed=True,
    )
    if stick:
        from boards.relays import StickKeys

        board.keys = board.event = StickKeys(board.keys, board.event, stick)


def add_pixels(board: "Board", wiring: "Wiring") -> None:
    count = 1
    if wiring.get("PIXEL_PIN"):
        import neopixel  # type: ignore[import-untyped, unused-ignore]

        count = wiring["PIXELS"]
        data, order = pin(wiring, "PIXEL_PIN"), wiring.get("PIXEL_ORDER", "GRB")
        board.pixels = neopixel.NeoPixel(data, count, pixel_order=order, auto_write=False)
        if wiring.get("PIXEL_POWER"):
            board.pixel_power = digitalio.DigitalInOut(pin(wiring, "PIXEL_POWER"))
            board.pixel_power.switch_to_output(True)
    elif wiring.get("RGB_LED"):
        from boards.led import RgbLed

        board.pixels = RgbLed(pins(wiring, "RGB_LED"), wiring.get("RGB_LED_INVERT", 0))
    board.pixel_of = bytes(wiring.get("PIXEL_OF") or [place * count // 8 for place in range(8)])


def add_speaker(board: "Board", wiring: "Wiring") -> None:
    if not wiring.get("SPEAKER"):
        return
    if wiring.get("SPEAKER_ENABLE"):
        board.amplifier = digitalio.DigitalInOut(pin(wiring, "SPEAKER_ENABLE"))
        board.amplifier.switch_to_output(False)
    if wiring.get("SPEAKER_DAC"):
        from boards.dac import DacSpeaker

        board.speaker = DacSpeaker(pin(wiring, "SPEAKER"))
    else:
        import pwmio

        board.speaker = pwmio.PWMOut(pin(wiring, "SPEAKER"), variable_frequency=True)


def add_gauge(board: "Board", wiring: "Wiring") -> None:
    sense = pin(wiring, "BATTERY")
    if not sense:
        return
    import analogio

    from boards.gauge import Gauge

    # A pin with nothing on it can read anything. Once drained it stays low for a moment,
    # where a divider lifts it straight back.
    drain = digitalio.DigitalInOut(sense)
    drain.switch_to_input(digitalio.Pull.DOWN)
    drain.deinit()
    reader = analogio.AnalogIn(sense)
    if reader.value > 0x2000:
        board.gauge = Gauge(reader, wiring.get("BATTERY_DIVIDER", 2))


def add_sleep(board: "Board", wiring: "Wiring") -> None:
    depth = wiring.get("SLEEP", "poll")
    if depth == "poll" or not wiring.get("BUTTONS"):
        return
    try:
        import alarm
    except ImportError:
        return
    if depth == "deep" and not board.dark_when_let_go:
        depth = "light"
    pixel_pin = pin(wiring, "PIXEL_PIN") if board.pixels else None
    board.waking = depth, pins(wiring, "BUTTONS"), pixel_pin
    board.woke = depth == "deep" and alarm.wake_alarm is not None
