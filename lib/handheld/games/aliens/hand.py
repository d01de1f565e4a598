"""The hand that lies on the table: face up for its owner, and otherwise face down."""

from micropython import const

from handheld.annotations import Sequence, Stage
from handheld.games.aliens.layout import Layout
from handheld.ui import glyphs
from handheld.ui.layout import LEFT
from handheld.ui.screen import LABEL

BACK = const(5)  # a card that is face down
AWAY = const(-1)  # the picture of one that is not lying in its place


class Hand:
    def __init__(self, stage: "Stage", layout: Layout) -> None:
        self.stage, self.cloth, self.layout, self.box = stage, stage.cloth, layout, layout.hand
        self.first, self.gilt = self.cloth.find("held"), self.cloth.find("paying")
        self.width, self.height = self.cloth.width(self.first), self.cloth.height(self.first)
        self.y = self.box.y_for(self.height)
        self.cards: list[int] = []  # those that lie there, and then where each is and its picture
        self.xs: list[int] = []
        self.sprites: list[int] = []
        self.end, self.counted = self.box.x, False

    def arrange(
        self, seat: int, held: bytearray, face_up: bool, spent: "Sequence[int]" = ()
    ) -> None:
        """Clear the table, and work out where each card goes. Too many to lay out are counted.

        Those that are being `spent` are picked out.
        """
        table, cloth, box, gap = self.stage.table, self.cloth, self.box, self.layout.gap // 2
        name = self.stage.words("hand") if table.human(seat) else table.symbol(seat) + glyphs.BOT
        self.layout.hand_name.say(name + "|" + table.symbol(seat), LABEL, LEFT)
        gilt = [spent.count(card) for card in range(BACK)]
        pitch = self.width + gap * (not cloth.mono)
        self.counted = counted = sum(held) * pitch > box.w
        cloth.fill(box.x, box.y, self.end - box.x, box.h)
        self.cards, self.xs, self.sprites = [], [], []
        x = box.x
        for card, count in enumerate(held if face_up else gilt + [sum(held) - len(spent)]):
            for at in range(min(1, count) if counted else count):
                self.cards.append(card)
                self.xs.append(x)
                self.sprites.append((self.gilt if at < spent.count(card) else self.first) + card)
                x += pitch
            if counted and count:
                x = cloth.text(str(count), x, box.y_for(cloth.font_height(LABEL)), LABEL) + gap
        self.end = x

    def show(self) -> None:
        for sprite, x in zip(self.sprites, self.xs):
            if sprite != AWAY:
                self.cloth.draw(sprite, x, self.y)

    def places(self, cards: "list[int]") -> "list[int]":
        """A picture for each of these cards, from the left. In a counted hand, they share."""
        return [
            self.cards.index(card) + min(cards[:at].count(card), self.cards.count(card) - 1)
            for at, card in enumerate(cards)
        ]

    def mend(self, x: int, y: int) -> bool:
        """Draw again the cards that another covered from here, and say if there were any."""
        mended = False
        if y + self.height > self.y:
            for at in range(len(self.xs)):
                if self.sprites[at] != AWAY and abs(x - self.xs[at]) < self.width:
                    self.cloth.draw(self.sprites[at], self.xs[at], self.y)
                    mended = True
        return mended
