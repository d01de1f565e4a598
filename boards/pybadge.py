"""Adafruit's PyBadge, PyBadge LC and EdgeBadge, which all run the same firmware."""

BOARD_IDS = ("pybadge",)

WIRING = {
    "CHIP": "SAMD51",
    "DISPLAY": "st7735",
    "BUILT_IN": 1,
    "WIDTH": 160,
    "HEIGHT": 128,
    "SHIFT_REGISTER": "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH",
    "PLACES": (2, 4, 8, 9, 6, 6, 0, 0),  # B, A, Start, Select, Right, Down, Up, Left
    "ARROWS": (0, 0, 0, 0, 2, 0, 0, 1),  # 1 is Left and 2 is Right
    "KEY_NAMES": ("Up", "B", "A", "Down"),
    "PIXEL_PIN": "NEOPIXEL",
    "PIXELS": 5,  # the LC has only the first
    "PIXEL_OF": (0, 0, 4, 4, 3, 3, 1, 1),
    "SPEAKER": "SPEAKER",
    "SPEAKER_ENABLE": "SPEAKER_ENABLE",
    "SPEAKER_DAC": 1,  # this pin has no timer, so pwmio cannot drive it
    "BATTERY": "A6",
    "BATTERY_DIVIDER": 2,
    "SLEEP": "poll",  # keys behind a shift register cannot raise an alarm
}
