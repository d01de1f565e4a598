"""Opponents, one module a game, each with `think(level, view, seat, below)`.

`think` is a generator. It yields None often, so that the screen keeps moving, and returns
its move. `level` indexes LEVELS, and `below(n)` is a fair random number under n.

A module may also have `prepare(game, levels, open_file)`, which loads what those bots will need.
Its `think` must then take the regulars' levels too, which follow on from LEVELS.
"""

from micropython import const

from engine import parts
from engine.annotations import Game, OpenFile, Sequence, Think

LEVELS = ("random", "casual", "sharp")
REGULARS = ("fizz", "wick", "nettle", "marrow", "tallow", "vesper")  # weakest first

# Levels. Each is its place in LEVELS + REGULARS.
RANDOM = const(0)
CASUAL = const(1)
SHARP = const(2)
FIZZ = const(3)  # rash
WICK = const(4)  # superstitious
NETTLE = const(5)  # goes for whoever leads
MARROW = const(6)  # a hoarder
TALLOW = const(7)  # counts the odds, with one blind spot
VESPER = const(8)  # plays as `sharp` does

# By level: who plays for a regular in a game whose bots know only LEVELS.
NEAREST = (RANDOM, CASUAL, SHARP, RANDOM, CASUAL, CASUAL, CASUAL, SHARP, SHARP)


def seated(game: "Game", levels: "Sequence[int]", open_file: "OpenFile") -> "Think":
    """Load all that bots of these levels need in this game, and return their `think`.

    The engine opens no files, so `open_file(path)` must give any table, open for binary reading.
    """
    think: Think = parts.find("engine.bots", game.NAME, "think")
    if prepare := parts.find("engine.bots", game.NAME, "prepare"):
        prepare(game, levels, open_file)
        return think
    return lambda level, view, seat, below: think(NEAREST[level], view, seat, below)
