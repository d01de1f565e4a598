"""Reads and tells records of Mino Dice."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from engine import mino as rules
from engine.mino import BID, DEAL, DICE, LEAD, PICK, Mino
from engine.notation.mino import DIE_NAMES, FACE_NAMES
from tintavern.records.reader import BaseReader
from tintavern.records.text import Line, digits, either

if TYPE_CHECKING:
    from engine.annotations import Report

_LARGEST_SCORE = 20_000  # leaves room in the rules' two bytes for eight more hands
_SPELLINGS = {"gray": "grey"}
_REASONS = {
    rules.ONLY_FLAGS: "only flags, so the first to roll",
    rules.HIGHEST_NUMBER: "the highest number",
    rules.ONLY_CHARACTER: "a character beats numbers and flags",
    rules.HIGHER_CHARACTER: "the higher character",
    rules.MERMAID_OVER_MINOTAUR: "the mermaid beats the minotaur",
}
_SENTENCES = {
    rules.REVEALED: "{who} bids {number}.",
    rules.TIED: "  A tie goes to the later roll.",
    rules.BONUS: "  A bonus of {number}, if the bid is made.",
    rules.CANCELLED: "  A flag in the trick cancels the bonus of {number}.",
}


class Reader(BaseReader[Mino]):
    RULES = Mino
    START_KEYS: ClassVar[tuple[str, ...]] = ("hand", "lead", "scores")

    def __init__(self, game: Mino) -> None:
        super().__init__(game)
        self._deals: dict[int, list[int]] = {}  # held until all are in, so any order will do

    def start(self, line: Line, settings: dict[str, str]) -> None:
        game = self.game
        hand = line.integer(settings.get("hand", "1"), "hand", 1, game.hands)
        lead = line.integer(settings.get("lead", "1"), "lead", 1, game.players) - 1
        scores = [0] * game.players
        if "scores" in settings:
            limits = -_LARGEST_SCORE, _LARGEST_SCORE
            scores = line.integers(settings["scores"], "scores", game.players, *limits)
        if hand == 1 and not any(scores):
            self.apply(LEAD + lead)  # as a move, so that the game can be written out again
        else:
            game.start_at(hand, lead, scores)
            self.story.extend(self.tell((rules.NEW_HAND, lead, hand)))

    def read(self, line: Line) -> None:
        self._open()
        line = line.tidied()
        match self.game.phase(), [_SPELLINGS.get(word, word) for word in line.words]:
            case rules.DEALING, ["deal", seat, *dice] | [seat, "deal", *dice]:
                self._deal(line, self._seat(line, seat), dice)
            case rules.BIDDING, ["bids", *bids]:
                self._bids(line, digits(bids))
            case rules.PICKING, [seat, "roll", die, face]:
                self._roll(line, self._seat(line, seat), die, face)
            case rules.PICKING, ["roll", die, face]:
                self._roll(line, self.game.turn(), die, face)
            case _:
                raise line.unexpected(self._possible())

    def finish(self, line: Line) -> None:
        self._open()
        if self._deals or self.game.phase() == rules.BIDDING:
            raise line.error(f"the record stops too soon: {self._possible()}")

    def result(self) -> dict[str, Any]:
        game = self.game
        seats = range(game.players)
        result: dict[str, Any] = {
            "scores": [game.score(seat) for seat in seats],
            "winners": self.winners(),
        }
        if game.phase() != rules.FINISHED:
            turn = game.turn() if game.phase() == rules.PICKING else game.lead()
            tricks = [game.tricks(seat) for seat in seats]
            result |= {"hand": game.hand(), "tricks": tricks, "turn": turn + 1}
        return result

    def tell(self, report: "Report") -> Iterator[str]:
        game = self.game
        what, seat, number = report
        who = f"Seat {seat + 1}"
        if what == rules.NEW_HAND:
            yield f"Hand {number} of {game.hands}. {who} leads."
        elif what == rules.DEALT and game.size(seat) == game.hand():
            dice = [DIE_NAMES[die] for die, n in enumerate(game.held(seat)) for _ in range(n)]
            yield f"{who} draws {either(dice, 'and')}."
        elif what == rules.ROLLED:
            die = (game.trick() or game.trick(last=True))[-1][1]
            yield f"{who} rolls the {DIE_NAMES[die]} die: {FACE_NAMES[number]}."
        elif what == rules.TOOK:
            yield f"  {who} takes the trick: {_REASONS[number]}."
        elif what == rules.SCORED:
            bid, tricks, _, _ = game.sheet(seat)
            yield f"  {who} bid {bid} and took {tricks}: {number:+d} makes {game.score(seat)}."
        elif what in _SENTENCES:
            yield _SENTENCES[what].format(who=who, number=number)

    def _open(self) -> None:
        """Without a `start` line, seat 1 leads."""
        if self.game.phase() == rules.OPENING:
            self.apply(LEAD)

    def _seat(self, line: Line, word: str) -> int:
        return line.integer(word, "the seat", 1, self.game.players) - 1

    def _deal(self, line: Line, seat: int, words: list[str]) -> None:
        game = self.game
        if seat in self._deals:
            raise line.unexpected(f"seat {seat + 1} has its dice already; {self._possible()}")
        dice = [line.choice(word, "a die", DIE_NAMES) for word in words]
        if len(dice) != game.hand():
            raise line.error(
                f"in hand {game.hand()} each seat draws {game.hand()}, not {len(dice)}"
            )
        self._deals[seat] = dice
        for die in dice:
            if (drawn := sum(deal.count(die) for deal in self._deals.values())) > DICE[die][0]:
                raise line.error(
                    f"this makes {drawn} {DIE_NAMES[die]} dice; the bag holds {DICE[die][0]}"
                )
        if len(self._deals) == game.players:
            for owner in range(game.players):
                for die in self._deals.pop(owner):
                    self.apply(DEAL + die)

    def _bids(self, line: Line, words: Sequence[str]) -> None:
        if len(words) != self.game.players:
            raise line.unexpected(self._possible())
        for word in words:
            self.apply(BID + line.integer(word, "a bid", 0, self.game.hand()))

    def _roll(self, line: Line, seat: int, name: str, face: str) -> None:
        game = self.game
        if seat != game.turn():
            raise line.unexpected(f"it is not seat {seat + 1}'s turn; {self._possible()}")
        die = line.choice(name, "the die", DIE_NAMES)
        if not game.held(seat)[die]:
            raise line.unexpected(f"seat {seat + 1} holds no {name} die; {self._possible()}")
        if colour := game.must_follow(seat, die):
            rule = f"seat {seat + 1} holds {DIE_NAMES[colour]} and must follow that colour"
            raise line.unexpected(f"{rule}; {self._possible()}")
        faces = [FACE_NAMES[side] for side in sorted(set(DICE[die][1]))]
        line.choice(face, f"the face of a {name} die", faces)
        self.apply(PICK + die)
        self.apply(FACE_NAMES.index(face))

    def _possible(self) -> str:
        game = self.game
        if game.phase() == rules.DEALING:
            seats = [seat + 1 for seat in range(game.players) if seat not in self._deals]
            return f"next comes 'deal SEAT{' DIE' * game.hand()}' for seat {either(seats)}"
        if game.phase() == rules.BIDDING:
            return f"next comes 'bids' with {game.players} numbers from 0 to {game.hand()}"
        dice = either(DIE_NAMES[move - PICK] for move in game.legal_moves())
        return f"next comes '{game.turn() + 1} roll DIE FACE' with {dice} as the die"
