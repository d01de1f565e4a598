"""Where everything is on Mint Tin Aliens' table."""

from handheld.annotations import Stage
from handheld.seating import is_left, is_top
from handheld.ui.corners import Corners
from handheld.ui.layout import Box
from handheld.ui.rows import cell, squeeze
from handheld.ui.screen import BIG, LABEL, PLAIN

#          rim  gap  awards  row  hand  verdict  note
_SIZES = ((2, 4, 55, 41, 22, 18, 0), (1, 2, 37, 0, 16, 10, 10), (0, 2, 24, 0, 8, 0, 0))


class Layout:
    """From the top: the `awards`; the row's `slots` and the deck; the `hand`; and words.

    On a screen that is too small for both, the awards and the row take turns: it is `shared`.
    Words that have no room on the cloth go between the corners' labels.
    """

    def __init__(self, stage: "Stage") -> None:
        screen, cloth, seating = stage.screen, stage.cloth, stage.table.seating
        self.rim, self.gap, awards, row, hand, verdict, note = _SIZES[screen.size]
        self.score_font = PLAIN if seating.corner(0) == seating.corner(1) else BIG
        die = cloth.width(cloth.find("die")) + self.gap
        self.corners = corners = Corners(stage, screen.measure("00", self.score_font) + 2, die)
        for box in corners.labels:
            box.turned = False  # the cards face one way
        self.upper, self.lower = corners.labels[0].middle(), corners.labels[3].middle()
        self.ledgers = self._ledgers(stage)

        rest = corners.felt.middle(0, awards + row + hand + verdict + note)
        self.awards = rest.cut_top(awards)
        self.shared = not row
        strip = rest.cut_top(row) if row else self.awards.middle()
        self.last = strip.cut_top(8) if screen.mono else self.upper  # the turn before this one
        self._lay_row(stage, strip)
        self.hand = rest.cut_top(hand)
        self.hand_name = self.hand.cut_left(cloth.measure(stage.words("hand"), LABEL) + self.gap)
        self.verdict = rest.cut_top(verdict) if verdict else self.upper
        self.note, self.note_font = (rest, PLAIN) if note else (self.lower, LABEL)

    def tile(self, award: int) -> Box:
        cloth = self.awards.surface
        width, height = cloth.width(cloth.find("tile")), cloth.height(cloth.find("tile"))
        return cell(self.awards, 5, width + 3 * self.gap, award).middle(width, height)

    def _lay_row(self, stage: "Stage", strip: Box) -> None:
        """The sixth slot is the deck's."""
        cloth, card = stage.cloth, stage.cloth.find("card")
        width, height = cloth.width(card), cloth.height(card)
        deck = max(cloth.width(card + 6), cloth.measure(stage.words("deck"), LABEL))
        name = cloth.font_height(LABEL)
        room = strip.cut_right(deck + 2 * self.rim + self.gap // 2)
        self.deck = room.middle(deck, name + cloth.height(card + 6))
        row = cloth.measure(stage.words("row"), LABEL) + self.gap
        self.row_name = strip.cut_left(min(row, strip.w - 5 * width))  # the cards come first
        pitch = min(strip.w // 5, width + 3 * self.gap)
        self.slots = [strip.cut_left(pitch).middle(width, height) for _ in range(5)]
        stack = self.deck.middle()
        self.deck_name = stack.cut_top(name)
        self.slots.append(stack.middle(cloth.width(card + 6)))

    def _ledgers(self, stage: "Stage") -> "list[Box]":
        """Two seats leave two corners free. Each seat's awards go in the nearest of those."""
        seating, screen, row = stage.table.seating, stage.screen, self.upper
        free = [corner for corner in range(4) if corner not in map(seating.corner, (0, 1))]
        ledgers, height = [], self.corners.plates[0].symbol.h
        for seat in (0, 1):
            own = seating.corner(seat)
            corner = next(each for each in (own ^ 1, 3 - own, own ^ 2) if each in free)
            free.remove(corner)
            band = Box(screen, row.x, 0 if is_top(corner) else screen.h - height, row.w, height)
            ledgers.append((band.cut_left if is_left(corner) else band.cut_right)(band.w // 2 - 2))
        return ledgers

    def fit_between_labels(self) -> None:
        labels = self.corners.labels
        squeeze(self.upper, labels[0], labels[1], 2 * self.gap)
        squeeze(self.lower, labels[3], labels[2], 2 * self.gap)
