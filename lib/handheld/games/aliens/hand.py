"""The hand that lies on the table: face up for its owner, and otherwise face down."""

from micropython import const

from engine import aliens as rules
from handheld.ui import glyphs
from handheld.ui.layout import LEFT
from handheld.ui.screen import LABEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.games.aliens.layout import Layout
    from handheld.stage import Stage

BACK = const(5)  # a card that is face down


class Hand:
    def __init__(self, stage: "Stage", game: rules.Aliens, layout: "Layout") -> None:
        self.stage, self.cloth, self.layout, self.box = stage, stage.cloth, layout, layout.hand
        self.held = [game.held(seat) for seat in (0, 1)]  # as far as the reports have been told
        self.first, self.gilt = self.cloth.find("held"), self.cloth.find("paying")
        self.width, self.height = self.cloth.width(self.first), self.cloth.height(self.first)
        self.y = self.box.y_for(self.height)
        self.cards: list[int] = []  # those that lie there, and then where each is and its picture
        self.xs: list[int] = []
        self.sprites: list[int] = []
        self.end = self.box.x

    def draw(self, seat: int, face_up: bool, paying: int = 0, awaited: int = -1) -> int:
        """Lay out a seat's cards, with those that the claim `paying` would spend picked out.

        The last card of the kind `awaited` is left out, and the result is its x.
        """
        table, cloth, box = self.stage.table, self.cloth, self.box
        name = self.stage.words("hand") if table.human(seat) else table.symbol(seat) + glyphs.BOT
        self.layout.hand_name.say(name + "|" + table.symbol(seat), LABEL, LEFT)
        runs = self._runs(seat, face_up, paying)
        pitch = self.width + self.layout.gap // 2 * (not cloth.mono)
        crowded = sum([count for _, count, _ in runs]) * pitch > box.w
        box.surface.fill(box.x, box.y, self.end - box.x, box.h)
        self.cards, self.xs, self.sprites = [], [], []
        x = gap_x = box.x
        for card, count, gilt in runs:
            for at in range(1 if crowded else count):  # too many to lay out are counted
                if card == awaited and (crowded or at == count - 1):
                    gap_x = x
                else:
                    self._lay(card, self.gilt if at < gilt else self.first, x)
                x += pitch
            if crowded:
                y = box.y_for(cloth.font_height(LABEL))
                x = cloth.text(str(count), x, y, LABEL) + self.layout.gap // 2
        self.end = x
        return gap_x

    def _runs(self, seat: int, face_up: bool, paying: int) -> "list[tuple[int, int, int]]":
        """Each kind of card that shows: how many there are, and how many of them would pay."""
        held, spent = self.held[seat], bytearray(BACK + 1)
        if paying:
            _, card, count, wilds = rules.payment(paying)
            spent[card] = count
            spent[rules.WILD] += wilds
        counts = held if face_up else spent[:BACK] + bytes((sum(held) - sum(spent),))
        return [(card, count, spent[card]) for card, count in enumerate(counts) if count]

    def _lay(self, card: int, first: int, x: int) -> None:
        self.cards.append(card)
        self.xs.append(x)
        self.sprites.append(first + card)
        self.cloth.draw(first + card, x, self.y)

    def pick_up(self, card: int) -> int:
        """Take a card of this kind off the table, and return where it was."""
        if card not in self.cards:  # one picture stood for several
            return self.box.x
        at = self.cards.index(card)
        del self.cards[at], self.sprites[at]
        return self.xs.pop(at)

    def mend(self, x: int, y: int, width: int, height: int) -> bool:
        """Draw again the cards that lie in this rectangle, and say if there were any."""
        mended = False
        if y + height > self.y:
            for at in range(len(self.xs)):
                if -width < x - self.xs[at] < self.width:
                    self.cloth.draw(self.sprites[at], self.xs[at], self.y)
                    mended = True
        return mended
