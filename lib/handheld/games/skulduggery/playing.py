"""Skulduggery at the table. This file has the hooks; others ask for moves and show them."""

from engine import skulduggery as rules
from engine.game import NOBODY
from handheld.annotations import Frames, Report, Row
from handheld.games.skulduggery.asking import Asking
from handheld.games.skulduggery.telling import Telling
from handheld.games.skulduggery.view import View
from handheld.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.games.skulduggery import Skulduggery
    from handheld.games.skulduggery.voyage import Voyage


class Playing(Stage):
    game: rules.Skulduggery
    voyage: "Voyage | None" = None

    def __init__(self, host: "Skulduggery") -> None:
        super().__init__(host.app, host.table)
        self.host, self.view = host, View(self, host.game)
        self.asking, self.telling = Asking(self.view), Telling(self.view, host)
        self.phase = 0  # in which the last roll was made
        self.sailed = False  # the last move was made at sea, between Pirates' games

    def prepare(self) -> None:
        options = self.game.options
        if options & rules.PIRATES:
            from handheld.games.skulduggery.voyage import Voyage

            self.voyage = self.telling.voyage = Voyage(self)
        if options & (rules.SUMS | rules.DIFFERENCES):
            from handheld.games.skulduggery.reckoning import Reckoning

            self.telling.reckoning = Reckoning(self.view)
        if self.table.aided("coach"):
            from handheld.games.skulduggery.coaching import Coach

            self.view.coach = Coach(self.table, self.game)

    def draw(self) -> None:
        if not (self.voyage and self.voyage.sailing() and not self.host.unseen):
            self.view.draw(self.host.unseen)
        self.asking.forget()
        self.sailed = False

    def recap(self) -> "Frames[None]":
        return self.telling.recap()

    def caption(self, first: str, second: str) -> None:
        self.asking.forget()
        self.view.pass_dice()
        corner = self.table.seating.corner(self.reader())
        self.view.write(first, second, {corner: self.app.common("read")})

    def hurried(self, keys: int) -> bool:
        if hurried := super().hurried(keys):
            self.asking.hurried()
        return hurried

    def before_chance(self) -> "Frames[None]":
        self.phase = self.game.phase()
        yield from self.asking.roll()
        if self.phase == rules.ROLLING:
            self.host.unseen = self.game.view(NOBODY)

    def ask(self, seat: int) -> "Frames[int]":
        if self.voyage and self.voyage.sailing():
            self.sailed = True
            self.view.put_away()
            return (yield from self.voyage.ask())
        if self.voyage and self.game.phase() > rules.FINISHED:
            self.app.buttons.race(False)
            return (yield from self.voyage.recruit(self.view, seat))
        move = yield from self.asking.answer(seat)
        if self.view.coach:
            self.view.coach.note(seat, move)
        return move

    def think(self, seat: int) -> "Frames[int]":
        """At sea, people enter what happens for a bot captain too."""
        return self.ask(seat) if self.voyage and self.voyage.sailing() else super().think(seat)

    def goes_on(self, reports: "list[Report]") -> bool:
        """A pass reports nothing, so only the coach can have anything to say about it."""
        coach = self.view.coach
        return not (reports or (coach and coach.position) or self.sailed)

    def show(self, reports: "list[Report]") -> "Frames[None]":
        if self.voyage and self.sailed:
            self.sailed = False
            self.table.checkpoint()
            if self.game.mover() != NOBODY and not self.voyage.sailing():
                self.redraw()
            return
        if self.game.turn() != self.view.corners.turn:
            self.table.checkpoint()
        if self.view.coach:
            yield from self.view.coach.judge(self.view)
        if reports:
            self.asking.heed(reports)
            yield from self.telling.tell(reports, self.phase)

    def pause_rows(self) -> "list[Row]":
        return [(self.words("last"), "", self.words("last?"))] if self.host.piles else []

    def pause_choice(self, row: int) -> "Frames[str]":
        self.app.open_screen()
        self.view.draw()
        yield from self.telling.tell_piles()
        return "pause"
