"""Things that move. Make them before an animation begins, and no frame of it allocates."""

from handheld.annotations import Box, Callable, Frames, Stage, Surface
from handheld.buttons import ANY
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
    cloth, frames = stage.cloth, stage.paced(frames)
    x = y = 0
    for step in range(frames * (len(path) // 2 - 1) + 1):
        leg = max(0, step - 1) // frames
        frame, picture = step - leg * frames, sprite + step % pictures
        across = eased(path[2 * leg], path[2 * leg + 2], frame, frames)
        down = eased(path[2 * leg + 1], path[2 * leg + 3], frame, frames)
        down = down + 4 & ~7 if cloth.mono else down
        if not step:
            x, y = across, down
        slide(cloth, picture, x, y, across, down)
        if mend and mend(x, y):
            cloth.draw(picture, across, down)
        x, y = across, down
        yield
        if stage.hurried(keys):
            break
    cloth.fill(x, y, cloth.width(sprite), cloth.height(sprite))
    if mend:
        mend(x, y)


def slide(surface: "Surface", sprite: int, x: int, y: int, to_x: int, to_y: int) -> None:
    """Move a sprite over bare ground, and wipe what that uncovers. It must keep its size."""
    w, h = surface.width(sprite), surface.height(sprite)
    wide, high = _strip(to_x - x, w), _strip(to_y - y, h)
    surface.fill(x if to_x > x else x + w - wide, y, wide, h)
    surface.fill(x, y if to_y > y else y + h - high, w, high)
    surface.draw(sprite, to_x, to_y)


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
