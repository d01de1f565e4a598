"""Mint Tin Aliens at the table. This file has the hooks; others ask for moves and show them."""

from engine import aliens as rules
from engine.game import CHANCE, NOBODY
from handheld import notes
from handheld.annotations import Frames, Handheld, Report, Row, Table
from handheld.games.aliens import asking, telling
from handheld.games.aliens.view import View
from handheld.stage import Stage
from handheld.ui import glyphs, menu
from handheld.words import Words

_SETTLING_FRAMES = 20


class Playing(Stage):
    game: rules.Aliens
    view: View
    wants_hint = False

    def __init__(self, app: "Handheld", table: "Table") -> None:
        super().__init__(app, table)
        # The people have agreed to stop at the end of this round.
        self.ending = self.table.saved and notes.read(self.app)[notes.OWN] == 1

    def draw(self) -> None:
        self.view = None  # type: ignore[assignment]  # the last one's boxes make way
        self.view = View(self, self.game)

    def ask(self, seat: int) -> "Frames[int]":
        view = self.view
        if self.ending and self.game.may_stop():
            return rules.STOP
        yield from view.show_phase()
        if self.wants_hint:
            from handheld.games.aliens.hints import advice

            self.wants_hint = False
            yield from view.secrets.advise(advice(view, seat))
        drawing = self.game.phase() == rules.DRAWING
        move = yield from asking.draw(view, self.ending) if drawing else asking.claim(view)
        view.point_at_slot(-1)
        view.point_at_tile(-1)
        return move

    def think(self, seat: int) -> "Frames[int]":
        if self.ending and self.game.may_stop():
            return rules.STOP  # it is the first player's move, and a bot never refuses
        yield from self.view.show_phase()
        yield from telling.announce(self.view, seat)
        return (yield from self.table.think(seat))

    def goes_on(self, reports: "list[Report]") -> bool:
        """A move is saved together with all the cards that it turns up."""
        return self.game.mover() == CHANCE

    def show(self, reports: "list[Report]") -> "Frames[None]":
        self._agree(self.ending and reports[0][0] not in (rules.ROLLED, rules.STOPPED))
        if self.game.may_stop():  # a round is over
            self.table.checkpoint()
        yield from telling.tell(self.view, reports)
        yield from self.recap()

    def recap(self) -> "Frames[None]":
        if self.game.mover() == NOBODY:
            from handheld.games.aliens.sheet import score_sheet

            yield from score_sheet(self, self.game)
        elif self.game.mover() == CHANCE:  # let the table be seen before a card moves
            yield from self.wait(_SETTLING_FRAMES, 0)

    def caption(self, first: str, second: str) -> None:
        self.view.show_awards(self.game.phase() == rules.CLAIMING)
        self.view.wipe_last_turn()
        self.view.say(first, second.rstrip(glyphs.CURSOR), {menu.OK: self.app.common("next")})

    def _agree(self, ending: bool) -> None:
        """The agreement is noted in the save, where one from an abandoned game may still be."""
        self.ending = ending
        if self.table.saved:
            notes.keep(self.app, notes.OWN, ending)

    def _pause_keys(self) -> "list[str]":
        seat = self.game.mover()
        keys = ["hint"] * (seat >= 0 and self.table.human(seat)) + ["scores"]
        return keys + ["play on" if self.ending else "end"] * (seat >= 0)

    def pause_rows(self) -> "list[Row]":
        words = Words("aliens", "pause")
        return [(words(key), "", words(key + "?")) for key in self._pause_keys()]

    def pause_choice(self, row: int) -> "Frames[str]":
        from handheld.games.aliens.sheet import agree_to_end, score_sheet

        key = self._pause_keys()[row]
        self.wants_hint = key == "hint"
        if key == "scores":
            yield from score_sheet(self, self.game)
            return "pause"
        if key == "end" and not (yield from agree_to_end(self, self.game)):
            return "pause"
        if key != "hint":
            self._agree(key == "end")
        return "play"
