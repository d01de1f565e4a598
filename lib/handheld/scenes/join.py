"""WHO PLAYS: everyone sits down on one screen."""

from micropython import const

import engine
from handheld import buttons
from handheld.annotations import Frames, Handheld
from handheld.seating import NOBODY, PERSON, Seating, first_place, is_left, is_top, partner
from handheld.ui import glyphs, menu
from handheld.ui.layout import LEFT, RIGHT, Frame
from handheld.ui.screen import BIG, GOLDEN, LABEL

_NOTES = const((523, 587, 659, 698, 784, 880, 988, 1047))  # each place has its own
_PEOPLE_ORDER = const((4, 2, 0, 6, 5, 3, 1, 7))  # where counted people sit: A and B come first
_CORNERS = const(4)


def _people(seating: Seating) -> "list[int]":
    return [place for place in seating.places if seating.kinds[place] == PERSON]


class Join:
    """Each person taps their own button. With a d-pad, they are counted instead."""

    def __init__(self, app: "Handheld") -> None:
        self.app, self.words = app, app.words("join")
        self.most = engine.rules(app.game_name).PLAYERS[1]
        self.seating = Seating()
        for place in _people(app.seating):
            self.seating.sit(place, PERSON)
        self.leaving = -1  # the place whose friend has just gone, so that its next tap leaves too
        self.counting = bool(app.board.key_names)
        screen = app.open_screen()
        seats, label, pitch = ((30, 15, 24), (15, 10, 13), (8, 8, 8))[screen.size]
        frame = Frame(screen, seats + label)
        frame.draw()
        self.corners = []
        for corner in range(_CORNERS):
            band = (frame.top if is_top(corner) else frame.bottom).middle()
            half = (band.cut_left if is_left(corner) else band.cut_right)(band.w // 2)
            row = (half.cut_top if is_top(corner) else half.cut_bottom)(seats)
            self.corners.append((row, row.middle(), half))
        body = frame.middle.middle(0, screen.font_height(BIG) + 3 * pitch)
        body.cut_top(screen.font_height(BIG)).say(self.words("title"), BIG)
        self.count, self.hint, self.onward = body.cut_top(pitch), body.cut_top(pitch), body
        if self.counting and not self.seating.people:
            self.count_up(1)

    def count_up(self, step: int) -> None:
        people = min(self.most, max(1, self.seating.people + step))
        for rank, place in enumerate(_PEOPLE_ORDER):
            self.seating.sit(place, PERSON if rank < people else NOBODY)

    def meaning(self, place: int) -> str:
        """What a tap does. A shared button goes: sit, share, unshare, leave."""
        kinds, room = self.seating.kinds, self.seating.people < self.most
        shared = self.most > _CORNERS and partner(place) not in list(self.app.board.places)
        if shared and kinds[partner(place)]:
            return "unshare"
        if not kinds[place]:
            return "sit" * room
        return "share" if shared and room and place != self.leaving else "leave"

    def tap(self, place: int) -> None:
        """One tap moves one person."""
        meaning = self.meaning(place)
        self.leaving = place if meaning == "unshare" else -1
        if meaning in ("share", "unshare"):
            place = partner(place)
        sits = meaning in ("sit", "share")
        self.seating.sit(place, PERSON if sits else NOBODY)
        self.app.sound.play((_NOTES[place], 3, 2 * _NOTES[place], 4) if sits else (262, 4))

    def _draw_corner(self, corner: int) -> None:
        """Its people and beside them what a tap does; and on the next row, what a hold does."""
        seating, words = self.seating, self.words
        row, tap, hold = self.corners[corner]
        seats = [seat for seat in range(seating.people) if seating.corner(seat) == corner]
        symbols = seating.symbols(sorted(seats, reverse=not is_top(corner)))  # clockwise
        align = LEFT if is_left(corner) else RIGHT
        key = ("", "back", "start" if seating.people else "alone", "")[corner]
        if symbols != row.said:
            tap.say("")
            row.say(symbols, BIG, align)
        if self.counting:
            label = words("counted " + key) or (words("their key") if seats else "")
            hold.say(menu.named(self.app, corner, label), LABEL, align)
            return
        taken = row.surface.measure(symbols + " ", BIG) if seats else 0
        tap.x, tap.w = row.x + taken * is_left(corner), row.w - taken
        meaning = self.meaning(seating.place(seats[0]) if seats else first_place(corner))
        tap.say(words(meaning), LABEL if seats else GOLDEN, align)
        hold.say(words(key), LABEL, align)

    def draw(self) -> None:
        app, words, count = self.app, self.words, self.seating.people
        for corner in range(_CORNERS):
            self._draw_corner(corner)
        people = words("people", count) if count else words("tap")
        if self.counting:
            people = "%s %s %s" % (glyphs.LEFT, people, glyphs.RIGHT)
        self.count.say(people)
        hint = "full" if count == self.most else "bots" if count else ""
        self.hint.say(words("lesson" if app.learning else hint), LABEL)
        self.onward.say(words("onward") * (count > 0 and not self.counting), GOLDEN)
        app.lights.show(self.seating.lights())


def scene(app: "Handheld") -> "Frames[str]":
    """The people of `app.seating` are sitting already. Its bots stay if those people do."""
    table = Join(app)
    held = 0 if table.counting else menu.keys(menu.BACK) | menu.keys(menu.OK)
    app.buttons.race(True)
    app.buttons.listen(held)
    while True:
        table.draw()
        yield
        while app.gesture not in (buttons.TAP, buttons.HOLD):
            yield
        corner = menu.command(app, held)
        if app.gesture == buttons.TAP and not table.counting:
            table.tap(app.buttons.place)
        elif corner == menu.BACK:
            return "title"
        elif corner == menu.OK:
            break
        else:
            table.count_up(app.buttons.turn or (1 if corner == menu.UP else -1))
    if not table.seating.people:
        table.tap(app.buttons.place)
    if table.seating.places != _people(app.seating):
        for place, kind in enumerate(table.seating.kinds):
            app.seating.sit(place, kind)
    return "learn" if app.learning else "options"
