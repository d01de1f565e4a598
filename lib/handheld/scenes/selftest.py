"""Checks a fresh build, part by part. It needs no art."""

import displayio
from micropython import const

from handheld import buttons
from handheld.annotations import Frames, Handheld
from handheld.seating import corner_of
from handheld.ui.menu import BACK
from handheld.ui.prose import Prose

# The pattern's colours, as displayio and as a colour panel take them.
_WHITE, _RED, _GREEN, _BLUE = 0, 1, 2, 3
_RGB = const((0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF))
_RGB565 = const((b"\xff\xff", b"\xf8\x00", b"\x07\xe0", b"\x00\x1f"))
_SCALE = const((523, 15, 659, 15, 784, 15, 1047, 25))


def scene(app: "Handheld") -> "Frames[str]":
    test = SelfTest(app)
    for part in (test.pattern, test.streamed, test.keys, test.pixels, test.speaker, test.summary):
        if (yield from part()) == BACK:
            break
    return "title"


class SelfTest:
    """Each part returns the corner that ended it; top right quits."""

    def __init__(self, app: "Handheld") -> None:
        self.app, self.board = app, app.board
        self.prose, self.words = Prose(app), app.words("selftest")
        self.corners = ("", self.words("quit"), self.words("next"), "")
        self.unseen = 0

    def say(self, text: str) -> None:
        self.prose.show(self.prose.wrap(text), self.corners)

    def boxes(self) -> "list[tuple[int, int, int, int, int]]":
        """The four edges, a block in the top left corner, and red, green and blue bars."""
        w, h = self.board.panel.width, self.board.panel.height
        size = max(8, h // 80 * 8)
        edges = [(0, 0, w, 1), (0, h - 1, w, 1), (0, 0, 1, h), (w - 1, 0, 1, h), (0, 0, size, size)]
        bars = [
            (size * (2 * c - 1), h - 2 * size, size + 4, size, c) for c in (_RED, _GREEN, _BLUE)
        ]
        return [(x, y, width, height, _WHITE) for x, y, width, height in edges] + bars

    def pattern(self) -> "Frames[int]":
        group, mono = displayio.Group(), self.board.panel.mono
        for x, y, width, height, colour in self.boxes():
            palette = displayio.Palette(1)
            palette[0] = _RGB[_WHITE if mono else colour]
            bitmap = displayio.Bitmap(width, height, 1)
            group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y))
        text = self.words("displayio" if mono else "displayio in colour")
        self.prose.show(self.prose.wrap(text), self.corners, "", group)
        return (yield from self.prose.tapped())

    def streamed(self) -> "Frames[int]":
        self.say(self.words("streamed"))
        if (yield from self.prose.tapped()) == BACK:
            return BACK
        panel, boxes = self.board.panel, self.boxes()
        rows = 8 if panel.mono else 1
        for top in range(0, panel.height, rows):
            line = bytearray(panel.width * (1 if panel.mono else 2))
            for x, y, width, height, colour in boxes:
                bits = sum(1 << row for row in range(rows) if y <= top + row < y + height)
                if bits and panel.mono:
                    for column in range(x, x + width):
                        line[column] |= bits
                elif bits:
                    line[2 * x : 2 * (x + width)] = _RGB565[colour] * width
            view = panel.buffer[: len(line)]
            view[:] = line
            panel.write(0, top, panel.width, rows, view)
        return (yield from self.prose.tapped())

    def keys(self) -> "Frames[int]":
        app, words, names = self.app, self.words, self.board.key_names
        left = sorted({place for place in self.board.places if place < 8})
        app.buttons.listen(buttons.ANY)
        while left and app.gesture != buttons.HOLD:
            corners = sorted({corner_of(place) for place in left})
            wanted = [
                words("button %s" % (names[at] if names else at)) or names[at] for at in corners
            ]
            lines = self.prose.wrap(words("buttons", len(left), ", ".join(wanted)))
            self.prose.show(lines, ("", "", "", ""), words("give up"))
            app.lights.show(sum(1 << place for place in left))
            yield
            while not buttons.TAP <= app.gesture <= buttons.HOLD:
                yield
            if app.buttons.place in left:
                left.remove(app.buttons.place)
        self.unseen = len(left)
        app.buttons.listen(0)
        app.lights.show(0)
        return 0

    def pixels(self) -> "Frames[int]":
        pixels = self.board.pixels
        self.say(self.words("no pixels") if pixels is None else self.words("pixels", len(pixels)))
        step = corner = -1
        yield
        while corner < 0:
            step += 1
            if pixels is not None:
                pixels.fill(0)
                pixels[step // 3 % len(pixels)] = 0x600000 >> 8 * (step % 3)
                pixels.show()
            corner = yield from self.prose.tapped(24)
        self.app.lights.show(0)
        return corner

    def speaker(self) -> "Frames[int]":
        sound = self.app.sound
        self.say(self.words("speaker" if self.board.speaker else "no speaker"))
        muted, sound.muted = sound.muted, False
        sound.play(_SCALE)
        sound.muted = muted
        return (yield from self.prose.tapped())

    def summary(self) -> "Frames[int]":
        words, charge = self.words, self.board.battery()
        self.corners = ("", "", words("done"), "")
        battery = words("no battery") if charge is None else words("battery", charge)
        verdict = words("failed", self.unseen) if self.unseen else words("passed")
        self.say(battery + "\n" + verdict)
        return (yield from self.prose.tapped())
