"""Reads and tells records of Mint Tin Aliens."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from engine import aliens as rules
from engine.aliens import CLAIM, COSTS, DRAW, EXTRA, MISS, ROLL, STOP, TAKE, WILD, Aliens, payment
from engine.game import CHANCE
from engine.notation import aliens as notation
from engine.notation.aliens import AWARD_NAMES, CARD_NAMES
from tintavern.records.reader import BaseReader
from tintavern.records.text import Line, either

if TYPE_CHECKING:
    from engine.annotations import Report

_SENTENCES = {
    rules.STARTS: "{who} goes first.",
    rules.RESHUFFLED: "  The discards are shuffled into a new pile of {number}.",
    rules.DEAD_ROW: "  Every card in the row is dead, so the row is discarded.",
    rules.SHORT_ROW: "  No card is left to fill the row, which stays at {number}.",
    rules.NO_DRAW: "  {who} has no draw left to make.",
    rules.STOPPED: "The players agree to stop.",
}
_CARD_SENTENCES = {
    rules.DREW: "{who} draws face down: {card}.",
    rules.TOOK: "{who} takes from the row: {card}.",
    rules.TURNED: "  The row gets: {card}.",
}


def _names(counts: Sequence[int]) -> list[str]:
    """A name for each card, in alphabetical order."""
    return sorted(CARD_NAMES[card] for card, count in enumerate(counts) for _ in range(count))


class Reader(BaseReader[Aliens]):
    RULES = Aliens
    START_KEYS: ClassVar[tuple[str, ...]] = ("first",)

    def start(self, line: Line, settings: dict[str, str]) -> None:
        self._open(line.integer(settings.get("first", "1"), "first", 1, 2) - 1)

    def read(self, line: Line) -> None:
        self._open(0)
        line = line.tidied()
        seat, *words = line.words
        if not seat.isdigit():
            words = [seat, *words]
        elif line.integer(seat, "the seat", 1, 2) - 1 != self.game.turn():
            raise line.unexpected(f"it is not seat {seat}'s turn; {self._possible()}")
        match self.game.mover() == CHANCE, words:
            case True, ["cards", *cards]:
                self._cards(line, cards)
            case False, ["stop"]:
                self._move(line, STOP, "a game stops early only after the second player's turn")
            case False, _:
                self._choose(line, words)
            case _:
                raise line.unexpected(self._possible())

    def finish(self, line: Line) -> None:
        self._open(0)
        if self.game.mover() == CHANCE:
            raise line.error(f"the record stops too soon: {self._possible()}")

    def result(self) -> dict[str, Any]:
        game = self.game
        result: dict[str, Any] = {
            "scores": [game.score(0), game.score(1)],
            "dice": [game.die(0), game.die(1)],
            "meeples": [game.meeples(0), game.meeples(1)],
            "winners": self.winners(),
        }
        if game.phase() != rules.FINISHED:
            hands = [_names(game.held(0)), _names(game.held(1))]
            result |= {"turn": game.turn() + 1, "hands": hands, "row": _names(game.row())}
        return result

    def tell(self, report: "Report") -> Iterator[str]:
        game = self.game
        what, seat, number = report
        who = f"Seat {seat + 1}"
        if what == rules.DEALT and game.turn() != seat:
            yield f"{who} is dealt {either(_names(game.held(seat)), 'and')}."
        elif what == rules.CLAIMED:
            _, _, award, *cards = notation.line(seat, number).split()
            yield f"{who} claims '{award}' with {' '.join(cards)}, and has {game.score(seat)}."
        elif what == rules.MEEPLES:
            yield f"  {who} has all four awards: {'two meeples' if number == 2 else 'a meeple'}."
        elif what == rules.MISSED:
            yield f"{who} misses: the die {'drops to' if number else 'stays at'} {game.die(seat)}."
        elif what in _CARD_SENTENCES:
            yield _CARD_SENTENCES[what].format(who=who, card=CARD_NAMES[number])
        elif what in _SENTENCES:
            yield _SENTENCES[what].format(who=who, number=number)

    def _open(self, first: int) -> None:
        """A record keeps only who won the opening roll, so any faces that say so will do."""
        if self.game.phase() == rules.OPENING:
            self.apply(ROLL + 1 - first)
            self.apply(ROLL + first)

    def _cards(self, line: Line, words: list[str]) -> None:
        game = self.game
        if notation.UNSEEN in words:
            raise line.error(
                f"each {notation.UNSEEN} is a card that was still secret when this was printed;"
                " print the record again once the game is over, or fill the cards in"
            )
        for turned, word in enumerate(words):
            if game.mover() != CHANCE:
                raise line.error(f"too many cards: {turned} came off the pile, not {len(words)}")
            card = line.choice(word, "a card", CARD_NAMES)
            if card not in game.legal_moves():
                kinds = either(dict.fromkeys(_names(game.pile())))
                raise line.error(f"card {turned + 1} cannot be {word}: the pile has only {kinds}")
            self.apply(card)
        if game.mover() == CHANCE:
            raise line.error(f"too few cards: one line holds them all, and {self._owed()}")

    def _choose(self, line: Line, words: list[str]) -> None:
        game = self.game
        match game.phase(), words:
            case rules.DRAWING, ["take", name]:
                card = line.choice(name, "the card", CARD_NAMES)
                self._move(line, TAKE + card, self._why_not_take(card))
            case rules.DRAWING, ["draw"]:
                self._move(line, DRAW, "the pile and the discards are empty")
            case rules.CLAIMING, ["miss"]:
                self._move(line, MISS, "without the option may-miss, a seat that can claim must")
            case rules.CLAIMING, ["claim", award, *cards]:
                self._claim(line, line.choice(award, "the award", AWARD_NAMES), cards)
            case _:
                raise line.unexpected(self._possible())

    def _why_not_take(self, card: int) -> str:
        if not self.game.row()[card]:
            return f"the row has no {CARD_NAMES[card]}"
        if card == WILD:
            return "a face-up wild uses both draws"
        return "face-up cards come before face-down ones"

    def _claim(self, line: Line, award: int, words: list[str]) -> None:
        game = self.game
        paid = sorted(line.choice(word, "a card", CARD_NAMES) for word in words)
        for move in game.legal_moves():
            if move >= CLAIM:
                claimed, card, cards, wilds = payment(move)
                if (claimed, [card] * cards + [WILD] * wilds) == (award, paid):
                    self.apply(move)
                    return
        if game.left()[award]:
            cost = f"{COSTS[award]} {'alike' if award == EXTRA else CARD_NAMES[award]}"
            held = " ".join(_names(game.held(game.turn()))) or "nothing"
            why = f"'{AWARD_NAMES[award]}' costs {cost}, and the hand is {held}"
        else:
            why = f"no '{AWARD_NAMES[award]}' award is left"
        raise line.unexpected(f"{why}; {self._possible()}")

    def _move(self, line: Line, move: int, why_not: str) -> None:
        if move not in self.game.legal_moves():
            raise line.unexpected(f"{why_not}; {self._possible()}")
        self.apply(move)

    def _owed(self) -> str:
        game = self.game
        if game.phase() == rules.DEALING:
            return "the deal is 4 cards for the first player, 5 for the second and 5 for the row"
        if game.phase() == rules.FACE_DOWN:
            return f"seat {game.turn() + 1} is owed the card that it drew"
        return f"the row has {sum(game.row())} of its 5 cards"

    def _possible(self) -> str:
        game = self.game
        if game.mover() == CHANCE:
            return f"next comes 'cards', as {self._owed()}"
        moves = [f"'{notation.line(game.turn(), move)}'" for move in game.legal_moves()]
        return f"next comes {either(moves)}"
