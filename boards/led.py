"""A plain RGB LED that passes for a strip of one NeoPixel."""

import pwmio

from boards.annotations import Pin


class RgbLed:
    def __init__(self, pins: "list[Pin]", inverted: int) -> None:
        self.off = 0xFFFF if inverted else 0  # with a common anode, a low pin lights it
        # The PicoSystem's green shares a timer with its backlight, so their rates must match.
        self.channels = [pwmio.PWMOut(pin, duty_cycle=self.off, frequency=50000) for pin in pins]
        self.colour = 0

    def __len__(self) -> int:
        return 1

    def __setitem__(self, index: int, colour: int) -> None:
        self.colour = colour

    def fill(self, colour: int) -> None:
        self.colour = colour

    def show(self) -> None:
        for index in range(3):
            self.channels[index].duty_cycle = (self.colour >> 16 - 8 * index & 255) * 257 ^ self.off
