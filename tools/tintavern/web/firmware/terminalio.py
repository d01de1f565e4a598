"""The firmware's font. The site's build writes font.bin: a byte a pixel, glyph under glyph."""

from .displayio import Bitmap

WIDTH, HEIGHT = 6, 12
CODES = range(0x20, 0x7F)


class Glyph:
    width = shift_x = WIDTH
    height = HEIGHT
    dx = dy = shift_y = 0

    def __init__(self, bitmap: Bitmap, tile_index: int) -> None:
        self.bitmap, self.tile_index = bitmap, tile_index


class BuiltinFont:
    def __init__(self) -> None:
        self.bitmap = Bitmap(WIDTH, HEIGHT * len(CODES), 2)

    def get_bounding_box(self) -> "tuple[int, int]":
        return WIDTH, HEIGHT

    def get_glyph(self, code: int) -> "Glyph | None":
        return Glyph(self.bitmap, code - CODES[0]) if code in CODES else None


FONT = BuiltinFont()
