"""Streams sprites from a pack on flash to the panel. docs/architecture.md has the format."""

from array import array

from micropython import const

from handheld import words
from handheld.annotations import Box, Panel

# The sizes of art. A layout has a row of measurements for each, in this order.
LARGE = const(0)
SMALL = const(1)
MONO = const(2)

BUFFER_PIXELS = const(2048)  # how many a colour panel's buffer holds
_FOLDERS = const(("large", "small", "mono"))


class Art:
    """A sprite is a number. `find` gives the first of a named run, such as a die's six faces."""

    def __init__(self, panel: "Panel", pack: str) -> None:
        self.panel = panel
        self.depth = 1 if panel.mono else 16  # bits a pixel
        large = min(panel.width, panel.height) >= 240
        # A drive that is too small for the large art carries the small in its place.
        sizes = (MONO,) if panel.mono else (LARGE, SMALL) if large else (SMALL,)
        paths = ["art/%s/%s.bin" % (_FOLDERS[size], pack) for size in sizes]
        if panel.mono and words.language != "en":  # a language may have its own, for initials
            sizes, paths = (MONO, MONO), ["art/mono/%s-%s.bin" % (pack, words.language)] + paths
        for size, path in zip(sizes, paths):
            try:
                self.file = file = open(path, "rb")  # noqa: SIM115 (open while it is drawn)
                self.size: int = size
                break
            except OSError:
                pass
        else:
            raise ValueError("%s is missing: copy it again" % paths[-panel.mono])
        header = file.read(10)
        if len(header) < 10 or header[:4] != b"TTA3":
            raise ValueError("%s is damaged: copy it again" % path)
        sprites, lengths, names = array("H", header[4:])
        self.names = file.read(names)
        # A bus sends a whole buffer, and slicing one allocates, so every slice is made now.
        for length in array("H", file.read(2 * lengths)):
            if length not in panel.views:
                panel.views[length] = panel.buffer[:length]
        self.index = array("H", file.read(4 * sprites))

    def find(self, name: str, field: int = 1) -> int:
        """The first sprite with this name, or -1. This allocates, so ask before an animation."""
        start = self.names.find(b" " + name.encode() + b":")
        if start < 0:
            return -1
        return int(self.names[start : self.names.index(b" ", start + 1)].split(b":")[field])

    def count(self, name: str) -> int:
        return self.find(name, 2)

    def width(self, sprite: int) -> int:
        return self.index[2 * sprite + 1] & 255

    def height(self, sprite: int) -> int:
        return self.index[2 * sprite + 1] >> 8

    def draw(self, sprite: int, x: int, y: int, box: "Box | None" = None) -> int:
        """Draw as much of a sprite as is on the screen, or in a box, and return its width.

        On mono, y is a multiple of 8.
        """
        panel, file = self.panel, self.file
        size = self.index[2 * sprite + 1]
        width, height = size & 255, size >> 8
        start, bottom = self.index[2 * sprite] << 4, y + height
        rows = 8 if self.depth == 1 else 1
        if box or x < 0 or y < 0 or x + width > panel.width or bottom > panel.height:
            left, top, across, down = (
                (box.x, box.y, box.w, box.h) if box else (0, 0, panel.width, panel.height)
            )
            step = rows * self.depth >> 3  # bytes in a column of one row, or of one page
            left, across = max(x, left), min(x + width, left + across) - max(x, left)
            view = panel.buffer[: across * step]
            for row in range(max(y, top), min(bottom, top + down) if across > 0 else 0, rows):
                file.seek(start + ((row - y) // rows * width + left - x) * step)
                file.readinto(view)
                panel.write(left, row, across, rows, view)
        elif width:
            file.seek(start)
            if rows == 1:
                rows = BUFFER_PIXELS // width
            while y < bottom:
                if rows > bottom - y:
                    rows = bottom - y
                view = panel.views[width * rows * self.depth >> 3]
                file.readinto(view)
                panel.write(x, y, width, rows, view)
                y += rows
        return width
