"""Streams pixels to a 16-bit colour panel: an ST7789, ST7735 or ILI9341."""

import time
from struct import pack_into

from micropython import const

from boards.annotations import Any, Font, Iterable

_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_PIXELS = const(0x2C)


class ColourPanel:
    mono = False

    def __init__(self, display: "Any", left: int, top: int, backlight: bool, dims: int) -> None:
        self.width: int = display.width
        self.height: int = display.height
        self.buffer = memoryview(bytearray(4096))
        self.views: dict[int, memoryview] = {}  # slices of it, by their lengths
        self.display = display if backlight else None
        self.dims = dims  # or else the firmware turns it off for anything short of full
        self.send = display.bus.send  # binding it allocates, and looking it up each time is slow
        self.left = left
        self.top = top
        self.span = bytearray(4)
        self.asleep = False
        self.columns = self.rows = 0

    def write(self, x: int, y: int, w: int, h: int, data: memoryview) -> None:
        """Fill a rectangle with big-endian RGB565 from the start of `buffer`."""
        # The panel remembers its window. A sprite's chunks share their columns and a line's
        # glyphs share their rows, so most writes need only one of the two commands.
        send, span = self.send, self.span
        if x << 10 | w != self.columns:
            self.columns = x << 10 | w
            x += self.left
            pack_into(">HH", span, 0, x, x + w - 1)
            send(_COLUMNS, span)
        if y << 10 | h != self.rows:
            self.rows = y << 10 | h
            y += self.top
            pack_into(">HH", span, 0, y, y + h - 1)
            send(_ROWS, span)
        send(_PIXELS, data)

    def letters(self, codes: "Iterable[int]", font: "Font", x: int, y: int, right: int) -> int:
        """Write glyphs side by side, up to `right`, and return where they end.

        This is `write` unrolled, which makes text a third quicker.
        """
        start, h, edges, seek, read = font
        send, span, views = self.send, self.span, self.views
        if y << 10 | h != self.rows:
            self.rows = y << 10 | h
            pack_into(">HH", span, 0, y + self.top, y + self.top + h - 1)
            send(_ROWS, span)
        self.columns = span[0] = span[2] = 0
        count, column = len(edges) - 1, 2 * h
        x, right = x + self.left, right + self.left
        for code in codes:
            if code < count:
                edge = edges[code]
                w = edges[code + 1] - edge
                if x + w > right:
                    break
                if w:
                    view = views[w * column]
                    seek(start + edge * column)
                    read(view)
                    span[1] = x & 255
                    x += w
                    span[3] = x - 1 & 255
                    if x > 256:
                        span[0], span[2] = x - w >> 8, x - 1 >> 8
                    send(_COLUMNS, span)
                    send(_PIXELS, view)
        return x - self.left

    def forget(self) -> None:
        """Call this after displayio has drawn, since it moves the window."""
        self.columns = self.rows = 0

    def light(self, percent: int) -> None:
        """Set the backlight. At 0 the panel sleeps, and keeps its picture."""
        if percent:
            if self.asleep:
                self.send(_SLEEP_OUT, b"")
                time.sleep(0.12)  # the slowest of the three, the ST7735, needs this long
            self.send(_DISPLAY_ON, b"")
        if self.display:
            self.display.brightness = percent / 100 if self.dims else min(percent, 1)
        if not percent:
            self.send(_DISPLAY_OFF, b"")
            self.send(_SLEEP_IN, b"")
        self.asleep = not percent
