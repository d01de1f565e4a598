"""Draws Mint Tin Aliens' table. What it shows catches up with the game as the reports are told."""

from micropython import const

from engine import aliens as rules
from handheld.games.aliens import phrases
from handheld.games.aliens.hand import Hand
from handheld.games.aliens.layout import Layout
from handheld.secrets import Secrets
from handheld.ui import glyphs
from handheld.ui.layout import CENTRE, LEFT, RIGHT
from handheld.ui.screen import GOLD, GOLDEN, GROUND, LABEL, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.stage import Stage
    from handheld.ui.layout import Box

DECK = const(5)  # the slot after the row's
EMPTY = const(-1)  # in a slot

_STACK = const(6)  # the deck's picture follows the cards and their back
_BARRED = const(7)  # and then each picture comes again, as one that cannot be taken


class View:
    def __init__(self, stage: "Stage", game: rules.Aliens, before: "list[int]") -> None:
        """The row's cards keep the slots that they had `before` a pause."""
        self.stage, self.game, self.table, self.words = stage, game, stage.table, stage.words
        self.cloth = cloth = stage.cloth
        self.layout = layout = Layout(stage)
        self.corners = layout.corners
        self.card, self.picked, self.die = map(cloth.find, ("card", "picked", "die"))
        rest = [card for card, count in enumerate(game.row()) for _ in range(count)]
        self.row = row = [EMPTY] * DECK + [_STACK]  # what lies in each slot
        for slot, card in enumerate(before):
            if card in rest:
                rest.remove(card)
                row[slot] = card
        for card in rest:
            row[row.index(EMPTY)] = card
        self.left = game.left()
        self.scores = [game.score(seat) for seat in (0, 1)]
        self.meeples = [game.meeples(seat) for seat in (0, 1)]
        self.turn = game.turn()
        self.labels: dict[int, str] | None = None
        self.slot = DECK  # a person's latest choice, as the row may hold several alike
        self.tile = -1  # the award that has the cursor
        self.hand = Hand(stage, game, layout)
        self.secrets = Secrets(stage, self.say, self.draw_hand)
        if self.table.human(self.turn) and not self.secrets.kept:
            self.secrets.viewer = self.turn
        self.claiming = game.phase() in (rules.OPENING, rules.CLAIMING)
        self.last_turn = phrases.last_turn(game)
        for seat in (0, 1):
            self.draw_score(seat)
            self.draw_die(seat, game.die(seat))
            self.draw_ledger(seat)
        self.corners.mark_turn(self.turn)
        self._draw_middle()
        self.draw_hand()

    # Words.

    def say(self, verdict: str, note: str = "", labels: "dict[int, str] | None" = None) -> None:
        """A verdict, a line under it, and what the buttons do, by corner."""
        layout, labels = self.layout, labels or {}
        if labels != self.labels:
            old, self.labels = self.labels, labels
            layout.lower.say("")
            same_top = old is not None and all([old.get(at) == labels.get(at) for at in (0, 1)])
            if not same_top:
                layout.upper.fill()
            self.corners.offer(labels)
            layout.fit_between_labels()
            if not same_top and layout.last is layout.upper:
                self.draw_last_turn()
        layout.verdict.say(verdict)
        layout.note.say(note, layout.note_font)

    def _line(
        self, box: "Box", start: str, rest: "Sequence[int | str]", align: int = CENTRE
    ) -> bool:
        """Words and sprites side by side on the wood, if they fit."""
        screen, cloth, gap = self.stage.screen, self.cloth, self.layout.gap // 4
        items: list[int | str] = [start + " "]
        items += rest
        widths = [
            gap + (screen.measure(item, LABEL) if isinstance(item, str) else cloth.width(item))
            for item in items
        ]
        spare = box.w - sum(widths)
        if spare >= 0:
            box = box.middle()
            box.surface = screen
            box.fill()
            box.cut_left(spare * align // 2)
            for item, width in zip(items, widths):
                cell = box.cut_left(width)
                if isinstance(item, str):
                    cell.say(item, LABEL)
                else:
                    cell.put(item, cloth)
        return spare >= 0

    def wipe_last_turn(self) -> None:
        """On mono it would come between the two lines of a lesson's card."""
        if not (self.claiming or self.layout.last is self.layout.upper):
            self.layout.last.fill()

    def draw_last_turn(self) -> None:
        """What the other seat drew and what came of it; or in the first turn, how to pause."""
        words, box, token = self.words, self.layout.last, self.cloth.find("token")
        if self.claiming and box is not self.layout.upper:
            return
        if not self.last_turn:
            box.middle().say(words("to pause") * self.secrets.kept, LABEL)
            return
        who, end = self.table.symbol(1 - self.turn), self.last_turn[-1]
        cards: list[int | str] = [token + move - rules.TAKE for move in self.last_turn[:-1]]
        outcome: list[int | str] = [words("last miss")]
        if end != rules.MISS:
            award, card, count, wilds = rules.payment(end)
            outcome = [words("last paid") + " "]
            outcome += [token + card] * count + [token + rules.WILD] * wilds
            outcome.append(" +%d" % rules.worth(award))
        for start, ending in (
            (words("last turn", who), outcome),
            (words("last took", who), outcome),
            (words("last took", who), outcome[-1:]),
            (who, outcome[-1:]),
        ):
            if self._line(box, start, cards + ending):
                return

    # The seats.

    def draw_score(self, seat: int) -> None:
        self.corners.plates[seat].score.say(str(self.scores[seat]), self.layout.score_font)

    def draw_die(self, seat: int, face: int) -> None:
        self.corners.plates[seat].icon.put(self.die + face, self.cloth)

    def draw_ledger(self, seat: int) -> None:
        """The race for meeples: which of the four awards the seat holds, and then its prize."""
        box, won, medal = (
            self.layout.ledgers[seat],
            self.game.awards(seat),
            self.cloth.find("medal"),
        )
        prizes = [self.cloth.find("meeple")] * self.meeples[seat] or [
            medal + award + rules.EXTRA * bool(won[award]) for award in range(rules.EXTRA)
        ]
        who, align = self.table.symbol(seat), LEFT if box.x < box.w else RIGHT
        if not self._line(box, self.words("won", who), prizes, align):
            self._line(box, who + ":", prizes, align)

    def draw_hand(self, paying: int = 0) -> None:
        """The cards of whoever is looking, or else of the seat whose turn it is."""
        viewer = self.secrets.viewer
        seat = viewer if self.secrets.kept and viewer >= 0 else self.turn
        self.hand.arrange(seat, seat == viewer, paying)
        self.hand.show()

    # The middle.

    def show_phase(self) -> None:
        self.show_awards(self.game.phase() == rules.CLAIMING)

    def show_awards(self, claiming: bool) -> None:
        """Where there is room for only one, this brings out the awards, or else the row."""
        changed, self.claiming = claiming != self.claiming, claiming
        if changed and self.layout.shared:
            self.layout.shared.fill()
            self._draw_middle()

    def _draw_middle(self) -> None:
        layout = self.layout
        if self.claiming or not layout.shared:
            for award in range(len(layout.tiles)):
                self.draw_tile(award)
        if not (self.claiming and layout.shared):
            layout.row_name.middle().say(self.words("row"), LABEL, LEFT)
            layout.deck_name.middle().say(self.words("deck"), LABEL)
            self.draw_row()
            if layout.last is not layout.upper:
                self.draw_last_turn()

    def draw_tile(self, award: int) -> None:
        tile, screen, left = self.layout.tiles[award], self.stage.screen, self.left[award]
        tile.box.put(self.cloth.find("tile") + award)
        if award == rules.EXTRA:
            tile.cost.middle().say(self.words("pair"), LABEL)
        tile.pays.said = ""
        self._draw_pays(award)
        count, word = (str(left), self.words("left")) if left else ("", self.words("gone"))
        gap = bool(left) * self.layout.gap // 2  # a space is too wide
        line = tile.left.middle(screen.measure(count + word, LABEL) + gap)
        screen.text(word, screen.text(count, line.x, line.y, LABEL) + gap, line.y, LABEL)

    def _draw_pays(self, award: int) -> None:
        text = "+%d" % rules.worth(award) if self.left[award] else glyphs.CROSS
        font = PLAIN
        if award == self.tile:
            text, font = glyphs.RIGHT + text + glyphs.LEFT + "|" + text, GOLDEN
        self.layout.tiles[award].pays.say(text, font)

    def lay(self, slot: int, card: int) -> None:
        """Put a card in the row, or empty its slot."""
        self.row[slot], box = card, self.layout.slots[slot]
        if card == EMPTY:
            box.fill()
        else:
            box.put(self.card + card)

    def draw_row(self, cursor: int = -1, legal: "Sequence[int]" = ()) -> None:
        """With a person's `legal` moves, any card that they cannot take is barred."""
        layout = self.layout
        if self.claiming and layout.shared:
            return
        for slot, card in enumerate(self.row):
            box, picked = layout.slots[slot], slot == cursor
            if picked or slot == self.slot:
                self._outline(layout.deck if slot == DECK else box, GOLD if picked else GROUND)
            if card != EMPTY:
                if legal and self.move(slot) not in legal:
                    card += _BARRED
                box.put((self.picked if picked else self.card) + card)
        if cursor >= 0:
            self.slot = cursor

    def move(self, slot: int) -> int:
        return rules.DRAW if slot == DECK else rules.TAKE + self.row[slot]

    def point_at_tile(self, award: int) -> None:
        old, self.tile = self.tile, award
        for at, ink in (old, GROUND), (award, GOLD):
            if at >= 0 and old != award:
                self._outline(self.layout.tiles[at].box, ink)
                self._draw_pays(at)

    def _outline(self, box: "Box", ink: int) -> None:
        rim, fill = self.layout.rim, self.cloth.fill
        for y in box.y - rim, box.y + box.h:
            fill(box.x, y, box.w, rim, ink)
        for x in box.x - rim, box.x + box.w:
            fill(x, box.y, rim, box.h, ink)

    def mend(self, x: int, y: int, width: int, height: int) -> bool:
        """Draw again the cards that lie in this rectangle, and say if there were any."""
        mended = self.hand.mend(x, y, width, height)
        if not (self.claiming and self.layout.shared):
            for slot in range(DECK + 1):
                box = self.layout.slots[slot]
                if self.row[slot] != EMPTY and -width < x - box.x < box.w and y < box.y + box.h:
                    self.cloth.draw(self.card + self.row[slot], box.x, box.y)
                    mended = True
        return mended
