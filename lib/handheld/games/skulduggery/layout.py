"""Where everything is on Skulduggery's table."""

from handheld.annotations import Stage
from handheld.ui import glyphs
from handheld.ui.corners import PARTING, Corners
from handheld.ui.layout import Box
from handheld.ui.screen import BIG, LABEL, PLAIN

#          skull  between  gap  lane  verdict  note
_SIZES = ((24, 76, 8, 24, 28, 20), (11, 16, 4, 10, 14, 10), (8, 0, 4, 0, 8, 0))


class Layout:
    """Three `dice` lie across the cloth. Things fly along the `lane` above them, or `below`."""

    def __init__(self, stage: "Stage") -> None:
        screen, cloth = stage.screen, stage.cloth
        skull, between, gap, lane, verdict, note = _SIZES[screen.size]
        score, self.score_font = screen.measure("00", BIG), BIG
        between = min(between, max(screen.w - 240, 30))
        seats, corner = range(stage.table.game.seats), stage.table.seating.corner
        # Where two seats share a corner, skulls shrink to a letter's size, and then scores do.
        shared = len(set(map(corner, seats))) < len(seats)
        self.crowded = shared and not screen.mono
        if self.crowded:
            skull, between = screen.measure(glyphs.SKULL, LABEL), min(between, 28)
        room = (screen.w - 2 * screen.edge - between) // (2 + 2 * shared) - PARTING[screen.size]
        room -= skull + screen.measure(glyphs.SYMBOLS[0], LABEL)
        if room < score:
            score, self.score_font = max(room, screen.measure("15")), PLAIN
        score = max(score, min(room, score + gap * (not screen.mono)))  # clear of its neighbours
        self.corners = corners = Corners(stage, score, skull, between)
        self.cell = cell = cloth.width(cloth.find("face"))
        self.felt = corners.felt
        rest = self.felt.middle(0, lane + cell + verdict + note)
        self.lane, self.row, self.below = rest.cut_top(lane), rest.cut_top(cell), rest.middle()
        self.verdict, self.note = rest.cut_top(verdict), rest
        self.spirit, self.coin = corners.top, corners.bottom
        self.spirit_name: Box | None = None
        if screen.mono:  # the labels' rows do double duty, and the sides take what the bands cannot
            self.lane = Box(cloth, rest.x, self.row.y - 8, rest.w, 8)
            self.note = Box(cloth, rest.x, rest.y, rest.w, 8)
            left, right = self.row.cut_left(18), self.row.cut_right(18)
            self.timer = left.cut_bottom(8)
            self.spirit, self.coin = left, right.cut_top(16)
        else:
            self.timer = self.lane.middle(self.lane.w * 3 // 4, lane // 4)
            if between > 70:
                self.spirit = self.spirit.middle(between - 8)
                self.spirit_name = self.spirit.cut_left(38)
        # The first die has the middle, as it may be the only one.
        row = self.row.middle(3 * (cell + gap))
        left, middle, right = [row.cut_left(cell + gap).middle(cell) for _ in range(3)]
        self.dice = middle, left, right
