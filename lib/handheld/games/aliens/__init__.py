"""Mint Tin Aliens at the table. This file makes the moves; the others ask for and show them."""

from engine import aliens as rules
from engine.game import CHANCE, NOBODY
from handheld import notes
from handheld.stage import Stage
from handheld.ui import glyphs, menu
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Report
    from handheld.app import Frames, Handheld
    from handheld.table import Table
    from handheld.ui.menu import Row
    from handheld.ui.pages import Pictures
    from handheld.ui.screen import Surface


class Aliens(Stage):
    def __init__(self, app: "Handheld", table: "Table") -> None:
        super().__init__(app, table)
        assert isinstance(table.game, rules.Aliens)
        self.game = table.game
        # The people have agreed to stop at the end of this round.
        self.ending = table.saved and notes.read(app)[notes.OWN] == 1
        self.wants_hint = False
        self.row: list[int] = []  # the order of its cards, which the rules do not keep

    def prepare(self) -> None:
        from handheld.games.aliens import asking, menus, telling, view

        self.score_sheet, self.agree_to_end = menus.score_sheet, menus.agree_to_end
        self.new_view, self.new_telling = view.View, telling.Telling
        self.new_asking = asking.Asking
        if self.table.humans > 1 and not self.table.aided("open"):
            from handheld.games.aliens.looking import SecretAsking

            self.new_asking = SecretAsking

    def draw(self) -> None:
        self.view = self.new_view(self, self.game, self.row)
        self.row = self.view.row
        self.asking, self.telling = self.new_asking(self.view), self.new_telling(self.view)

    def caption(self, first: str, second: str) -> None:
        self.view.show_phase()
        self.view.wipe_last_turn()
        self.view.say(first, second.rstrip(glyphs.CURSOR), {menu.OK: self.app.common("next")})

    def step(self) -> "Frames[str | None]":
        """A move is saved together with all the cards that it turns up."""
        game, table = self.game, self.table
        reports: list[Report] = []
        if game.mover() != CHANCE:
            move = yield from self._next_move(game.mover())
            if move < 0:
                return "pause"
            reports = table.apply(move)
        elif game.phase() == rules.OPENING:
            self.set_ending(False)  # that was agreed for a game that was then abandoned
        while game.mover() == CHANCE:
            reports += table.apply(table.chance())
        table.save()
        if game.mover() == NOBODY:
            self.set_ending(False)
        elif game.may_stop():  # a round is over
            self.app.store.checkpoint(True)
        yield from self.telling.tell(reports)
        if game.mover() == NOBODY:
            yield from self.score_sheet(self, game)
        return None

    def _next_move(self, seat: int) -> "Frames[int]":
        """-1 if the person asked for the pause menu."""
        if self.ending and self.game.may_stop():
            return rules.STOP  # it is the first player's move, and a bot never refuses
        yield
        self.view.show_phase()
        yield
        if not self.table.human(seat):
            yield from self.telling.announce(seat)
            return (yield from self.table.think(seat))
        hinted, self.wants_hint = self.wants_hint, False
        return (yield from self.asking.ask(seat, hinted, self.ending))

    def set_ending(self, ending: bool) -> None:
        if ending != self.ending and self.table.saved:
            notes.keep(self.app, notes.OWN, int(ending))
        self.ending = ending

    def _pause_keys(self) -> "list[str]":
        seat, playing = self.game.mover(), self.table.pupil < 0 and self.game.mover() >= 0
        hint = ["hint"] if playing and self.table.human(seat) else []
        return hint + ["scores"] + ["play on" if self.ending else "end"] * playing

    def pause_rows(self) -> "list[Row]":
        words = Words("aliens", "pause")
        return [(words(key), "", words(key + "?")) for key in self._pause_keys()]

    def pause_choice(self, row: int) -> "Frames[str]":
        key = self._pause_keys()[row]
        self.wants_hint = key == "hint"
        if key == "scores":
            yield from self.score_sheet(self, self.game)
            return "pause"
        if key == "end" and not (yield from self.agree_to_end(self, self.game)):
            return "pause"
        if key != "hint":
            self.set_ending(key == "end")
        return "play"

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        from handheld.games.aliens.lesson import lesson

        return lesson(app)

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        from handheld.games.aliens.pictures import pictures

        return pictures(cloth, topic)


STAGE = Aliens
