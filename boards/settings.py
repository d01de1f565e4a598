"""Lays the TIN_ lines of settings.toml over a board's wiring. The desktop tools use it too."""

from boards.annotations import Callable, Wiring
from boards.settings_file import entries, unquoted
from boards.settings_keys import CHOICES, I2C, KEYS, OPTIONAL, PINS, SPI, value_of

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

    def __init__(self, text: bytes, board_names: "tuple[str, ...]") -> None:
        self.problems: list[str] = []
        self.lines: dict[str, int] = {}
        self.given: Wiring = {}
        for number, key, value in entries(text):
            self._read(number, key, value, board_names)
        self.board: str = self.given.pop("BOARD", "")

    def lay_over(self, stock: "Wiring", pin_of: "Callable[[str], object]") -> None:
        """`pin_of` gives the pin of a name, or None. Many pins go by two names."""
        self.wiring = dict(stock)
        self._drop_what_is_replaced()
        self._drop_what_has_no_pin(pin_of)
        if any(key in self.given for key in ("DISPLAY",) + KEYS + SPI + I2C):
            self.wiring["HAND_WIRED"] = 1
        self.wiring.update(self.given)
        if stock or self.given:
            self._settle_display()
            self._settle_keys()
            self._settle_pixels()
            self._check_pins(pin_of)
        else:
            self.problems.append(
                "This board is new to me. Give its wiring in settings.toml, starting with"
                " TIN_DISPLAY and TIN_BUTTONS: see docs/boards.md."
            )

    def _drop_what_has_no_pin(self, pin_of: "Callable[[str], object]") -> None:
        """The board file's optional parts give way to the owner's own, who never fitted them."""
        taken = [pin_of(name) for key in PINS for name in self.given.get(key, "").split()] + [None]
        for key in OPTIONAL:
            if any(pin_of(name) in taken for name in self.wiring.get(key, "").split()):
                del self.wiring[key]

    def _check_pins(self, pin_of: "Callable[[str], object]") -> None:
        used: list[tuple[object, str]] = []
        # The owner's lines come last, so that a clash is blamed on one of them.
        for _, key in sorted((self.lines.get(key, 0), key) for key in PINS):
            for name in self.wiring.get(key, "").split():
                pin = pin_of(name)
                if pin is None:
                    self.blame("this board has no pin %s" % name, key, "BOARD")
                    continue
                for other, owner in used:
                    if other == pin:
                        self.blame("pin %s is already used by TIN_%s" % (name, owner), key)
                used.append((pin, key))

    def blame(self, cause: str, *keys: str, line: int = 0) -> None:
        """Note a problem against a line: that of the first of these keys that the file gives."""
        line = ([self.lines[key] for key in keys if key in self.lines] or [line])[0]
        self.problems.append("settings.toml%s: %s." % (" line %d" % line if line else "", cause))

    def _read(self, number: int, key: str, text: "str | None", names: "tuple[str, ...]") -> None:
        try:
            if text is None or not key:
                raise ValueError('write it as TIN_NAME = "value"')
            value = value_of(key, unquoted(text), names)
            if self.given.get(key, value) != value:
                raise ValueError("TIN_%s is also set on line %d" % (key, self.lines[key]))
        except ValueError as error:
            self.blame(str(error), line=number)
            return
        self.given[key] = value
        self.lines[key] = number

    def _drop_what_is_replaced(self) -> None:
        """Forget the board file's facts about parts that the owner has changed."""
        given, wiring = self.given, self.wiring
        stale: tuple[str, ...] = ()
        if "SCK" in given or "SDA" in given:
            stale += ("BUILT_IN",) + (I2C if "SCK" in given else SPI + ("BAUDRATE",))
        if given.get("DISPLAY", wiring.get("DISPLAY")) != wiring.get("DISPLAY"):
            stale += _PANEL
        if "BUTTONS" in given or "SHIFT_REGISTER" in given:
            stale += KEYS + ("PLACES", "ARROWS", "KEY_NAMES", "KNOB", "PIXEL_OF")
        if given.get("PIXELS", wiring.get("PIXELS")) != wiring.get("PIXELS"):
            stale += ("PIXEL_OF",)
        if "PIXEL_PIN" in given or given.get("PIXELS") == 0:
            stale += ("RGB_LED",)
        if given.get("RGB_LED"):
            stale += ("PIXEL_PIN", "PIXEL_OF")
        if given.get("SPEAKER", wiring.get("SPEAKER")) != wiring.get("SPEAKER"):
            stale += ("SPEAKER_DAC", "SPEAKER_ENABLE")
        self.stock_display = wiring.get("DISPLAY")
        for key in stale:
            wiring.pop(key, None)

    def _settle_display(self) -> None:
        wiring = self.wiring
        kind = wiring.get("DISPLAY")
        if not kind:
            self.blame("add TIN_DISPLAY, one of " + ", ".join(CHOICES["DISPLAY"]))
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
        fixed: tuple[str, ...] = ("ROTATION", "INVERT", "BGR", "BAUDRATE", "RESET", "SCL") + SPI
        if self.stock_display:
            fixed += ("WIDTH", "HEIGHT", "COLUMN_OFFSET", "ROW_OFFSET")
            if self.wiring["DISPLAY"] != self.stock_display:
                self.blame("another display needs its pins, from TIN_SCK or TIN_SDA", "DISPLAY")
                self.wiring["DISPLAY"] = self.stock_display
        for key in fixed:
            if key in self.given:
                self.blame("TIN_%s cannot change a built-in display" % key, key)

    def _check_bus(self, mono: bool) -> None:
        wiring = self.wiring
        if wiring.get("SDA") and wiring.get("SCK"):
            self.blame("give TIN_SDA for I2C or TIN_SCK for SPI, not both", "SDA")
        on_i2c = mono and wiring.get("SDA")
        for key in SPI if on_i2c else ():
            if wiring.get(key):
                self.blame("a display on I2C has no use for TIN_" + key, key)
        for key in I2C if on_i2c else ("SCK", "MOSI", "CS", "DC"):
            if not wiring.get(key):
                self.blame("this display also needs TIN_" + key, key, "DISPLAY", "SDA", "SCK")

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
                self.blame("on this display TIN_%s must be %s" % (key, choices), key)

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
            if wiring["DISPLAY"] == "st7789" and sideways and wiring["HEIGHT"] == 135:
                # This glass lies in the middle of that memory, as nearly as an odd number can.
                wiring["COLUMN_OFFSET"] = given.get("COLUMN_OFFSET", 40)
                wiring["ROW_OFFSET"] = given.get("ROW_OFFSET", 52 + wiring["ROTATION"] // 180)
            if wiring["HEIGHT" if sideways else "WIDTH"] > 240:
                self.blame("that size does not fit that rotation", "ROTATION", "HEIGHT", "WIDTH")
        if wiring["WIDTH"] < 160 or wiring["HEIGHT"] < 128:
            cause = "a colour screen must be at least 160 wide and 128 high"
            self.blame(cause, "WIDTH" if wiring["WIDTH"] < 160 else "HEIGHT", "ROTATION")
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
                self.blame(cause % (size, offset, needed, room), offset, size, "DISPLAY")
                wiring[offset] = 0  # so that this can be read on the screen

    def _settle_keys(self) -> None:
        wiring = self.wiring
        count = len(wiring.get("BUTTONS", "").split())
        if wiring.get("SHIFT_REGISTER"):
            if count:
                self.blame("give TIN_BUTTONS or TIN_SHIFT_REGISTER, not both", "SHIFT_REGISTER")
            count = 8
        elif wiring.get("STICK"):
            self.blame("a stick also needs TIN_SHIFT_REGISTER", "STICK")
        if "PLACES" not in wiring:
            if not 4 <= count <= 8:
                self.blame("TIN_BUTTONS needs four to eight pins, not %d" % count, "BUTTONS")
                return
            # Every corner has a button, and the extra ones pair up from the top left, clockwise.
            wiring["PLACES"] = tuple(p for p in range(8) if p % 2 == 0 or p // 2 < count - 4)
        places = wiring["PLACES"]
        for key in ("PLACES", "ARROWS"):
            if len(wiring.get(key) or places) != count:
                self.blame("TIN_%s needs a number for each of %d keys" % (key, count), key)
        if not all(corner in places for corner in (0, 2, 4, 6)):
            self.blame("TIN_PLACES needs a key at each corner: 0, 2, 4 and 6", "PLACES")
        elif wiring.get("PIXELS", count) == count and not wiring.get("PIXEL_OF"):
            beside = (place if place in places else place - 1 for place in range(8))
            wiring["PIXEL_OF"] = tuple(places.index(place) for place in beside)

    def _settle_pixels(self) -> None:
        wiring, given = self.wiring, self.given
        if wiring.get("PIXEL_PIN"):
            wiring["PIXELS"] = wiring.get("PIXELS", len(wiring.get("PLACES", ())))
            if wiring.get("RGB_LED"):
                self.blame("give TIN_PIXEL_PIN or TIN_RGB_LED, not both", "RGB_LED")
        elif given.get("PIXELS") and "PIXEL_PIN" not in given:
            self.blame("pixels also need TIN_PIXEL_PIN", "PIXELS")
        if not (wiring.get("PIXELS") and wiring.get("PIXEL_PIN")):
            for key in ("PIXEL_PIN", "PIXELS", "PIXEL_OF", "PIXEL_POWER"):
                wiring.pop(key, None)
        elif order := given.get("PIXEL_OF"):
            if len(order) in (4, 8) and max(order) < wiring["PIXELS"]:
                wiring["PIXEL_OF"] = tuple(order[place * len(order) // 8] for place in range(8))
            else:
                cause = "TIN_PIXEL_OF needs four or eight numbers, from 0 to %d"
                self.blame(cause % (wiring["PIXELS"] - 1), "PIXEL_OF")
