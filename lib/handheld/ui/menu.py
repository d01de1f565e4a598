"""What all menus share: a label in each corner, and a list to choose from."""

from micropython import const

from handheld import buttons
from handheld.annotations import Box, Callable, Frames, Handheld, Row, Sequence
from handheld.seating import corner_of, first_place, is_left, is_top
from handheld.sound import CLICK
from handheld.ui import glyphs
from handheld.ui.layout import LEFT, RIGHT, Frame
from handheld.ui.screen import GOLDEN, LABEL, PLAIN

# What the corners do in a menu, clockwise from the top left.
UP = const(0)
BACK = const(1)
OK = const(2)
DOWN = const(3)

_ARROWS = {"Up": glyphs.UP, "Down": glyphs.DOWN}


def named(app: "Handheld", corner: int, label: str) -> str:
    """A corner's label with the name of its key, on boards where the key is somewhere else."""
    names = app.board.key_names
    if not (names and label) or label[0] < " ":  # an arrow names its own key
        return label
    key = _ARROWS.get(names[corner], names[corner])
    return "|".join([key + " " + text for text in label.split("|")])


def keys(corner: int) -> int:
    """The places at a corner."""
    return 3 << first_place(corner)


def command(app: "Handheld", held: int = 0) -> int:
    """What this frame's gesture means in a menu: a corner, or -1. The knob turns and is OK.

    The places in `held` do what cannot be taken back, so there only a hold counts.
    """
    gesture = app.gesture
    if gesture == buttons.TURN:
        corner = DOWN if app.buttons.turn > 0 else UP
    elif gesture == buttons.PUSH:
        corner = OK
    elif buttons.TAP <= gesture <= buttons.HOLD:
        corner = corner_of(app.buttons.place)
    else:
        return -1
    return corner if (held & keys(corner) > 0) == (gesture == buttons.HOLD) else -1


def onward(app: "Handheld", corner: int) -> bool:
    """Whether a command turns the page: OK does, and so do a d-pad and a knob."""
    scrolls = bool(app.board.arrows) or app.gesture == buttons.TURN
    return corner == OK or (corner == DOWN and scrolls)


def tapped(app: "Handheld", held: int = 0) -> "Frames[int]":
    """Wait for a command; or return -1 if the sound has gone off or on."""
    muted = app.sound.muted
    app.rest()
    while True:
        yield
        corner = command(app, held)
        if corner >= 0:
            app.sound.play(CLICK)
        if corner >= 0 or app.sound.muted != muted:
            return corner
        if app.gesture == buttons.PAUSE and app.table:
            return BACK


class Page:
    """The frame of a menu, freshly drawn: a `heading`, the corners' labels, and a `body`."""

    def __init__(self, app: "Handheld", labels: "Sequence[str]" = (), heading: str = "") -> None:
        self.app, screen = app, app.open_screen()
        frame = Frame(screen, (24, 12, 8)[screen.size])
        frame.draw()
        self.body, self.heading, self.footer = frame.middle, frame.top, frame.bottom
        self.corners: list[Box] = []
        if labels:
            self.offer(labels, heading)

    def offer(self, labels: "Sequence[str]", heading: str) -> None:
        """Say these once. Two labels that are too long for their row have half of it each."""
        app, screen = self.app, self.app.screen
        margin = (4, 1, 0)[screen.size]
        labels = [named(app, corner, label) for corner, label in enumerate(labels)]
        widths = [screen.measure(label.partition("|")[0]) for label in labels]
        room = self.heading.w - 4 * margin - 4
        for corner, label in enumerate(labels):
            edge = self.heading if is_top(corner) else self.footer
            cut = edge.cut_left if is_left(corner) else edge.cut_right
            cut(margin)
            box = cut(min(widths[corner], max(room // 2, room - widths[corner ^ 1])))
            font = GOLDEN if widths[corner] + widths[corner ^ 1] <= room else LABEL
            box.say(label, font, LEFT if is_left(corner) else RIGHT)
            self.corners.append(box)
        self.heading.say(heading)

    def number(self, page: int, pages: int) -> None:
        """Say which page this is, counting from 0, if there are several."""
        self.footer.say("%d/%d" % (page + 1, pages) if pages > 1 else "", GOLDEN)

    def note(self, text: str) -> None:
        """Say something once, in small letters, well clear of the lower labels."""
        self.footer.middle(self.footer.w - 12).say(text, LABEL)

    def label(self, corner: int, text: str) -> None:
        """The text must be no wider than the corner's first."""
        align = LEFT if is_left(corner) else RIGHT
        self.corners[corner].say(named(self.app, corner, text), GOLDEN, align)


class Menu:
    """`rows` is asked again after each choice, so that a changed value shows."""

    def __init__(
        self, app: "Handheld", title: str, rows: "Callable[[], Sequence[Row]]", back: str = ""
    ) -> None:
        self.app, self.title, self.rows, self.back = app, title, rows, back
        self.cursor = 0
        self.step = 1  # which way to change the chosen row's value: -1 after a d-pad's Left
        self.open()

    def open(self) -> None:
        """Draw the frame. Call this again if a choice has put something else on the screen."""
        app, words, self.fresh = self.app, self.app.common, True
        labels = glyphs.UP, self.back or words("back"), words("ok"), glyphs.DOWN
        self.page = Page(app, labels, self.title)
        size, body = app.screen.size, self.page.body
        widest, pitch, indent, note = ((232, 25, 16, 24), (180, 14, 9, 13), (124, 8, 6, 8))[size]
        self.note = body.cut_bottom(note)
        body = body.middle(min(widest, body.w), body.h // pitch * pitch)
        self.lines = []
        while body.h:
            line = body.cut_top(pitch)
            self.lines.append((line.cut_left(indent), line, line.middle()))

    def choose(self) -> "Frames[int]":
        """The row that was chosen, or -1 for back."""
        rows = self.rows()
        while True:
            self.cursor %= len(rows)
            self._draw(rows)
            if self.fresh:
                self.fresh = False
                self.app.buttons.listen(0)
            corner = yield from tapped(self.app)
            self.step = self.app.buttons.turn if self.app.gesture == buttons.TAP else 0
            if corner < 0:
                rows = self.rows()
            elif corner == BACK:
                return -1
            elif corner == OK or (self.step and rows[self.cursor][1]):
                self.step = self.step or 1
                return self.cursor
            elif not self.step:
                self.cursor += 1 if corner == DOWN else -1

    def _draw(self, rows: "Sequence[Row]") -> None:
        count = len(self.lines)
        first = self.cursor // count * count
        for at, (mark, label, value) in enumerate(self.lines, first):
            name, setting, _ = rows[at] if at < len(rows) else ("", "", "")
            font = GOLDEN if at == self.cursor else PLAIN
            mark.say(glyphs.CURSOR * (at == self.cursor), font, LEFT)
            if setting != value.said:  # the name has what the value leaves of the row
                label.say("")
                value.say("")
                taken = value.surface.measure(" " + setting.split("|")[0]) if setting else 0
                label.w = value.w - taken
            label.say(name, font, LEFT)
            value.say(setting, font, RIGHT)
        self.note.say(rows[self.cursor][2], LABEL)
        self.page.number(first // count, (len(rows) + count - 1) // count)
