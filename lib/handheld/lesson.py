"""A guided game: the real game with loaded dice, and cards that say what to do.

The cards are the `[guide]` section of the game's words. `12a`, `12b`... come before move 12, each
two lines with `|` between them, and `@` is the pupil's symbol. The last one before a move of the
pupil's stays up as `card`, so that the press that it asks for makes the move.
"""

from handheld.buttons import PUSH, TAP
from handheld.seating import PERSON, Seating, first_place
from handheld.table import Table
from handheld.ui import glyphs
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.game import Report
    from handheld.app import Frames, Handheld
    from handheld.stage import Stage

_GOES_ON = (TAP, PUSH)


class Lesson(Table):
    """`kinds` is what sits at each corner. After `moves`, the game plays on as any other."""

    saved = False

    def __init__(
        self, app: "Handheld", kinds: "Sequence[int]", moves: bytes, options: int = 0
    ) -> None:
        app.seating = seating = Seating()
        seating.options = options
        for corner, kind in enumerate(kinds):
            seating.sit(first_place(corner), kind)
        super().__init__(app, seating)
        self.script, self.moves = Words(app.game_name, "guide"), moves
        self.pupil = [kind for kind in kinds if kind].index(PERSON)
        self.told = -1  # the move whose cards were last shown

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
            self.told = -1
            return []
        self.card = ""
        return super().apply(move)

    def guide(self, stage: "Stage") -> "Frames[None]":
        at = len(self.game.moves)
        if at == self.told or self.pupil < 0:
            return
        cards = [self.script("%d%s" % (at, letter)) for letter in "abcdef"]
        cards = [card.replace("@", self.symbol(self.pupil)) for card in cards if card]
        if self.wrong:
            cards = [self.app.common("wrong")] + cards[-1:]
        asks = self.game.mover() == self.pupil and self.wanted() >= 0
        last = cards.pop() if asks and len(cards) > self.wrong else ""
        for card in cards:
            yield from self.read(stage, card)
        self.card, self.told, self.wrong = last, at, False
        if self.wanted() < 0:
            self.graduate()

    def read(self, stage: "Stage", card: str) -> "Frames[None]":
        """Show a card that only asks to be read."""
        first, _, second = card.partition("|")
        stage.caption(first, second + glyphs.CURSOR)
        self.app.buttons.listen(0)
        yield
        while self.app.gesture not in _GOES_ON:
            yield
        self.app.buttons.listen(0)

    def graduate(self) -> None:
        """Become a real game, which is saved unless that would replace a paused one."""
        app, self.pupil = self.app, -1
        if not app.store.paused(app.chosen):
            self.saved = True
            app.store.begin(app.chosen, self.game.revision, self.seating.saved())
            self.save()
