"""Pig's bots: `random` tosses a coin, `casual` banks at 10 and `sharp` at 20."""

from engine import bots, pig
from engine.annotations import Below, Generator

_ENOUGH = {bots.CASUAL: 10, bots.SHARP: 20}


def think(level: int, view: pig.Pig, seat: int, below: "Below") -> "Generator[None, None, int]":
    yield  # a bot that searches must yield every few milliseconds, or the buttons wait for it
    if level == bots.RANDOM:
        moves = view.legal_moves()
        return moves[below(len(moves))]
    return pig.BANK if view.pot() >= _ENOUGH[level] else pig.ROLL
