"""Where everything is on Mino Dice's table."""

from micropython import const

from handheld.seating import partner
from handheld.ui import glyphs, menu
from handheld.ui.corners import Corners
from handheld.ui.layout import LEFT, Box
from handheld.ui.screen import BIG, LABEL, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.stage import Stage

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
#          column  cell  frame  status
_SIZES = const(((64, 32, 2, 110), (40, 20, 1, 64), (32, 20, 1, 0)))


def cells(row: Box, count: int, widest: int) -> "list[Box]":
    """Equal boxes side by side, in the middle of a row."""
    width = min(widest, row.w // max(1, count))
    row = row.middle(width * count)
    return [row.cut_left(width) for _ in range(count)]


class Layout:
    """From the top: `heads` with each seat's tricks and bid, their dice in `slots`, a `first` and
    a `second` line of words, and a `tray` of unrolled dice. The columns go in order of play.
    """

    def __init__(self, stage: "Stage") -> None:
        screen = stage.screen
        self.cloth, self.seats = stage.cloth, stage.table.game.seats
        self.column, self.cell, self.frame, status = _SIZES[screen.size]
        self.corners = corners = self._corners(stage)
        for label in corners.labels:
            label.turned = False  # whoever chooses uses all four corners
        self.felt = corners.felt
        self.title = corners.labels[menu.UP].middle(status)  # these two are not for mono
        self.status = corners.labels[menu.DOWN].middle(status)
        self.use = -1

    def _corners(self, stage: "Stage") -> Corners:
        """The totals are as large as leaves room to mark a bot, even where two share a corner."""
        screen, table = stage.screen, stage.table
        crowded = any([partner(place) in table.places for place in table.places])
        bot, gap = screen.measure(glyphs.BOT, LABEL), (4, 2, 2)[screen.size]
        room = (screen.w - 2 * screen.edge) // (4 if crowded else 2) - 2 * bot
        totals = [str(table.game.score(seat)) for seat in range(self.seats)]
        for font in (PLAIN,) if screen.mono else (BIG, PLAIN, LABEL):
            widest = max([screen.measure(total, font) for total in totals])
            if widest <= room:
                break
        self.score_font = font
        corners = Corners(stage, widest, bot if crowded else gap)
        for plate, total in zip(corners.plates, totals):
            if crowded and not plate.faced:  # the tag gets all that this total leaves
                tag, turned = plate.tag, plate.score.turned
                tag.x, tag.w = min(tag.x, plate.score.x), tag.w + plate.icon.w + plate.score.w
                cut = tag.cut_left if plate.align == LEFT else tag.cut_right
                plate.score = cut(screen.measure(total, font) + 1)
                plate.score.turned = turned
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
        self.head_row, self.dice_row, self.first, self.second, self.tray = rows
        self.heads = cells(self.head_row, self.seats, self.column)
        self.slots = cells(self.dice_row, self.seats, self.column)
        if use == BIDDING:  # the first line goes to the top, and leaves its row to the bids
            self.bid_row, self.first = self.first, self.head_row

    def label(self, labels: "dict[int, str]") -> None:
        """Say what the corners do. On mono the lines of words then get what room is left."""
        corners = self.corners
        if not self.cloth.mono:
            corners.offer(labels)
            return
        self.first.say("")
        self.second.say("")
        if self.use == READING:
            corners.wipe_labels()
        else:
            corners.offer(labels, None, menu.OK in labels or menu.DOWN in labels)
        for line, left, right in (
            (self.first, corners.labels[menu.UP], corners.labels[menu.BACK]),
            (self.second, corners.labels[menu.DOWN], corners.labels[menu.OK]),
        ):
            if line.y == left.y:
                line.x = left.end + 3 if left.said else self.felt.x
                line.w = (right.start - 3 if right.said else self.felt.x + self.felt.w) - line.x

    def port(self, seat: int, size: int) -> "tuple[int, int]":
        """Where on the cloth something of this size is nearest to a seat's plate."""
        felt, plate = self.felt, self.corners.plates[seat]
        x = max(felt.x, min(felt.x + felt.w - size, plate.x - size // 2))
        return x, felt.y if plate.top else felt.y + felt.h - size
