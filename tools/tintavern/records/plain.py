"""Reads and tells the plain record, which serves any game that has no notation of its own."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from engine import rules
from engine.game import CHANCE, Game
from tintavern.records.reader import BaseReader
from tintavern.records.text import Line, either

if TYPE_CHECKING:
    from engine.annotations import Report

_LAST_MOVE = 254
_MOST_LISTED = 12


def reader_for(name: str) -> type[BaseReader[Any]]:
    class Reader(PlainReader):
        RULES = rules(name)

    return Reader


class PlainReader(BaseReader[Game]):
    def read(self, line: Line) -> None:
        line = line.tidied()
        match line.words:
            case ["chance", word]:
                mover = CHANCE
            case [seat, "move", word]:
                mover = line.integer(seat, "the seat", 1, self.game.seats) - 1
            case _:
                raise line.unexpected(self._possible())
        move = line.integer(word, "a move", 0, _LAST_MOVE)
        if mover != self.game.mover() or move not in self.game.legal_moves():
            raise line.unexpected(self._possible())
        who = "Chance" if mover == CHANCE else f"Seat {mover + 1}"
        self.story.append(f"{who} plays {move}.")
        before = self._scores()
        self.apply(move)
        for number, (old, new) in enumerate(zip(before, self._scores(), strict=True), 1):
            if old != new:
                self.story.append(f"  Seat {number} has {new}.")

    def finish(self, line: Line) -> None:
        """Every move is written, so the record may stop anywhere."""

    def tell(self, report: "Report") -> Iterable[str]:
        """Only the game knows what its reports mean."""
        return ()

    def result(self) -> dict[str, Any]:
        result: dict[str, Any] = {"scores": self._scores(), "winners": self.winners()}
        if self.game.mover() >= 0:
            result["turn"] = self.game.mover() + 1
        return result

    def _scores(self) -> list[int]:
        return [self.game.score(seat) for seat in range(self.game.seats)]

    def _possible(self) -> str:
        mover, moves = self.game.mover(), sorted(set(self.game.legal_moves()))
        form = "chance N" if mover == CHANCE else f"{mover + 1} move N"
        if len(moves) > _MOST_LISTED:
            return f"next comes '{form}' with one of {len(moves)} moves, {moves[0]} to {moves[-1]}"
        return f"next comes '{form}' with {either(moves)} as N"
