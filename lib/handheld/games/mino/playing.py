"""Mino Dice at the table. This file has the hooks; others ask for moves and show them."""

from engine import mino as rules
from engine.game import CHANCE, NOBODY
from handheld.annotations import Frames, Report, Row
from handheld.games.mino import asking, sheet, telling
from handheld.games.mino.layout import READING, WATCHING
from handheld.games.mino.view import View
from handheld.stage import Stage
from handheld.ui import menu
from handheld.words import Words

_DEALT_A_FRAME = 3


class Playing(Stage):
    game: rules.Mino
    view: View
    wants_hint = False

    def draw(self) -> None:
        self.view = None  # type: ignore[assignment]  # the last one's boxes make way
        self.view = View(self, self.game, self.game.hand())

    def ask(self, seat: int) -> "Frames[int]":
        view = self.view
        if self.wants_hint:
            from handheld.games.mino.hints import advice

            self.wants_hint = False
            yield from view.secrets.advise(advice(view, seat))
        move = yield from asking.ask(view, seat)
        view.secrets.hide()
        view.watch()
        return move

    def think(self, seat: int) -> "Frames[int]":
        asking.announce(self.view, seat)
        return asking.at_leisure(self.table.think(seat))

    def before_chance(self) -> "Frames[None]":
        if self.game.phase() == rules.ROLLING:
            self.view.arrange(WATCHING)
        elif not len(self.game.moves) % _DEALT_A_FRAME:
            yield

    def goes_on(self, reports: "list[Report]") -> bool:
        """A pick is saved with its roll, and a deal as a whole, once the score has been read."""
        return self.game.mover() == CHANCE and not self._between_hands()

    def show(self, reports: "list[Report]") -> "Frames[None]":
        yield from telling.tell(self.view, reports)
        yield from self.recap()

    def recap(self) -> "Frames[None]":
        """The score sheet is owed from the end of a hand until the next is dealt."""
        game, over = self.game, self.game.mover() == NOBODY
        if over or self._between_hands():
            self.table.checkpoint()
            yield from sheet.show(self, game, fresh=True)
            if not over:
                self.redraw()

    def caption(self, first: str, second: str) -> None:
        if self.game.phase() >= rules.BIDDING:
            self.view.corners.mark_turn(self.game.turn())
        self.view.arrange(READING)
        self.view.say(first, second, {menu.OK: self.app.common("next")})

    def _between_hands(self) -> bool:
        game = self.game
        return game.phase() == rules.DEALING and game.hand() > 1 and not game.size(0)

    def _pause_keys(self) -> "list[str]":
        game, mover = self.game, self.game.mover()
        keys = ["hint"] * (mover >= 0 and self.table.human(mover)) + ["sheet"] * (game.hand() > 1)
        return keys + ["last"] * bool(game.trick(True))

    def pause_rows(self) -> "list[Row]":
        words = Words("mino", "pause")
        return [(words(key), "", words(key + "?")) for key in self._pause_keys()]

    def pause_choice(self, row: int) -> "Frames[str]":
        key = self._pause_keys()[row]
        self.wants_hint = key == "hint"
        if key == "sheet":
            yield from sheet.show(self, self.game, fresh=False)
        elif key == "last":
            from handheld.games.mino.last_trick import last_trick

            yield from last_trick(self, self.game)
        return "play" if self.wants_hint else "pause"
