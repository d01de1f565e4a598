"""Who is asked for each move, and which module shows what it reports."""

from engine import aliens as rules
from engine.game import CHANCE
from handheld.art import Art
from handheld.games.aliens.felt import Felt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames
    from handheld.table import Table


class Play(Felt):
    ending: "Table | None" = None  # where a person has asked to stop; it outlasts a pause

    def step(self) -> "Frames[None]":
        game, table = self.game, self.table
        opening = game.phase() < rules.FILLING
        reports = [] if game.mover() == CHANCE else table.apply((yield from self._move()))
        while game.mover() == CHANCE:  # a draw is saved together with the cards that it turns
            reports += table.apply(table.chance())
        table.save()
        if game.may_stop():  # a round is over
            self.app.store.checkpoint(True)
        if opening:
            yield from self.part("opening").run(self, reports)
        if reports and reports[0][0] >= rules.CLAIMED:
            yield from self.part("claims").show(self, reports)
        yield from self.part("cards").show(self, reports)

    def _move(self) -> "Frames[int]":
        game, table = self.game, self.table
        seat, moves = game.turn(), game.legal_moves()
        self.offer(seat)
        self.app.lights.show(1 << table.place(seat))
        if Play.ending is table and game.may_stop():
            return rules.STOP  # it is the first player's move, and a bot never refuses
        if not table.human(seat):
            self.say(self.words("holds", table.symbol(seat), game.size(seat)))
            del self.art  # the sharp bot needs the heap that an open pack takes
            move = yield from table.think(seat)
            self.art = Art(self.screen.panel, game.NAME)
            # No key hurries this, so that there is time to pause and undo a claim.
            yield from self.wait(44 if game.draws() == 2 else 12, 0)
            return move
        if len(moves) == 1:
            return moves[0]
        return (yield from self.part("picking").ask(self))  # type: ignore[no-any-return]
