"""A guided game: the real game with loaded dice, and cards that say what to do.

The cards are the `[guide]` section of the game's words. `12a`, `12b`... come before move 12, each
two lines with `|` between them, and `@` is the pupil's symbol. The last one before a move of the
pupil's stays up as `card`, so that the press that it asks for makes the move.
"""

from handheld.annotations import Frames, Handheld, Plan, Report, Sequence
from handheld.seating import PERSON, PLACES, Seating, first_place
from handheld.table import Table
from handheld.ui import glyphs, pages
from handheld.words import Words


class Lesson(Table):
    """`kinds` is what sits at each corner, or at all eight places. After `moves`, the game plays on
    as any other. Moves that depend on who sits down need a `plan` in place of numbered cards.
    """

    saved = False

    def __init__(
        self,
        app: "Handheld",
        kinds: "Sequence[int]",
        moves: bytes,
        options: int = 0,
        plan: "Plan | None" = None,
    ) -> None:
        seating = Seating()
        seating.options = options
        for at, kind in enumerate(kinds):
            seating.sit(at if len(kinds) == PLACES else first_place(at), kind)
        super().__init__(app, seating)
        self.script, self.moves, self.plan = Words(app.game_name, "guide"), moves, plan
        self.pupil = [kind for kind in kinds if kind].index(PERSON)
        self.told = -1  # the move whose cards are being shown
        self.unread: list[str] = []

    def wanted(self) -> int:
        """The script's next move, or -1 after its last."""
        at = len(self.game.moves)
        return self.moves[at] if at < len(self.moves) else -1

    def chance(self) -> int:
        return self.wanted() if self.wanted() >= 0 else super().chance()

    def think(self, seat: int) -> "Frames[int]":
        yield
        return self.wanted() if self.wanted() >= 0 else (yield from super().think(seat))

    def apply(self, move: int) -> "list[Report]":
        """A pupil who does something else is told again, and the game does not move."""
        self.wrong = self.wanted() not in (move, -1)
        if self.wrong:
            self.unread = [self.app.common("wrong")]
            return []
        return super().apply(move)

    def save(self) -> None:
        if not self.wrong:
            self.card = ""
        super().save()

    def guide(self) -> "Frames[str | None]":
        """Show the cards that only ask to be read. One that a pause cuts short is shown again."""
        if self.pupil < 0:
            return None
        app, over = self.app, self.wanted() < 0
        if self.told != len(self.game.moves) and not self.wrong:
            self._deal_cards()
        while True:
            if over and len(self.unread) < 2 and not self.saved:  # the last card says to play on
                if app.store.paused(app.chosen) and not (yield from self._may_replace()):
                    return "title"
                app.store.begin(app.chosen, self.game.revision, self.seating.saved())
                self.saved = True
                self.save()
            if not self.unread:
                break
            first, _, second = self.unread[0].partition("|")
            self.stage.caption(first, second + glyphs.CURSOR)
            yield from app.press()
            del self.unread[0]
        if over:
            self.pupil = -1
            app.seat(Seating(self.seating.saved()))
        return None

    def _deal_cards(self) -> None:
        self.told = at = len(self.game.moves)
        if self.plan:
            self.pupil, keys, last = self.plan.get(at, (self.pupil, [], ""))
        else:
            keys = [key for key in [str(at) + letter for letter in "abcdef"] if self.script(key)]
            asks = self.game.mover() == self.pupil and self.wanted() >= 0
            last = keys.pop() if keys and asks else ""
        self.unread = [self._card(key) for key in keys]
        self.card = self._card(last)

    def _card(self, key: str) -> str:
        return self.script(key).replace("@", self.symbol(self.pupil))

    def _may_replace(self) -> "Frames[bool]":
        """Only one game of a kind can be kept."""
        words = self.app.words("lesson")
        agreed = yield from pages.confirm(self.app, words("title"), words("text"), words("hold"))
        if agreed:
            self.stage.redraw()
        return agreed
