"""Pimoroni's PicoSystem: a square colour screen, a d-pad, four buttons and one RGB LED."""

BOARD_IDS = ("pimoroni_picosystem",)

WIRING = {
    "CHIP": "RP2040",
    "DISPLAY": "st7789",
    "BUILT_IN": 1,
    "WIDTH": 240,
    "HEIGHT": 240,
    "BUTTONS": "SW_A SW_B SW_X SW_Y SW_DOWN SW_LEFT SW_RIGHT SW_UP",
    "PLACES": (4, 2, 8, 9, 6, 0, 6, 0),
    "ARROWS": (0, 0, 0, 0, 0, 1, 2, 0),  # 1 is Left and 2 is Right
    "KEY_NAMES": ("Up", "B", "A", "Down"),
    "RGB_LED": "LED_R LED_G LED_B",
    "SPEAKER": "AUDIO",
    "BATTERY": "BAT_SENSE",
    "BATTERY_DIVIDER": 3,
    "SLEEP": "light",  # deep sleep would let go of the backlight's and the LED's pins
}
