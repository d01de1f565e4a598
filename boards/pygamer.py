"""Adafruit's PyGamer: like the PyBadge, with a stick in place of the d-pad."""

BOARD_IDS = ("pygamer",)

WIRING = {
    "CHIP": "SAMD51",
    "DISPLAY": "st7735",
    "BUILT_IN": 1,
    "WIDTH": 160,
    "HEIGHT": 128,
    "SHIFT_REGISTER": "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH",
    "STICK": "JOYSTICK_X JOYSTICK_Y",  # it counts as the last four keys
    "PLACES": (2, 4, 8, 9, 6, 6, 0, 0),  # B, A, Start, Select, Right, Down, Up, Left
    "ARROWS": (0, 0, 0, 0, 2, 0, 0, 1),  # 1 is Left and 2 is Right
    "KEY_NAMES": ("Up", "B", "A", "Down"),
    "PIXEL_PIN": "NEOPIXEL",
    "PIXELS": 5,
    "PIXEL_OF": (0, 0, 4, 4, 3, 3, 1, 1),
    "SPEAKER": "SPEAKER",
    "SPEAKER_ENABLE": "SPEAKER_ENABLE",
    "SPEAKER_DAC": 1,  # this pin has no timer, so pwmio cannot drive it
    "BATTERY": "A6",
    "BATTERY_DIVIDER": 2,
    "SLEEP": "poll",  # keys behind a shift register cannot raise an alarm
}
