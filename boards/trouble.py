"""Tells the owner what is wrong, using only what is built into CircuitPython."""

import time

import board as chip
import digitalio
import displayio
import supervisor

from boards.annotations import Any, Board, Wiring

_SECONDS_TO_READ = 120
_READING_PERCENT = 80
_PARTS = {
    "add_screen": ("display", "SDA SCL SCK MOSI CS DC RESET BACKLIGHT"),
    "add_keys": ("buttons", "BUTTONS SHIFT_REGISTER STICK KNOB"),
    "add_pixels": ("pixels", "PIXEL_PIN PIXEL_POWER RGB_LED"),
    "add_speaker": ("speaker", "SPEAKER SPEAKER_ENABLE"),
    "add_gauge": ("battery sense", "BATTERY"),
}


def describe(step: str, error: Exception, wiring: "Wiring", lines: "dict[str, int]") -> str:
    """Why a step of the build failed. `lines` says where settings.toml gives each key."""
    if isinstance(error, ImportError):
        return "A library is missing (%s). Copy the game to the drive again." % error
    part, keys = _PARTS[step]
    used = [key for key in keys.split() if wiring.get(key)]
    message = "Cannot start the %s: %s" % (part, error)
    if used:
        message += ". Check " + ", ".join("%s %s" % (key, wiring[key]) for key in used)
    given = [str(lines[key]) for key in used if key in lines]
    return message + (" (settings.toml line %s)." % ", ".join(given) if given else ".")


def show(board: "Board", message: str) -> None:
    """On the console, on the screen and by a blink. After a while it goes dark, and sleeps."""
    print("Tin Tavern:", message)
    display, led = _display(board), _led()
    pages = _pages(message, display) if display else [None]
    for page in pages + pages[:1] if len(pages) > 1 else pages:
        if page:
            _put(board, display, page, _READING_PERCENT)
        _blink(board, led)
    if led:
        led.deinit()  # some are lit by a low pin
    time.sleep(_SECONDS_TO_READ)
    board.tone(0)
    if board.pixels:
        board.pixels.fill(0)
        board.pixels.show()
    if display or board.has_screen:
        _put(board, display, None, 0)
    board.sleep()
    supervisor.reload()  # so a key shows the message again


def _display(board: "Board") -> "Any":
    """Ours, or failing that the firmware's, or None."""
    try:
        import terminalio  # noqa: F401  (builds for some languages have no font)

        display = board.display if board.has_screen else chip.DISPLAY  # type: ignore[attr-defined]
        display.auto_refresh = False  # which a released display refuses
    except (ImportError, AttributeError):
        return None
    return display


def _wrap(message: str, columns: int) -> "list[str]":
    lines: list[str] = []
    for word in message.split():
        if lines and len(lines[-1]) + 1 + len(word) <= columns:
            lines[-1] += " " + word
            continue
        while len(word) > columns:  # a path is best broken after a slash
            end = word.rfind("/", 0, columns) + 1 or columns
            lines.append(word[:end])
            word = word[end:]
        lines.append(word)
    return lines


def _pages(message: str, display: "Any") -> "list[Any]":
    """The firmware's font is one row of tiles, so a page is a grid of those."""
    from terminalio import FONT

    scale, (w, h) = 2 if display.width >= 240 else 1, FONT.get_bounding_box()[:2]
    across, down = display.width // scale // w, display.height // scale // h
    tiles, ink, pages = FONT.bitmap, displayio.Palette(2), []
    ink[0], ink[1] = 0, 0xFFFFFF
    for row, line in enumerate(_wrap(message, across)):
        if not row % down:
            grid = displayio.TileGrid(
                tiles, pixel_shader=ink, width=across, height=down, tile_width=w
            )
            pages.append(displayio.Group(scale=scale))
            pages[-1].append(grid)
        for column, letter in enumerate(line):
            glyph: Any = FONT.get_glyph(ord(letter if " " <= letter <= "~" else "?"))
            grid[column, row % down] = glyph.tile_index
    return pages


def _put(board: "Board", display: "Any", page: "Any", percent: int) -> None:
    try:
        if page:
            display.root_group = page
            display.refresh()
        if board.has_screen:
            board.panel.light(percent)
        else:
            display.brightness = min(percent, 1)  # some are off at anything less than full
    except (OSError, RuntimeError):
        pass  # an I2C display has come loose, or the firmware's cannot be dimmed


def _led() -> "digitalio.DigitalInOut | None":
    try:
        led = digitalio.DigitalInOut(getattr(chip, "LED" if hasattr(chip, "LED") else "LED_R"))
    except (AttributeError, ValueError):
        return None  # there is none; or it is in use, perhaps as one of the pixels
    led.switch_to_output(False)
    return led


def _blink(board: "Board", led: "digitalio.DigitalInOut | None") -> None:
    """Three seconds, at two flashes a second: time to read a page."""
    for lit in (True, False) * 6:
        if led:
            led.value = lit
        if board.pixels:
            board.pixels[0] = 0x200000 * lit
            board.pixels.show()
        time.sleep(0.25)
