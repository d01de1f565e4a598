"""The edge of a game's table: a plate for each seat, and a label at each corner."""

from handheld import notes
from handheld.annotations import Stage
from handheld.seating import corner_of, is_left, is_top, partner
from handheld.ui import glyphs
from handheld.ui.layout import LEFT, RIGHT, Box, Frame
from handheld.ui.menu import named
from handheld.ui.screen import BIG, DIM, GROUND, IVORY, LABEL, LABEL_TURNED, PLACE_INK, PLAIN

PARTING = (8, 3, 3)  # the width that parts two plates at one corner, by the size of the art


class Plate:
    """From the screen's edge inwards: the seat's symbol, its score, the game's icon, and a tag."""

    faced = False  # a regular's portrait comes before its tag
    ink = GROUND  # of its rim, while it is not this seat's turn

    def __init__(self, box: Box, corner: int, widths: "list[int]") -> None:
        left, half = is_left(corner), min(box.w, sum(widths)) // 2
        self.align = LEFT if left else RIGHT
        self.top = is_top(corner)
        self.x = box.x + (half if left else box.w - half)  # of its middle, where things fly from
        rim = (3, 1, 0)[box.surface.size]
        self.rim = box.cut_bottom(rim) if self.top else box.cut_top(rim)
        cut = box.cut_left if left else box.cut_right
        self.symbol, self.score, self.icon = [cut(width) for width in widths]
        self.tag = box

    def nearest(self, box: Box, width: int) -> int:
        """The x within a box at which something of this width is nearest to this plate."""
        return max(box.x, min(box.x + box.w - width, self.x - width // 2))


class Corners:
    """Draws a game's frame round its `cloth`, which leaves `felt` for the game to lay out.

    `score` and `icon` are the widths that the game wants on each plate, and `between` the room
    that it wants in the middle of each band: `top` and `bottom`.
    """

    def __init__(self, stage: "Stage", score: int, icon: int = 0, between: int = 0) -> None:
        app, screen, table = stage.app, stage.screen, stage.table
        self.app, self.table, self.seating = app, table, table.seating
        plate, label = ((31, 15), (15, 10), (8, 8))[screen.size]
        frame = Frame(screen, plate + label, stage.cloth)
        frame.draw()
        self.felt = frame.middle
        rows = frame.top.cut_top(plate), frame.bottom.cut_bottom(plate)
        self.top, self.bottom = [row.middle(between) for row in rows]
        # Far labels face their owners. Scores do not, as everybody reads them and 6 would be 9.
        facing = self.seating.people > 1 and app.board.flat and screen.font_height(LABEL_TURNED) > 0
        self.row_width = frame.top.w
        self.labels = [(frame.top if is_top(c) else frame.bottom).middle() for c in range(4)]
        self.labels[0].turned = self.labels[1].turned = facing
        seats = range(table.game.seats)
        self.plates = [self._plate(seat, rows, [score, icon], between) for seat in seats]
        self.tags = [self._tag(seat) for seat in seats]
        self.turn = -1
        goal = self.seating.goal
        self.match = app.common("match short" if screen.size else "match", goal) if goal else ""
        if goal:
            self._tag_wins()

    def _plate(self, seat: int, rows: "tuple[Box, Box]", widths: "list[int]", gap: int) -> Plate:
        seating, place = self.seating, self.seating.place(seat)
        corner = corner_of(place)
        row = rows[not is_top(corner)].middle()
        cut, room = row.cut_left if is_left(corner) else row.cut_right, (row.w - gap) // 2
        symbol, screen, parting = seating.symbol(seat), row.surface, 0
        if partner(place) in seating.places:
            room, parting = room // 2, PARTING[screen.size]
            if (place > partner(place)) == (is_top(corner) == is_left(corner)):
                cut(room)  # places run clockwise, so this one is the further from its corner
        for font in (BIG, PLAIN, LABEL):
            spare = room - screen.measure(symbol, font) - sum(widths)
            if spare >= parting:
                break
        parting = min(parting, max(0, spare))
        box = cut(room - parting)
        if parting:  # an upright, which with the rim makes a bracket round the plate
            cut(parting).middle(1 + parting // 5).fill(IVORY if screen.mono else DIM)
        plate = Plate(box, corner, [screen.measure(symbol, font)] + widths)
        if parting:
            plate.ink = DIM
            plate.rim.fill(DIM)
        plate.symbol.say(symbol, font)
        face = self.table.face(seat)
        if face >= 0 and plate.tag.w >= screen.width(face):
            plate.faced, cut = True, box.cut_left if is_left(corner) else box.cut_right
            cut(screen.width(face)).put(face)
        return plate

    def _tag(self, seat: int) -> str:
        """What a seat is, if that is not obvious: a bot, or a lone person's own."""
        seating, words = self.seating, self.app.common
        if seating.is_bot(seat):
            name = words("level %d" % seating.level(seat))
            return name if self.plates[seat].faced else "%s %s|%s" % (glyphs.BOT, name, glyphs.BOT)
        return words("you") if seating.people == 1 and seating.is_person(seat) else ""

    def _tag_wins(self) -> None:
        """In a match, a plate that has room also shows the games that its seat has won."""
        wins = notes.running_score(self.app, self.seating) + [0] * len(self.tags)
        for seat, tag in enumerate(self.tags):
            won, forms = glyphs.CROWN + str(wins[seat]), tag.split("|")
            full = ["%s %s/%d" % (form, won, self.seating.goal) for form in forms]
            short = won if self.plates[seat].faced else forms[-1] + won
            self.tags[seat] = "|".join(full + [short] + forms)

    def draw_tags(self) -> None:
        for seat, plate in enumerate(self.plates):
            forms = self.tags[seat].split("|")
            if seat == self.turn and not plate.rim.h:  # mono has no room for a rim, so it points
                arrow = glyphs.LEFT + "%s" if plate.align == LEFT else "%s" + glyphs.RIGHT
                forms = [arrow % form for form in forms] + forms[-1:]
            plate.tag.say("|".join(forms) + "|", LABEL, plate.align)

    def mark_turn(self, seat: int) -> None:
        """Underline this seat's plate in its colour, and light its pixel."""
        if seat != self.turn:
            if self.turn >= 0:
                self.plates[self.turn].rim.fill(self.plates[self.turn].ink)
            self.turn = seat
            self.plates[seat].rim.fill(PLACE_INK + self.seating.place(seat))
            self.draw_tags()
        self.app.lights.show(1 << self.seating.place(seat))

    def offer(
        self, labels: "dict[int, str]", speech: "dict[int, str] | None" = None, bottom: bool = True
    ) -> None:
        """Say what each corner's button does. Any other corner shows its `speech`, or else marks
        the bots whose plates have no room to. Without `bottom`, that row is left blank. A match
        is named at the top left, when that pushes nothing aside.
        """
        texts, seating = [""] * 4, self.seating
        for seat, plate in enumerate(self.plates):
            if seating.is_bot(seat) and not plate.faced and plate.tag.end == plate.tag.start:
                texts[seating.corner(seat)] += seating.symbol(seat) + glyphs.BOT + " "
        for corner in range(4):
            label = named(self.app, corner, labels.get(corner, ""))
            texts[corner] = label or (speech and speech.get(corner)) or texts[corner]
        if self.match and not texts[0] and self._width(texts[1]) < self.row_width // 2:
            texts[0] = self.match
        for left, right in ((0, 1), (3, 2)):
            if left and not bottom:
                texts[left] = texts[right] = ""
            if (texts[left], texts[right]) != (self.labels[left].said, self.labels[right].said):
                self._say_row(self.labels[left], self.labels[right], texts[left], texts[right])

    def _width(self, label: str) -> int:
        """Of its longest form."""
        return self.app.screen.measure(label.partition("|")[0], LABEL)

    def _say_row(self, left: Box, right: Box, first: str, second: str) -> None:
        """A corner may run on into what its neighbour leaves of their row."""
        whole = self.row_width
        split = whole if first else 0
        if first and second:
            gap, half = self._width("  "), whole // 2
            if len(first) < len(second):
                split = min(half, self._width(first) + gap)
            else:
                split = max(half, whole - self._width(second) - gap)
        for label, text in (left, first), (right, second):
            if split != left.w + 2 or label.said != text:
                label.say("")
        left.w, right.w, right.x = split - 2, whole - split - 2, left.x + split + 2
        left.say(first, LABEL, LEFT)
        right.say(second, LABEL, RIGHT)

    def wipe_labels(self) -> None:
        for label in self.labels:
            label.say("")
