"""The screen, as `busdisplay` presents one. page/screen.js is the panel at the end of its bus."""

from struct import pack

import framebuf  # type: ignore[import-not-found]

from . import terminalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .displayio import Group

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C


class Bus:
    """Writes to a device file, which is how the page gets at bytes without copying them."""

    def __init__(self) -> None:
        self.panel = open("/dev/panel", "wb")  # noqa: SIM115 (open while the board is on)

    def send(self, command: int, data: "bytes | bytearray | memoryview") -> None:
        self.panel.seek(command)  # the file's position stands for the command
        self.panel.write(data)


class Display:
    width, height = 320, 240

    def __init__(self) -> None:
        self.bus = Bus()
        self.brightness = 0.0
        self.root_group: Group | None = None
        with open("/firmware/font.bin", "rb") as font:
            font.readinto(terminalio.FONT.bitmap.values)

    def refresh(self) -> None:
        pixels = bytearray(2 * self.width * self.height)
        frame = framebuf.FrameBuffer(pixels, self.width, self.height, framebuf.RGB565)

        def fill(x: int, y: int, width: int, height: int, colour: int) -> None:
            rgb565 = colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F
            frame.fill_rect(x, y, width, height, rgb565 >> 8 | (rgb565 & 0xFF) << 8)  # big-endian

        if self.root_group is not None:
            self.root_group.draw(fill, 0, 0, 1)
        self.bus.send(_COLUMNS, pack(">HH", 0, self.width - 1))
        self.bus.send(_ROWS, pack(">HH", 0, self.height - 1))
        self.bus.send(_PIXELS, pixels)
