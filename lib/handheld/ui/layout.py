"""Boxes, which know where they are and what they say, and the frame that every screen has.

A layout is worked out when its view opens, by cutting boxes off the screen, so it suits any size.
"""

from micropython import const

from handheld.annotations import Art, Screen, Surface
from handheld.ui.screen import GROUND, LABEL_TURNED, PLAIN

# Where text goes in a box, in halves of the room to spare.
LEFT = const(0)
CENTRE = const(1)
RIGHT = const(2)

_ROOMY = const(240)  # the posts go up only if they leave this much between them


class Box:
    """A rectangle of a surface, which draws nothing outside itself.

    On mono its y and h are multiples of 8.
    """

    turned = False  # its text faces the far side of the table
    said = ""
    font = start = end = 0  # of what it said

    def __init__(self, surface: "Surface", x: int, y: int, w: int, h: int) -> None:
        self.surface, self.x, self.y, self.w, self.h = surface, x, y, w, h

    # Each of these four makes this box smaller, and returns the piece: at most, all that is left.

    def cut_top(self, height: int) -> "Box":
        height = min(height, self.h)
        self.y, self.h = self.y + height, self.h - height
        return Box(self.surface, self.x, self.y - height, self.w, height)

    def cut_bottom(self, height: int) -> "Box":
        height = min(height, self.h)
        self.h -= height
        return Box(self.surface, self.x, self.y + self.h, self.w, height)

    def cut_left(self, width: int) -> "Box":
        width = min(width, self.w)
        self.x, self.w = self.x + width, self.w - width
        return Box(self.surface, self.x - width, self.y, width, self.h)

    def cut_right(self, width: int) -> "Box":
        width = min(width, self.w)
        self.w -= width
        return Box(self.surface, self.x + self.w, self.y, width, self.h)

    def middle(self, width: int = 0, height: int = 0) -> "Box":
        """A new box in the middle of this one: as large as this, unless told to be smaller."""
        width, height = min(width or self.w, self.w), min(height or self.h, self.h)
        return Box(self.surface, self.x + (self.w - width) // 2, self.y_for(height), width, height)

    def y_for(self, height: int) -> int:
        """Where something of this height begins, in the middle."""
        spare = (self.h - height) // 2
        return self.y + (spare & ~7 if self.surface.mono else spare)

    def fill(self, ink: int = GROUND) -> None:
        self.surface.fill(self.x, self.y, self.w, self.h, ink)
        if self.said:
            self.said, self.end = "", self.start

    def put(self, sprite: int, art: "Art | None" = None) -> None:
        """Draw a sprite in the middle: one of the surface's own, unless told."""
        art = art or self.surface
        spare, height = self.w - art.width(sprite), art.height(sprite)
        cropped = self if spare < 0 or height > self.h else None
        art.draw(sprite, self.x + spare // 2, self.y_for(height), cropped)

    def say(self, words: str, font: int = PLAIN, align: int = CENTRE) -> None:
        """Replace what the box says. Of `long|shorter|shortest` it takes the first that fits."""
        surface = self.surface
        if self.turned:
            font = LABEL_TURNED
        if words == self.said and (font == self.font or not words):
            return
        for letters in words.encode().split(b"|"):
            width = surface.measure(letters, font)
            if width <= self.w:
                break
        start = end = self.x + ((self.w - width) * align >> 1 if width < self.w else 0)
        height = surface.font_height(font)
        if self.start < self.end and height != surface.font_height(self.font):
            self._wipe(start, start)
            self.end = self.start
        if width and self.w > 0 and height <= self.h:
            end = surface.text(letters, start, self.y_for(height), font, self.x + self.w)
        if self.start < self.end:
            self._wipe(start, end)
        self.said, self.font = words, font
        self.start, self.end = start, end

    def _wipe(self, start: int, end: int) -> None:
        """New letters cover the old, so only what sticks out on each side needs wiping."""
        height = self.surface.font_height(self.font)
        y, right = self.y_for(height), max(self.start, end)
        self.surface.fill(self.start, y, min(self.end, start) - self.start, height)
        self.surface.fill(right, y, self.end - right, height)


class Frame:
    """A band along the top and the bottom, a rail inside each, and posts where there is room.

    What they enclose is `middle`: bare wood, or a game's cloth.
    """

    def __init__(self, screen: "Screen", band: int, cloth: "Surface | None" = None) -> None:
        self.screen = screen
        rest = Box(screen, screen.edge, 0, screen.w - 2 * screen.edge, screen.h)
        self.top, self.bottom = rest.cut_top(band), rest.cut_bottom(band)
        self.rails: tuple[Box, ...] = ()
        self.posts: tuple[Box, ...] = ()
        if screen.rail >= 0:
            height = screen.height(screen.rail)
            self.rails = rest.cut_top(height), rest.cut_bottom(height)
        if screen.post >= 0 and rest.w - 2 * screen.width(screen.post) >= _ROOMY:
            width = screen.width(screen.post)
            self.posts = rest.cut_left(width), rest.cut_right(width)
        self.middle = Box(cloth or screen, rest.x, rest.y, rest.w, rest.h)

    def draw(self) -> None:
        """Cover the whole screen, each part of it once. Woodwork that is there already stays."""
        screen, band = self.screen, self.top.h
        screen.fill(0, 0, screen.w, band)
        self.middle.fill()
        screen.fill(0, screen.h - band, screen.w, band)
        for x in (0, screen.w - screen.edge):
            screen.fill(x, band, screen.edge, screen.h - 2 * band)
        screen.band = band
        if band == screen.last_band:
            return
        for box in self.rails:
            _tile(box, screen.rail)
        for side, box in enumerate(self.posts):
            _tile(box, screen.post + side)
            box.put(screen.find("ornament") + side)


def _tile(box: Box, sprite: int) -> None:
    """Repeat a sprite along a box. The last one overlaps."""
    art = box.surface
    width, height = art.width(sprite), art.height(sprite)
    for y in range(0, box.h, height):
        for x in range(0, box.w, width):
            art.draw(sprite, box.x + min(x, box.w - width), box.y + min(y, box.h - height))
