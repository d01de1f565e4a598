"""Mino Dice at the table. This file makes the moves; the others ask for them and show them."""

from micropython import const

from engine import mino as rules
from engine.game import CHANCE
from handheld.stage import Stage
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Report
    from handheld.app import Frames, Handheld
    from handheld.games.mino.view import View
    from handheld.table import Table
    from handheld.ui.menu import Row
    from handheld.ui.pages import Pictures
    from handheld.ui.screen import Surface

_DEALT_A_FRAME = const(3)


class Mino(Stage):
    view: "View"

    def __init__(self, app: "Handheld", table: "Table") -> None:
        super().__init__(app, table)
        assert isinstance(table.game, rules.Mino)
        self.game = table.game

    def prepare(self) -> None:
        from handheld.games.mino import asking, sheet, telling, view

        self.asking = asking.Asking(self, self.game)
        self.new_view, self.show_sheet = view.View, sheet.show
        self.tell, self.last_trick = telling.tell, telling.last_trick
        self.at_leisure = asking.at_leisure
        self.sheet_read = 1  # the last hand that began with everyone having seen the score

    def draw(self) -> None:
        self.view = self.asking.view = None  # type: ignore[assignment]  # room for the next
        self.view = self.asking.view = self.new_view(self, self.game)

    def caption(self, first: str, second: str) -> None:
        if self.game.phase() >= rules.BIDDING:
            self.view.corners.mark_turn(self.game.turn())
        self.view.show_card(first, second)

    def step(self) -> "Frames[str | None]":
        game, table, seat = self.game, self.table, self.game.mover()
        reports: list[Report] = []
        if seat != CHANCE:
            move = yield from self.asking.move(seat)
            if move < 0:
                return "pause"
            reports = table.apply(move)
            if not reports:  # a lesson wanted something else
                return None
        yield from self._show_sheet_if_owed()
        if game.phase() != rules.BIDDING:
            reports += yield from self._leave_to_chance()
        if seat == CHANCE or table.human(seat) or game.phase() != rules.BIDDING:
            table.save()  # a bot's sealed bid shows nothing, so it can wait for the next save
        yield from self.tell(self.view, reports)
        yield from self._show_sheet_if_owed()
        return None

    def _leave_to_chance(self) -> "Frames[list[Report]]":
        """Roll the die that was picked, or deal a whole hand. Either is saved as one."""
        game, table = self.game, self.table
        if game.phase() == rules.ROLLING:
            return table.apply(table.chance())
        reports = []
        while game.mover() == CHANCE:
            if not len(game.moves) % _DEALT_A_FRAME:
                yield
            reports = table.apply(table.chance())
        return reports

    def _show_sheet_if_owed(self) -> "Frames[None]":
        game, over = self.game, self.game.phase() == rules.FINISHED
        if over or (game.phase() == rules.DEALING and self.sheet_read < game.hand()):
            self.app.store.checkpoint(True)
            yield from self.show_sheet(self, game, fresh=True)
            self.sheet_read = game.hand()
            if not over:
                self.app.open_screen()
                self.draw()

    def _pause_keys(self) -> "list[str]":
        game, mover = self.game, self.game.mover()
        offered = (
            ("hint", mover >= 0 and self.table.human(mover) and self.table.pupil < 0),
            ("sheet", game.hand() > 1),
            ("last", bool(game.trick(True))),
        )
        return [key for key, applies in offered if applies]

    def pause_rows(self) -> "list[Row]":
        words = Words("mino", "pause")
        return [(words(key), "", words(key + "?")) for key in self._pause_keys()]

    def pause_choice(self, row: int) -> "Frames[str]":
        key = self._pause_keys()[row]
        if key == "hint":
            self.asking.hint = yield from self.at_leisure(self._advice())
            return "play"
        if key == "sheet":
            yield from self.show_sheet(self, self.game, fresh=False)
        else:
            self.app.open_screen()
            self.draw()
            yield from self.last_trick(self.view)
        return "pause"

    def _advice(self) -> "Frames[tuple[int, str]]":
        from engine.bots.mino_hint import hint

        return hint(self.game.view(self.game.mover()), self.game.mover())

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        from handheld.games.mino.lesson import lesson

        return lesson(app)

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        from handheld.games.mino.pictures import pictures

        return pictures(cloth, topic)


STAGE = Mino
