"""Streams pixels to a paged monochrome panel, an SSD1306 or SH1106, over SPI or I2C."""

from micropython import const

from boards.annotations import Any, Font, Iterable

_COLUMN_HIGH = const(0x10)  # the low four bits of the column are a command by themselves
_CONTRAST = const(0x81)
_DISPLAY_OFF = const(0xAE)
_DISPLAY_ON = const(0xAF)
_PAGE = const(0xB0)
_NOTHING = const(0xE3)
_HEADER = const(7)


class MonoPanel:
    mono = True

    def __init__(self, display: "Any", left: int, i2c: "Any", address: int) -> None:
        self.width: int = display.width
        self.height: int = display.height
        # On I2C, 0x80 announces one command and 0x40 announces pixels. With room for three
        # commands ahead of the buffer, a write is one transfer and nothing is copied.
        self.frame = bytearray(b"\x80\0\x80\0\x80\0\x40" + bytes(128))
        self.buffer = memoryview(self.frame)[_HEADER:]
        self.views: dict[int, memoryview] = {}  # slices of it, by their lengths
        self.bus = i2c or display.bus
        self.address = address if i2c else 0
        self.left = left

    def write(self, x: int, y: int, w: int, h: int, data: memoryview) -> None:
        """Fill `w` columns of the eight rows from `y` with the start of `buffer`."""
        x += self.left
        self.send(_PAGE | y >> 3, _COLUMN_HIGH | x >> 4, x & 15, data)

    def letters(self, codes: "Iterable[int]", font: "Font", x: int, y: int, right: int) -> int:
        """As `ColourPanel.letters`. The panel moves on by itself, so only the first is placed."""
        start, h, edges, seek, read = font
        bus, views, first, count = self.bus, self.views, x, len(edges) - 1
        for code in codes:
            if code < count:
                edge = edges[code]
                w = edges[code + 1] - edge
                if x + w > right:
                    break
                if w:
                    view = views[w]
                    seek(start + edge)
                    read(view)
                    if x == first:
                        self.write(x, y, w, h, view)
                    elif self.address:
                        self._transfer(_HEADER - 1, _HEADER + w)
                    else:
                        bus.send(_NOTHING, view)
                    x += w
        return x

    def forget(self) -> None:
        """Every write says where it goes, so displayio cannot upset it."""

    def light(self, percent: int) -> None:
        """Set the contrast. At 0 the panel sleeps, and keeps its picture."""
        self.send(_CONTRAST, percent * 255 // 100, _DISPLAY_ON if percent else _DISPLAY_OFF, b"")

    def send(self, first: int, second: int, third: int, data: "memoryview | bytes") -> None:
        bus = self.bus
        if self.address:
            frame = self.frame
            frame[1] = first
            frame[3] = second
            frame[5] = third
            self._transfer(0, _HEADER + len(data) if data else _HEADER - 1)
        else:
            bus.send(first, b"")
            bus.send(second, b"")
            bus.send(third, data)

    def _transfer(self, start: int, end: int) -> None:
        self.bus.try_lock()  # displayio is the only other user, and never draws unasked
        try:
            self.bus.writeto(self.address, self.frame, start=start, end=end)
        finally:
            self.bus.unlock()
