"""Makes a Board from a board file and settings.toml. It is dropped from memory afterwards."""

import sys

import board as chip
import digitalio
import keypad
import microcontroller

import boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boards import Board, Wiring


def build() -> "Board":
    board, wiring, settings = begin()
    # The screen comes first, so that it can show what is wrong with anything else.
    for step in (add_screen, add_keys, add_pixels, add_speaker, add_gauge):
        try:
            step(board, wiring)
            failure = None
        except Exception as error:  # a wrong pin raises half a dozen kinds
            failure = error
        if failure or (settings and settings.problems):
            boards.borrow("trouble").give_up(step.__name__, failure, wiring, settings)
    board.flat = bool(wiring.get("FLAT"))
    board.hand_wired = bool(wiring.get("HAND_WIRED"))
    board.nvm = microcontroller.nvm
    board.nvm_appends = wiring.get("CHIP", sys.platform).startswith("RP2")
    add_sleep(board, wiring)
    return board


def begin() -> "tuple[Board, Wiring, Any]":
    """An empty Board, its wiring, and the Settings that changed the wiring, if any did."""
    board = boards.found = boards.Board()
    board.name, wiring = board_file(chip.board_id)
    try:
        with open("settings.toml", "rb") as file:
            text = file.read()
    except OSError:
        text = b""
    # Zero bytes mean UTF-16, in which the keys would not be seen.
    if wiring and b"TIN_" not in text.upper() and b"\0" not in text:
        return board, wiring, None
    settings = boards.borrow("settings").Settings(wiring, text)
    settings.check_pins(chip, microcontroller.Pin)
    return board, settings.wiring, settings


def board_file(board_id: str) -> "tuple[str, Wiring]":
    # Each import takes time, so start with any file whose name is part of the id.
    for name in tuple(name for name in boards.NAMES if name in board_id) + boards.NAMES:
        data = boards.borrow(name)
        if board_id in data.BOARD_IDS:
            return name, data.WIRING
    return board_id, {}


def pins(wiring: "Wiring", key: str) -> "list[Any]":
    return [getattr(chip, name) for name in wiring.get(key, "").split()]


def pin(wiring: "Wiring", key: str) -> "Any":
    return getattr(chip, wiring[key]) if wiring.get(key) else None


def add_screen(board: "Board", wiring: "Wiring") -> None:
    i2c = None
    if wiring.get("BUILT_IN"):
        display = chip.DISPLAY  # type: ignore[attr-defined]
        display.auto_refresh = False  # or the console would be drawn over the game
    else:
        display, i2c = boards.borrow("displays").connect(wiring, pin)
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
        board.panel = ColourPanel(display, left, wiring.get("ROW_OFFSET", 0), backlight)
        if backlight:
            display.brightness = 0


def scan(scanner: "Any", *pins: "Any", **wired: "Any") -> "Any":
    try:
        keys = scanner(*pins, interval=0.002, debounce_threshold=3, **wired)
    except TypeError:  # CircuitPython 9.0, where only a slower scan hides the bounce
        keys = scanner(*pins, interval=0.01, **wired)
    keys.reset()  # without this, a key that is already down is never reported as pressed
    return keys


def add_keys(board: "Board", wiring: "Wiring") -> None:
    buttons = pins(wiring, "BUTTONS")
    board.event = keypad.Event()
    board.key_names = wiring.get("KEY_NAMES", ())
    board.places = bytes(wiring.get("PLACES", (0, 2, 4, 6)))
    board.arrows = bytes(wiring.get("ARROWS", ()))
    if wiring.get("KNOB"):
        import rotaryio

        board.knob = rotaryio.IncrementalEncoder(*pins(wiring, "KNOB"))
    if buttons:
        board.keys = scan(keypad.Keys, buttons, value_when_pressed=False)
        return
    clock, data, latch = pins(wiring, "SHIFT_REGISTER")
    stick = pins(wiring, "STICK")
    board.keys = scan(
        keypad.ShiftRegisterKeys,
        clock=clock,
        data=data,
        latch=latch,
        key_count=4 if stick else 8,
        value_when_pressed=True,
    )
    if stick:
        from boards.stick import StickKeys

        board.keys = board.event = StickKeys(board.keys, stick)


def add_pixels(board: "Board", wiring: "Wiring") -> None:
    board.pixels = None
    count = 1
    if wiring.get("PIXEL_PIN"):
        import neopixel  # type: ignore[import-untyped, unused-ignore]

        count = wiring["PIXELS"]
        board.pixels = neopixel.NeoPixel(pin(wiring, "PIXEL_PIN"), count, auto_write=False)
    elif wiring.get("RGB_LED"):
        from boards.led import RgbLed

        board.pixels = RgbLed(pins(wiring, "RGB_LED"))
    board.pixel_of = bytes(wiring.get("PIXEL_OF") or [place * count // 8 for place in range(8)])


def add_speaker(board: "Board", wiring: "Wiring") -> None:
    board.speaker = board.amplifier = None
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
    board.gauge = None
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
    board.waking = depth, pins(wiring, "BUTTONS"), pin(wiring, "PIXEL_PIN")
    try:
        import alarm

        board.woke = depth == "deep" and alarm.wake_alarm is not None
    except ImportError:
        board.woke = False
