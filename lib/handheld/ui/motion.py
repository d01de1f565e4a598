"""Things that move. Make them before an animation begins, and no frame of it allocates."""

from handheld.ui.screen import GOLD, GROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui.layout import Box
    from handheld.ui.screen import Surface


def eased(start: int, end: int, frame: int, frames: int) -> int:
    """The way from `start` to `end`, quick at first and slowing to a stop."""
    left = frames - frame
    return end + (start - end) * left * left // (frames * frames)


class Piece:
    """A sprite that travels over a surface's bare ground, and wipes what it uncovers."""

    def __init__(self, surface: "Surface") -> None:
        self.surface = surface
        self.x = self.y = self.w = self.h = 0

    def move(self, sprite: int, x: int, y: int) -> None:
        """All the sprites of one journey are the same size."""
        surface = self.surface
        w, h = self.w, self.h
        if surface.mono:
            y = y + 4 & ~7
        if w:
            wide, high = _strip(x - self.x, w), _strip(y - self.y, h)
            surface.fill(self.x if x > self.x else self.x + w - wide, self.y, wide, h)
            surface.fill(self.x, self.y if y > self.y else self.y + h - high, w, high)
        self.x, self.y = x, y
        self.w, self.h = surface.draw(sprite, x, y), surface.height(sprite)

    def lift(self) -> None:
        """Take it off the table."""
        self.surface.fill(self.x, self.y, self.w, self.h)
        self.w = 0


def _strip(step: int, size: int) -> int:
    """How much to wipe after a step: a power of two if possible, as that takes one write."""
    strip = 1 if step else 0
    while strip < abs(step):
        strip <<= 1
    return min(strip, size)


class Bar:
    """A timer. It draws only what has changed."""

    def __init__(self, box: "Box") -> None:
        self.box, self.length = box, 0

    def show(self, filled: int, ink: int = GOLD) -> None:
        """Fill it this far, out of 256."""
        box, old = self.box, self.length
        self.length = new = box.w * filled >> 8
        ink = ink if new > old else GROUND
        box.surface.fill(box.x + min(old, new), box.y, abs(new - old), box.h, ink)
