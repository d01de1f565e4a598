"""Fills and text, drawn without allocating on one flat ground: the table's wood, or a cloth."""

from array import array

from micropython import const

from handheld.annotations import Callable, Panel
from handheld.ui.art import BUFFER_PIXELS, Art

# Inks. On mono, IVORY is solid, DIM a thin line and the rest a bar.
GROUND = const(0)
IVORY = const(1)
GOLD = const(2)
DIM = const(3)
RED = const(4)
PLACE_INK = const(5)  # plus the place

# Fonts. BIG has only capitals, figures and a few signs. A cloth has only PLAIN and BIG.
PLAIN = const(0)
GOLDEN = const(1)
BIG = const(2)
LABEL = const(3)
LABEL_TURNED = const(4)  # upside down, for someone across the table

_INK_PIXELS = const(256)  # in the sprite of any ink but the ground
_SPARE_PIXELS = const(600)  # sending so many twice costs no more than another write does

_edges: "list[array[int]]" = []  # of the wood's fonts. Others that are as wide share them


class Surface(Art):
    """A pack with inks and fonts. `meanwhile` is called often, to keep a tune in time.

    Text is UTF-8, and the last byte of a letter chooses its glyph. One that the font lacks is
    left out, and so is any that would not be whole.
    """

    def __init__(self, panel: "Panel", pack: str, meanwhile: "Callable[[], object]") -> None:
        super().__init__(panel, pack)
        self.meanwhile = meanwhile
        self.w, self.h, self.mono = panel.width, panel.height, panel.mono
        self.seek, self.read = self.file.seek, self.file.readinto
        self.inks = self.find("inks")
        self.fonts = []
        known = _edges if pack == "common" else _edges[:]  # a cloth's own go when it does
        for _ in range(LABEL_TURNED + 1):
            start, height, codes = array("H", self.file.read(6))
            edges = array("H", self.file.read(2 * codes + 2))
            if edges not in known:
                known.append(edges)
            self.fonts.append((start << 4, height, known[known.index(edges)], self.seek, self.read))

    def font_height(self, font: int) -> int:
        return self.fonts[font][1]

    def fill(self, x: int, y: int, width: int, height: int, ink: int = GROUND) -> None:
        """Cover a rectangle with tiles whose sides are powers of two, since those have views."""
        if width <= 0 or height < (8 if self.mono else 1):
            return
        panel, right, bottom = self.panel, x + width, y + height
        if x < 0 or y < 0 or right > self.w or bottom > self.h:
            x, y = max(0, x), max(0, y)
            self.fill(x, y, min(right, self.w) - x, min(bottom, self.h) - y, ink)
            return
        across = _side(128 if self.mono else 256, width, width, height)
        most = 8 * across if self.mono else _INK_PIXELS if ink else BUFFER_PIXELS
        down = _side(most // across, height, height, across)
        self.seek(self.index[2 * (self.inks + ink)] << 4)
        self.read(panel.views[across * down * self.depth >> 3])  # the first tile is the largest
        while True:
            top = y
            while top < bottom:
                view, last = panel.views[across * down * self.depth >> 3], bottom - down
                while top <= last:
                    panel.write(x, top, across, down, view)
                    if top & 63 < down and top > y:
                        self.meanwhile()
                    top += down
                if top < bottom:
                    down = 8 if self.mono else _side(down, bottom - top, height, across)
                    top = min(top, bottom - down)
            x += across
            if x == right:
                return
            across = _side(across, right - x, width, height)
            x = min(x, right - across)
            down = 8 if self.mono else _side(most // across, height, height, across)

    def measure(self, text: "str | bytes", font: int = PLAIN) -> int:
        edges = self.fonts[font][2]
        width, codes = 0, len(edges) - 1
        for code in text.encode() if isinstance(text, str) else text:
            if code < codes:
                width += edges[code + 1] - edges[code]
        return width

    def text(self, text: "str | bytes", x: int, y: int, font: int = PLAIN, right: int = 0) -> int:
        """Draw text from x as far as `right`, and return where it ends. Bytes make no garbage."""
        glyphs = self.fonts[font]
        if x < 0 or y < 0 or y + glyphs[1] > self.h:
            return x
        codes = text.encode() if isinstance(text, str) else text
        order = reversed(codes) if font == LABEL_TURNED else codes
        x = self.panel.letters(order, glyphs, x, y, right if 0 < right < self.w else self.w)
        self.meanwhile()
        return x


def _side(side: int, rest: int, whole: int, length: int) -> int:
    """Halve a tile's side until it suits the `rest` of a `whole`, which it may overlap a little."""
    while side > rest and (
        side >= 2 * rest or side > whole or (side - rest) * length > _SPARE_PIXELS
    ):
        side >>= 1
    return side


class Screen(Surface):
    """The wood, which lies under everything."""

    def __init__(self, panel: "Panel", meanwhile: "Callable[[], object]") -> None:
        super().__init__(panel, "common", meanwhile)
        self.edge = (4, 2, 2)[self.size]  # kept clear down each side, to show presses
        self.line = self.font_height(PLAIN)
        self.rail, self.post = self.find("rail"), self.find("post")
        self.band = self.last_band = 0  # of this screen's frame and the last one's; 0 for none
