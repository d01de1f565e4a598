"""What the coach says about a record, for `tintavern replay --coach`."""

from collections.abc import Iterator
from typing import Any

from engine.bots import skulduggery_coach as coach
from engine.bots.skulduggery import solved
from engine.skulduggery import BANISH, BANISHING, PASS, Skulduggery
from engine.story import rewound
from tintavern.match import decide, open_file
from tintavern.records import BaseReader
from tintavern.records.skulduggery import Reader

UNSOLVED = "The coach knows only Skulduggery for one or two players with no options."


class Coaching:
    def __init__(self, game: Skulduggery, start: Skulduggery | None) -> None:
        coach.prepare(open_file)
        self._game, self._start = game, start
        self._review = decide(coach.review(game, 0, start))

    @classmethod
    def of(cls, reader: BaseReader[Any]) -> "Coaching | None":
        """None if the record is not of a solved game."""
        if isinstance(reader, Reader) and solved(reader.game):
            return cls(reader.game, reader.position)
        return None

    def lost(self) -> list[float]:
        """What each player's choices gave away. The dice can give it back to be lost again."""
        return [min(lost / coach.SURE, 1.0) for lost in self._review.lost[: self._game.players]]

    def lines(self) -> Iterator[str]:
        yield "The coach, who supposes perfect play after each choice:"
        yield from list(self._slips()) or ["  No choice cost anything."]
        for seat, lost in enumerate(self._review.lost[: self._game.players], 1):
            yield f"  Seat {seat}'s choices gave away {lost / 100:.2f} points of chance in all."
        line, luck = self._review.lines[0], self._review.luck
        yield (
            f"  Seat 1's chance went from {_percent(line[0])} to {_percent(line[-1])}."
            f" The dice {'took' if luck < 0 else 'gave'} {abs(luck) / 100:.2f} points."
        )

    def _slips(self) -> Iterator[str]:
        game, rolls = rewound(self._game, self._start), 0
        written = len(self._game.moves.rstrip(bytes([PASS])))
        for index, move in enumerate(self._game.moves):
            if (seat := game.mover()) < 0:
                rolls += game.spirit() > 0
            else:
                cost, best, chance = decide(coach.verdict(game, move))
                if cost:
                    ending = " (the record ends here, which passes)" if index >= written else ""
                    yield (
                        f"  {_moment(game, rolls)}, seat {seat + 1} {_deed(game, move)}{ending}:"
                        f" {_percent(chance - cost)}. {_advice(best)} was better:"
                        f" {_percent(chance)}."
                    )
            game.apply(move)


def _moment(game: Skulduggery, rolls: int) -> str:
    when = f"Before roll {rolls + 1}" if game.phase() == BANISHING else f"On roll {rolls}"
    return f"{when}, at {game.score(0)}-{game.score(1)}"


def _deed(game: Skulduggery, move: int) -> str:
    if game.phase() == BANISHING:
        return "left the coin out" if move == PASS else "banished the coin"
    rival = f"seat {game.turn() + 1}'s" if game.players > 1 else "the Spectre's"
    whose = "its own" if game.turn() == game.mover() else rival
    roll = " ".join(str(face) for face in game.faces() if face)
    return f"let {whose} {roll} stand" if move == PASS else f"shattered {whose} {roll}"


def _advice(move: int) -> str:
    return {PASS: "Keeping the skull", BANISH: "Banishing"}.get(move, "Shattering")


def _percent(chance: int) -> str:
    return f"{chance / 100:.2f} %"
