"""Each place's NeoPixel: its colour, a few effects, and a limit on the current."""

from micropython import const

from handheld import settings
from handheld.annotations import Board, Buttons

# Effects. 0 is steady.
PULSE = const(1)
CHASE = const(2)
VICTORY = const(3)

_LIMIT_MA = const(60)  # a channel takes 20 mA at 255, and a dark pixel 1 mA
_GLOW = const(72)  # a seat that is taken but has nothing to do

# Red, green and blue for each place: the screen's colours, gamma-corrected.
COLOURS = (
    b"\xff\x61\x00\xb8\xff\x34\x0c\x5b\xff\xcb\x0b\x01"
    b"\xff\xa6\xdf\x04\xdb\x5b\xaa\x07\x42\x1e\x14\xff"
)


class Lights:
    def __init__(self, board: "Board", chosen: bytearray, buttons: "Buttons") -> None:
        self.board, self.chosen, self.buttons = board, chosen, buttons
        self.swelling = 0  # the places whose hold was filling when the pixels were last set
        self.levels = bytearray(8)
        self.seated = 0  # a bit for each place
        self.show(0)

    def show(self, places: int, effect: int = 0) -> None:
        """Light these places brightly."""
        self.places, self.effect = places, effect
        self.frame = 0

    def calm(self) -> bool:
        """Whether the owner has asked for less flashing."""
        return self.chosen[settings.CALM] == 1 or self.board.calm

    def tick(self) -> None:
        frame, charging = self.frame, self.buttons.charging()
        self.frame = frame % 192 + 1
        changing = self.effect or charging or self.swelling
        if self.board.pixels is not None and (not frame or (changing and frame & 1)):
            self.swelling = charging
            self._send(self._level(frame))

    def _level(self, frame: int) -> int:
        """Work out `levels`, and return their load in channel steps."""
        levels, effect = self.levels, 0 if self.calm() else self.effect
        load, dimmer = 0, self.chosen[settings.DIMMER] & 3
        for place in range(8):
            level = _GLOW if self.seated >> place & 1 else 0
            if self.swelling >> place & 1:
                level = _GLOW + ((255 - _GLOW) * self.buttons.charge(place) >> 8)
            elif effect == CHASE:
                level = max(level, 255 - (frame - 6 * place) % 48 * 12)
            elif self.places >> place & 1:
                period = 32 if effect == VICTORY else 48
                swing = abs(frame % period * 2 - period) * 144 // period if effect else 144
                level = _GLOW + 39 + swing
            levels[place] = level = level * level // 255 >> dimmer  # gamma 2
            load += level * (COLOURS[3 * place] + COLOURS[3 * place + 1] + COLOURS[3 * place + 2])
        return load // 255 + 1

    def _send(self, load: int) -> None:
        pixels, levels = self.board.pixels, self.levels
        busy = self.places | self.swelling
        scale = min(256, max(0, _LIMIT_MA - len(pixels)) * 255 // 20 * 256 // load)
        pixels.fill(0)
        for rank in range(2):  # where places share a pixel, the busy one is set last and wins
            for place in range(8):
                if levels[place] and busy >> place & 1 == rank:
                    level, at = levels[place] * scale >> 8, 3 * place
                    pixels[self.board.pixel_of[place]] = (
                        COLOURS[at] * level // 255 << 16
                        | COLOURS[at + 1] * level // 255 << 8
                        | COLOURS[at + 2] * level // 255
                    )
        pixels.show()
