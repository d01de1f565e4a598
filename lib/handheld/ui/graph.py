"""A line graph that is drawn a column at a time, without allocating."""

from handheld.annotations import Box, Sequence
from handheld.ui.screen import DIM

_PAGE = 8  # rows that a mono panel takes in one byte


class Graph:
    """`lines` are all of one length, and each has an ink. The last is drawn boldest, and on top.

    Mono has no inks, so there the others are dotted.
    """

    def __init__(
        self, box: "Box", lines: "list[Sequence[int]]", inks: "list[int]", low: int, high: int
    ) -> None:
        self.box, self.lines, self.inks, self.low, self.high = box, lines, inks, low, high
        self.pen = (2, 1, 1)[box.surface.size]  # a column's width, and a line's
        self.bold = (4, 2, 1)[box.surface.size]
        self.columns = box.w // self.pen
        self.steps = len(lines[0]) - 1
        self.marked = -1  # a column that has an upright rule
        self.dots = bytearray(box.h // _PAGE)  # a column of a mono panel

    def mark(self, point: int) -> None:
        """Clear the graph, and next time draw a rule through this point, unless it is 0."""
        self.box.fill()
        self.marked = -(-point * (self.columns - 1) // self.steps) if point else -1

    def row(self, line: "Sequence[int]", column: int) -> int:
        """How far down the box a line is at this column."""
        last = self.columns - 1
        point, part = column * self.steps // last, column * self.steps % last
        # Rounded to the nearest: rounding down would flatten a peak that is one point wide.
        value = line[point] + ((line[point + (part > 0)] - line[point]) * part + last // 2) // last
        return (self.high - value) * (self.box.h - self.bold) // (self.high - self.low)

    def draw(self, column: int) -> None:
        box, surface = self.box, self.box.surface
        x = box.x + column * self.pen
        if surface.mono:
            for page in range(len(self.dots)):
                self.dots[page] = 0x33 if column == self.marked else 0
        elif column == self.marked:
            surface.fill(x, box.y, self.pen, box.h, DIM)
        for index in range(len(self.lines)):
            line, boldest = self.lines[index], index == len(self.lines) - 1
            before, now = self.row(line, max(0, column - 1)), self.row(line, column)
            top, height = min(before, now), abs(now - before) + (self.bold if boldest else self.pen)
            if not surface.mono:
                surface.fill(x, box.y + top, self.pen, height, self.inks[index])
                continue
            for row in range(top, top + height):
                if boldest or (row == now and column & 1):
                    self.dots[row // _PAGE] |= 1 << row % _PAGE
        if surface.mono:
            view = surface.panel.views[1]
            for page in range(len(self.dots)):
                view[0] = self.dots[page]
                surface.panel.write(x, box.y + page * _PAGE, 1, _PAGE, view)
