"""Every TIN_ setting, and what may be written after it."""

from boards.annotations import Any

SPI = ("SCK", "MOSI", "CS", "DC", "BACKLIGHT")
I2C = ("SDA", "SCL")
KEYS = ("BUTTONS", "SHIFT_REGISTER", "STICK")
#: The game plays without these.
OPTIONAL = ("KNOB", "PIXEL_PIN", "PIXEL_POWER", "RGB_LED", "SPEAKER", "SPEAKER_ENABLE", "BATTERY")
PINS = SPI + I2C + ("RESET",) + KEYS + OPTIONAL
SWITCHES = (
    "BUILT_IN",
    "INVERT",
    "BGR",
    "BACKLIGHT_DIMS",
    "RGB_LED_INVERT",
    "SPEAKER_DAC",
    "FLAT",
    "HAND_WIRED",
)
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
LISTS = {"PLACES": (0, 255), "ARROWS": (0, 2), "PIXEL_OF": (0, 15)}
CHOICES = {
    "DISPLAY": ("st7789", "st7735", "ili9341", "ssd1306", "sh1106"),
    "ROTATION": ("0", "90", "180", "270"),
    "PIXEL_ORDER": ("GRB", "RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW"),
    "SLEEP": ("deep", "light", "poll"),
}
_PIN_COUNTS = {"SHIFT_REGISTER": 3, "STICK": 2, "KNOB": 2, "RGB_LED": 3}


def value_of(key: str, text: str, board_names: "tuple[str, ...]") -> "Any":
    """The value as a board file would give it. A ValueError says what is wrong."""
    if key in PINS:
        return _pins(key, text)
    if key == "KEY_NAMES":
        names = tuple(text.split())
        if names and (len(names) != 4 or max(map(len, names)) > 5 or max(text) > "~"):
            raise ValueError("TIN_KEY_NAMES takes four names, each of up to five plain letters")
        return names
    text = text.lower()
    if key == "BOARD":
        return _choice(key, text.replace("-", "_"), board_names)
    if key in CHOICES:
        chosen = _choice(key, text, CHOICES[key])
        return int(chosen) if key == "ROTATION" else chosen
    if key in SWITCHES:
        if text not in ("0", "1", "false", "true"):
            raise ValueError("TIN_%s must be 0 or 1" % key)
        return int(text in ("1", "true"))
    if key in NUMBERS:
        return _number("TIN_" + key, text, *NUMBERS[key])
    if key in LISTS:
        return tuple(_number("each of TIN_" + key, word, *LISTS[key]) for word in text.split())
    raise ValueError("there is no setting TIN_%s" % key)


def _pins(key: str, text: str) -> str:
    names = text.upper().split()
    names = [name[6:] or name if name.startswith("BOARD.") else name for name in names]
    for name in names:
        if not all(letter.isalpha() or letter.isdigit() or letter == "_" for letter in name):
            raise ValueError("%s is not a pin's name, which is like D5 or GP5" % name)
    count = _PIN_COUNTS.get(key, 1)
    if key != "BUTTONS" and len(names) not in (0, count):
        wanted = ("one pin", "two pins", "three pins")[count - 1]
        raise ValueError("TIN_%s takes %s" % (key, wanted))
    return " ".join(names)


def _choice(key: str, text: str, choices: "tuple[str, ...]") -> str:
    for choice in choices:
        if choice.lower() == text:
            return choice
    raise ValueError("TIN_%s must be one of %s" % (key, ", ".join(choices)))


def _number(what: str, text: str, least: int, most: int) -> int:
    try:
        number = int(text.replace("_", ""), 16 if text.startswith("0x") else 10)
    except ValueError:
        number = -1
    if not least <= number <= most:
        raise ValueError("%s must be a whole number from %d to %d" % (what, least, most))
    return number
