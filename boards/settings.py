"""Lays the TIN_ lines of settings.toml over a board's wiring. The desktop tools use it too."""

from boards.settings_file import entries, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from boards import Wiring

_SPI = ("SCK", "MOSI", "CS", "DC", "BACKLIGHT")
_I2C = ("SDA", "SCL")
PINS = _SPI + _I2C + ("RESET", "BUTTONS", "PIXEL_PIN", "SPEAKER", "SPEAKER_ENABLE", "BATTERY")
_STOCK_PINS = ("RGB_LED", "KNOB")  # only a board file gives these
SWITCHES = ("BUILT_IN", "INVERT", "BGR", "SPEAKER_DAC", "FLAT", "HAND_WIRED")
NUMBERS = {
    "WIDTH": (128, 320),
    "HEIGHT": (64, 320),
    "COLUMN_OFFSET": (0, 160),
    "ROW_OFFSET": (0, 192),
    "BAUDRATE": (100_000, 80_000_000),
    "ADDRESS": (0x08, 0x77),
    "PIXELS": (0, 16),
    "BATTERY_DIVIDER": (1, 10),
}
CHOICES = {
    "DISPLAY": ("st7789", "st7735", "ili9341", "ssd1306", "sh1106"),
    "ROTATION": ("0", "90", "180", "270"),
    "SLEEP": ("deep", "light", "poll"),
}
_PANEL = ("WIDTH", "HEIGHT", "ROTATION", "COLUMN_OFFSET", "INVERT", "BGR", "BAUDRATE")
_USUAL = {
    "st7789": (320, 240, 90, 0, 1, 0, 31_250_000),
    "st7735": (160, 128, 90, 0, 0, 0, 15_000_000),
    "ili9341": (320, 240, 90, 0, 0, 1, 24_000_000),
    "ssd1306": (128, 64, 0, 0, 0, 0, 8_000_000),
    "sh1106": (128, 64, 0, 2, 0, 0, 4_000_000),
}
#: The short and long sides of each colour controller's memory.
_MEMORY = {"st7789": (240, 320), "st7735": (132, 162), "ili9341": (240, 320)}


