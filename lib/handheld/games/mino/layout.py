"""Where everything is on Mino Dice's table."""

from micropython import const

from handheld.annotations import Stage
from handheld.seating import partner
from handheld.ui import glyphs, menu
from handheld.ui.corners import PARTING, Corners
from handheld.ui.layout import LEFT, Box
from handheld.ui.rows import cell, squeeze
from handheld.ui.screen import BIG, LABEL, PLAIN

# What the cloth is laid out for. A colour screen has room for the first three at once.
WATCHING = const(0)
CHOOSING = const(1)
READING = const(2)
BIDDING = const(3)

# The heights of the heads, the dice, the first line, the second and the tray.
_HEIGHTS = const(((18, 38, 28, 20, 32), (10, 20, 14, 10, 20)))
# On mono, the top and height of each of those in lines, for each use of the cloth. The lines
# of words share the corner labels' rows.
_MONO = (
    ((1, 1), (2, 2), (4, 1), (5, 1), (0, 0)),
    ((1, 1), (2, 1), (0, 1), (5, 1), (3, 2)),
    ((0, 1), (1, 1), (4, 1), (5, 1), (2, 2)),
    ((0, 1), (1, 1), (2, 1), (5, 1), (3, 2)),
)
# The widths of a column, a place in the tray and a frame's line.
_SIZES = const(((64, 32, 2), (40, 20, 1), (32, 20, 1)))


class Layout:
    """From the top: `heads` with each seat's tricks and bid, their rolled `dice`, a `first` and
    a `second` line of words, and a `tray` of unrolled dice. The columns go in order of play.
    """

    def __init__(self, stage: "Stage") -> None:
        screen = stage.screen
        self.cloth, self.seats = stage.cloth, stage.table.game.seats
        self.widest, self.pitch, self.thick = _SIZES[screen.size]
        self.corners = corners = self._corners(stage)
        for label in corners.labels:
            label.turned = False  # whoever chooses uses all four corners
        self.felt = corners.felt
        self.title = corners.labels[menu.UP].middle()  # these two are not for mono
        self.status = corners.labels[menu.DOWN].middle()
        self.labels: dict[int, str] = {}
        self.arrange(WATCHING)

    def _corners(self, stage: "Stage") -> Corners:
        """The totals are as large as leaves room to mark a bot, even where two share a corner."""
        screen, table = stage.screen, stage.table
        crowded = any([partner(place) in table.places for place in table.places])
        bot, gap = screen.measure(glyphs.BOT, LABEL), (4, 2, 2)[screen.size]
        room = (screen.w - 2 * screen.edge) // (4 if crowded else 2) - 2 * bot
        room -= PARTING[screen.size] * crowded
        totals = [str(table.game.score(seat)) for seat in range(self.seats)]
        for font in (PLAIN,) if screen.mono else (BIG, PLAIN, LABEL):
            widest = max([screen.measure(total, font) for total in totals])
            if widest <= room:
                break
        self.score_font = font
        corners = Corners(stage, widest, bot + 1 if crowded else gap)
        for plate, total in zip(corners.plates, totals):
            if crowded and not plate.faced:  # the tag gets all that this total leaves
                tag = plate.tag
                tag.x, tag.w = min(tag.x, plate.score.x), tag.w + plate.icon.w + plate.score.w
                cut = tag.cut_left if plate.align == LEFT else tag.cut_right
                plate.score = cut(screen.measure(total, font) + 1)
        return corners

    def changes(self, use: int) -> bool:
        """Whether what is on the cloth must move for this use."""
        return use != self.use and (self.cloth.mono or BIDDING in (use, self.use))

    def arrange(self, use: int) -> None:
        felt, self.use = self.felt, use
        if self.cloth.mono:
            top = self.corners.labels[menu.UP].y
            rows = [Box(self.cloth, felt.x, top + 8 * y, felt.w, 8 * h) for y, h in _MONO[use]]
        else:
            heights = _HEIGHTS[self.cloth.size]
            rest = felt.middle(0, sum(heights))
            rows = [rest.cut_top(height) for height in heights]
        self.heads, self.dice, self.first, self.second, self.tray = rows
        if use == BIDDING:  # the first line goes to the top, and leaves its row to the bids
            self.heads, self.first = self.first, self.heads

    def column(self, row: Box, at: int) -> Box:
        return cell(row, self.seats, self.widest, at)

    def square(self, column: int) -> Box:
        """The room for a rolled die, and for a frame round it."""
        return self.column(self.dice, column).middle(20 if self.cloth.mono else self.dice.h)

    def label(self, labels: "dict[int, str]") -> None:
        """Say what the corners do. The lines that share their rows get what room is left."""
        corners, mono = self.corners, self.cloth.mono
        upper, lower = (self.first, self.second) if mono else (self.title, self.status)
        moved = [
            (line, "" if mono else line.said, corners.labels[left], corners.labels[right])
            for line, left, right in ((upper, menu.UP, menu.BACK), (lower, menu.DOWN, menu.OK))
            if line.y == corners.labels[left].y
            and [at for at in (left, right) if labels.get(at) != self.labels.get(at)]
        ]
        for line, _, _, _ in moved:
            line.say("")
        self.labels = labels
        if not (mono and self.use == READING):
            corners.offer(labels, None, not mono or menu.OK in labels)
        for line, words, left, right in moved:
            squeeze(line, left, right, 4)
            line.say(words, LABEL)

    def port(self, seat: int, size: int) -> "tuple[int, int]":
        """Where on the cloth something of this size is nearest to a seat's plate."""
        felt, plate = self.felt, self.corners.plates[seat]
        return plate.nearest(felt, size), felt.y if plate.top else felt.y + felt.h - size
