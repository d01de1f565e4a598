"""Streams sprites from a pack on flash to the panel. docs/architecture.md has the format."""

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from boards.colour import ColourPanel
    from boards.mono import MonoPanel

    Panel = ColourPanel | MonoPanel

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
        for size, path in zip(sizes, paths):
            try:
                self.file = file = open(path, "rb")  # noqa: SIM115 (open while it is drawn)
                self.size: int = size
                break
            except OSError:
                pass
        else:
            raise ValueError("%s is missing: copy it again" % paths[0])
        header = file.read(10)
        if len(header) < 10 or header[:4] != b"TTA2":
            raise ValueError("%s is damaged: copy it again" % path)
        sprites, lengths, names = array("H", header[4:])
        self.names = file.read(names)
        # A bus sends a whole buffer, and slicing one allocates, so every slice is made now.
        self.views = {n: panel.buffer[:n] for n in array("H", file.read(2 * lengths))}
        self.index = array("H", file.read(4 * sprites))

    def find(self, name: str, field: int = 1) -> int:
        """The first sprite with this name, or -1. This allocates, so ask before an animation."""
        start = self.names.find((" %s:" % name).encode())
        if start < 0:
            return -1
        return int(self.names[start : self.names.index(b" ", start + 1)].split(b":")[field])

    def count(self, name: str) -> int:
        return self.find(name, 2)

    def width(self, sprite: int) -> int:
        return self.index[2 * sprite + 1] & 255

    def height(self, sprite: int) -> int:
        return self.index[2 * sprite + 1] >> 8

    def draw(self, sprite: int, x: int, y: int) -> int:
        """Draw a sprite, and return its width. On mono, y is a multiple of 8."""
        size = self.index[2 * sprite + 1]
        width, height = size & 255, size >> 8
        if width:
            self.file.seek(self.index[2 * sprite] << 4)
            rows = 8 if self.depth == 1 else BUFFER_PIXELS // width
            while height:
                if rows > height:
                    rows = height
                view = self.views[width * rows * self.depth >> 3]
                self.file.readinto(view)
                self.panel.write(x, y, width, rows, view)
                y += rows
                height -= rows
        return width