class Settings:
    """`wiring` is the result, as far as it could be made out; `problems` says what was wrong."""

    def __init__(self, stock: "Wiring", text: bytes) -> None:
        self.problems: list[str] = []
        self.lines: dict[str, int] = {}
        self.given: Wiring = {}
        for number, key, value in entries(text):
            self._read(number, key, value)
        self.wiring = dict(stock)
        self._drop_what_is_replaced()
        if any(key in self.given for key in ("DISPLAY", "BUTTONS") + _SPI + _I2C):
            self.wiring["HAND_WIRED"] = 1
        self.wiring.update(self.given)
        if stock or self.given:
            self._settle_display()
            self._settle_buttons()
            self._settle_pixels()
        else:
            self.problems.append(
                "This board is new to me. Give its wiring in settings.toml, starting with"
                " TIN_DISPLAY and TIN_BUTTONS: see docs/boards.md."
            )

    def check_pins(self, chip: "Any", pin_type: type) -> None:
        """Is each pin on this board, and used once? Many pins go by two names."""
        used: list[tuple[Any, str]] = []
        # The owner's lines come last, so that a clash is blamed on one of them.
        for _, key in sorted((self.lines.get(key, 0), key) for key in PINS + _STOCK_PINS):
            for name in self.wiring.get(key, "").split():
                pin = getattr(chip, name, None)
                if not isinstance(pin, pin_type):
                    self._blame("this board has no pin %s" % name, key)
                    continue
                for other, owner in used:
                    if other is pin:
                        self._blame("pin %s is already used by TIN_%s" % (name, owner), key)
                used.append((pin, key))

    def _blame(self, cause: str, *keys: str) -> None:
        """Note a problem against the first of these keys that the file gives."""
        for key in keys:
            if key in self.lines:
                self._note(self.lines[key], cause)
                return
        self.problems.append("settings.toml: %s." % cause)

    def _note(self, number: int, cause: str) -> None:
        self.problems.append("settings.toml line %d: %s." % (number, cause))

    def _read(self, number: int, key: str, text: "str | None") -> None:
        try:
            if text is None or not key:
                raise ValueError('write it as TIN_NAME = "value"')
            value = _value(key, unquoted(text))
            if self.given.get(key, value) != value:
                raise ValueError("TIN_%s is also set on line %d" % (key, self.lines[key]))
        except ValueError as error:
            self._note(number, str(error))
            return
        self.given[key] = value
        self.lines[key] = number

    def _drop_what_is_replaced(self) -> None:
        """Forget the board file's facts about parts that the owner has changed."""
        given, wiring = self.given, self.wiring
        stale: tuple[str, ...] = ()
        if "SCK" in given or "SDA" in given:
            stale += ("BUILT_IN",) + (_I2C if "SCK" in given else _SPI + ("BAUDRATE",))
        if given.get("DISPLAY", wiring.get("DISPLAY")) != wiring.get("DISPLAY"):
            stale += _PANEL
        if "BUTTONS" in given:
            stale += ("PLACES", "KEY_NAMES", "SHIFT_REGISTER", "STICK", "PIXEL_OF")
            stale += ("ARROWS", "KNOB")
        if given.get("PIXELS", wiring.get("PIXELS")) != wiring.get("PIXELS"):
            stale += ("PIXEL_OF",)
        if "PIXEL_PIN" in given or given.get("PIXELS") == 0:
            stale += ("RGB_LED",)
        if given.get("SPEAKER", wiring.get("SPEAKER")) != wiring.get("SPEAKER"):
            stale += ("SPEAKER_DAC", "SPEAKER_ENABLE")
        self.stock_display = wiring.get("DISPLAY")
        for key in stale:
            wiring.pop(key, None)

    def _settle_display(self) -> None:
        wiring = self.wiring
        kind = wiring.get("DISPLAY")
        if not kind:
            self._blame("add TIN_DISPLAY, one of " + ", ".join(CHOICES["DISPLAY"]))
            return
        if wiring.get("BUILT_IN"):
            self._check_built_in()
            kind = wiring["DISPLAY"]
        mono = kind not in _MEMORY
        if not wiring.get("BUILT_IN"):
            self._check_bus(mono)
        for key, usual in zip(_PANEL, _USUAL[kind]):
            if key != "BAUDRATE" or not wiring.get("SDA"):
                wiring[key] = wiring.get(key, usual)
        if mono:
            self._check_mono()
        else:
            self._settle_colour()

    def _check_built_in(self) -> None:
        fixed: tuple[str, ...] = ("ROTATION", "INVERT", "BGR", "BAUDRATE", "RESET", "SCL") + _SPI
        if self.stock_display:
            fixed += ("WIDTH", "HEIGHT", "COLUMN_OFFSET", "ROW_OFFSET")
            if self.wiring["DISPLAY"] != self.stock_display:
                self._blame("another display needs its pins, from TIN_SCK or TIN_SDA", "DISPLAY")
                self.wiring["DISPLAY"] = self.stock_display
        for key in fixed:
            if key in self.given:
                self._blame("TIN_%s cannot change a built-in display" % key, key)

    def _check_bus(self, mono: bool) -> None:
        wiring = self.wiring
        if wiring.get("SDA") and wiring.get("SCK"):
            self._blame("give TIN_SDA for I2C or TIN_SCK for SPI, not both", "SDA")
        on_i2c = mono and wiring.get("SDA")
        for key in _SPI if on_i2c else ():
            if wiring.get(key):
                self._blame("a display on I2C has no use for TIN_" + key, key)
        for key in _I2C if on_i2c else ("SCK", "MOSI", "CS", "DC"):
            if not wiring.get(key):
                self._blame("this display also needs TIN_" + key, key, "DISPLAY", "SDA", "SCK")

    def _check_mono(self) -> None:
        for key, allowed in (
            ("WIDTH", (128,)),
            ("HEIGHT", (64,)),
            ("ROTATION", (0, 180)),
            ("COLUMN_OFFSET", (0, 1, 2, 3, 4) if self.wiring["DISPLAY"] == "sh1106" else (0,)),
            ("ROW_OFFSET", (0,)),
        ):
            if self.wiring.get(key, 0) not in allowed:
                choices = " or ".join(str(choice) for choice in allowed)
                self._blame("on this display TIN_%s must be %s" % (key, choices), key)

    def _settle_colour(self) -> None:
        wiring, given = self.wiring, self.given
        if wiring.get("BUILT_IN"):
            wiring["ROTATION"] = 0
            sideways = wiring["WIDTH"] + wiring["COLUMN_OFFSET"] > _MEMORY[wiring["DISPLAY"]][0]
        else:
            sideways = wiring["ROTATION"] in (90, 270)
            if not sideways and "WIDTH" not in given and "HEIGHT" not in given:
                wiring["WIDTH"], wiring["HEIGHT"] = wiring["HEIGHT"], wiring["WIDTH"]
            if wiring["DISPLAY"] == "st7789" and wiring["WIDTH"] == wiring["HEIGHT"] == 240:
                # Square glass covers one end of the ST7789's 320 lines of memory.
                key = "COLUMN_OFFSET" if sideways else "ROW_OFFSET"
                wiring[key] = given.get(key, 80 if wiring["ROTATION"] < 180 else 0)
            if wiring["HEIGHT" if sideways else "WIDTH"] > 240:
                self._blame("that size does not fit that rotation", "ROTATION", "HEIGHT", "WIDTH")
        if wiring["WIDTH"] < 160 or wiring["HEIGHT"] < 128:
            cause = "a colour screen must be at least 160 wide and 128 high"
            self._blame(cause, "WIDTH" if wiring["WIDTH"] < 160 else "HEIGHT", "ROTATION")
        self._check_memory(sideways)

    def _check_memory(self, sideways: bool) -> None:
        """The glass, moved by its offsets, must lie within the controller's memory."""
        wiring = self.wiring
        short, long = _MEMORY[wiring["DISPLAY"]]
        for size, offset, room in (
            ("WIDTH", "COLUMN_OFFSET", long if sideways else short),
            ("HEIGHT", "ROW_OFFSET", short if sideways else long),
        ):
            needed = wiring[size] + wiring.get(offset, 0)
            if needed > room:
                cause = "TIN_%s and TIN_%s come to %d, and this display has room for %d"
                self._blame(cause % (size, offset, needed, room), offset, size, "DISPLAY")
                wiring[offset] = 0  # so that this can be read on the screen

    def _settle_buttons(self) -> None:
        if "PLACES" in self.wiring:
            return
        count = len(self.wiring.get("BUTTONS", "").split())
        if not 4 <= count <= 8:
            self._blame("TIN_BUTTONS needs four to eight pins, not %d" % count, "BUTTONS")
            return
        # Every corner has a button, and the extra ones pair up from the top left, clockwise.
        places = [place for place in range(8) if place % 2 == 0 or place // 2 < count - 4]
        self.wiring["PLACES"] = tuple(places)
        if self.wiring.get("PIXELS", count) == count:  # a pixel beside each button
            self.wiring["PIXEL_OF"] = tuple(
                places.index(place if place in places else place - 1) for place in range(8)
            )

    def _settle_pixels(self) -> None:
        wiring = self.wiring
        if wiring.get("PIXEL_PIN"):
            wiring["PIXELS"] = wiring.get("PIXELS", len(wiring.get("BUTTONS", "").split()))
        elif self.given.get("PIXELS") and "PIXEL_PIN" not in self.given:
            self._blame("pixels also need TIN_PIXEL_PIN", "PIXELS")
        if not (wiring.get("PIXELS") and wiring.get("PIXEL_PIN")):
            for key in ("PIXEL_PIN", "PIXELS", "PIXEL_OF"):
                wiring.pop(key, None)


def _value(key: str, text: str) -> "str | int":
    if key in PINS:
        names = text.upper().split()
        names = [name[6:] or name if name.startswith("BOARD.") else name for name in names]
        for name in names:
            if not all(letter.isalpha() or letter.isdigit() or letter == "_" for letter in name):
                raise ValueError("%s is not a pin's name, which is like D5 or GP5" % name)
        if len(names) > 1 and key != "BUTTONS":
            raise ValueError("TIN_%s takes one pin" % key)
        return " ".join(names)
    text = text.lower()
    if key in CHOICES:
        if text not in CHOICES[key]:
            raise ValueError("TIN_%s must be one of %s" % (key, ", ".join(CHOICES[key])))
        return int(text) if key == "ROTATION" else text
    if key in SWITCHES:
        if text not in ("0", "1", "false", "true"):
            raise ValueError("TIN_%s must be 0 or 1" % key)
        return int(text in ("1", "true"))
    if key in NUMBERS:
        return _number(key, text)
    raise ValueError("there is no setting TIN_%s" % key)


def _number(key: str, text: str) -> int:
    least, most = NUMBERS[key]
    try:
        number = int(text.replace("_", ""), 16 if text.startswith("0x") else 10)
    except ValueError:
        number = -1
    if not least <= number <= most:
        raise ValueError("TIN_%s must be a whole number from %d to %d" % (key, least, most))
    return number
