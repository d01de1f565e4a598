"""Adafruit's MacroPad RP2040: a small OLED and a knob above four rows of three lit keys."""

BOARD_IDS = ("adafruit_macropad_rp2040",)

WIRING = {
    "CHIP": "RP2040",
    "DISPLAY": "sh1106",
    "BUILT_IN": 1,
    "WIDTH": 128,
    "HEIGHT": 64,
    "COLUMN_OFFSET": 2,
    "BUTTONS": "KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9 KEY10 KEY11 KEY12 BUTTON",
    # The places go round the edge. The two middle keys pause (8) and mute (9), and the
    # knob's switch (10) comes last.
    "PLACES": (0, 1, 2, 255, 8, 3, 7, 9, 255, 6, 5, 4, 10),
    "KNOB": "ROTB ROTA",  # in this order, clockwise counts up
    "PIXEL_PIN": "NEOPIXEL",
    "PIXELS": 12,
    "PIXEL_OF": (0, 1, 2, 5, 11, 10, 9, 6),
    "SPEAKER": "SPEAKER",
    "SPEAKER_ENABLE": "SPEAKER_ENABLE",
    "SLEEP": "light",  # it has no battery to spare, and this way it wakes at once
}
