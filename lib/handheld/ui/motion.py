"""Things that move. Make them before an animation begins, and no frame of it allocates."""

from handheld.buttons import ANY
from handheld.types import Box, Callable, Frames, Stage, Surface
from handheld.ui.screen import GOLD, GROUND


def eased(start: int, end: int, frame: int, frames: int) -> int:
    """The way from `start` to `end`, quick at first and slowing to a stop."""
    left = frames - frame
    return end + (start - end) * left * left // (frames * frames)


def fly(
    stage: "Stage",
    sprite: int,
    path: "tuple[int, ...]",
    frames: int,
    pictures: int = 1,
    keys: int = ANY,
    mend: "Callable[[int, int], bool] | None" = None,
) -> "Frames[None]":
    """Send a sprite over the cloth, in `frames` from each x, y to the next, and take it off.

    It runs through `pictures` sprites as it goes, and a press of `keys` cuts it short. If things
    lie in its way, `mend(x, y)` draws those that it covered from there, and says if there were any.
    """
    piece, frames = Piece(stage.cloth), stage.paced(frames)

    def flight() -> "Frames[None]":
        x, y = path[0], path[1]
        for step in range(frames * (len(path) // 2 - 1) + 1):
            leg = max(0, step - 1) // frames
            frame, picture = step - leg * frames, sprite + step % pictures
            across = eased(path[2 * leg], path[2 * leg + 2], frame, frames)
            piece.move(picture, across, eased(path[2 * leg + 1], path[2 * leg + 3], frame, frames))
            if mend and mend(x, y):
                stage.cloth.draw(picture, piece.x, piece.y)
            x, y = piece.x, piece.y
            yield
            if stage.hurried(keys):
                break
        piece.lift()
        if mend:
            mend(x, y)

    return flight()  # all is allocated by now, so flights can be made ahead and flown in turn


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

    def show(self, filled: int) -> None:
        """Fill it this far, out of 256."""
        box, old = self.box, self.length
        self.length = new = box.w * filled >> 8
        ink = GOLD if new > old else GROUND
        box.surface.fill(box.x + min(old, new), box.y, abs(new - old), box.h, ink)
