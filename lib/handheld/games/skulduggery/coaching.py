"""The coach at the table: your chance, both choices' chances if you ask, and what a slip cost."""

from micropython import const

from engine import skulduggery as rules
from engine.bots import skulduggery_coach as coach
from engine.bots.skulduggery_coach import percent
from engine.bots.skulduggery_perfect import reckon
from handheld.annotations import Frames, Table
from handheld.games.skulduggery.view import View
from handheld.seating import first_place, is_top
from handheld.stage import briskly
from handheld.words import Words

_COSTLY = const(300)  # three chances in a hundred
_THINKING_MS = const(6)  # in each frame
_READING_FRAMES = const(210)
_SIGH = const((523, 6, 440, 10))


class Coach:
    """It takes over the button of a corner where nobody sits."""

    position: "rules.Skulduggery | None" = None  # in which a move was made that is yet to be judged
    move = 0

    def __init__(self, table: "Table", game: rules.Skulduggery) -> None:
        coach.prepare(lambda path: open(path, "rb"))  # noqa: SIM115
        self.table, self.game, self.words = table, game, Words("skulduggery", "coach")
        seating = table.seating
        taken = [seating.corner(seat) for seat in range(game.seats)]
        rows = [is_top(taken[seat]) for seat in range(game.seats) if seating.is_person(seat)]
        free = [corner for corner in (1, 3, 0, 2) if corner not in taken]
        self.corner = min(free, key=lambda corner: is_top(corner) in rows)  # leave labels room
        self.keys = 3 << first_place(self.corner)

    def chance(self) -> "Frames[str]":
        """Before a roll: the roller's chance, or a lone person's own."""
        seat = self.game.turn()
        seat = seat if self.table.human(seat) else 1 - seat
        chance = yield from briskly(reckon(self.game, seat), _THINKING_MS)
        return self.words("chance", percent(chance), self.table.symbol(seat))

    def odds(self, seat: int) -> "Frames[str]":
        """A seat's chance if it keeps its skull and if it spends it, once earlier seats pass."""
        position = self.game.view(seat)
        while position.mover() != seat:
            position.apply(rules.PASS)
        chances = yield from briskly(coach.choices(position), _THINKING_MS)
        spend = max(chances)
        key = "or " + rules.verb(spend)
        return self.words(key, percent(chances[rules.PASS]), percent(chances[spend]))

    def note(self, seat: int, move: int) -> None:
        """A person is about to make this move."""
        self.position, self.move = self.game.view(seat), move

    def judge(self, view: View) -> "Frames[None]":
        """Speak up if that move gave much away."""
        position, move, self.position = self.position, self.move, None
        if not position:
            return
        cost, best, chance = yield from briskly(coach.verdict(position, move), _THINKING_MS)
        if cost >= _COSTLY:
            words, seat = self.words, position.mover()
            first = words("better " + rules.verb(best), self.table.symbol(seat))
            view.write(first, words("cost", percent(chance), percent(chance - cost)), {})
            view.stage.app.sound.play(_SIGH)
            yield from view.stage.wait(_READING_FRAMES, view.keys(seat))
