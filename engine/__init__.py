"""The rules and the bots. Nothing here touches hardware, a clock, randomness or a file."""

import sys

from micropython import const

from engine.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A save stores a game as its position here, so new games go on the end.
GAMES = ("skulduggery", "mino", "aliens")

_PIRATES = const(16)  # from this option of Skulduggery up, engine/pirates.py has the rules


def new_game(name: str, players: int, options: int = 0, revision: int = 0) -> Game:
    """Load one game's rules, and no other's, and set it up. Revision 0 means today's rules."""
    if name == "skulduggery" and options >= _PIRATES:
        from engine.pirates import Pirates

        return Pirates(players, options, revision)
    game: Game = _module(name)["new_game"](players, options, revision)
    return game


def rules(name: str) -> "type[Game]":
    """A game's class, which declares its seats and options."""
    for value in _module(name).values():
        if isinstance(value, type) and issubclass(value, Game) and name == value.NAME:
            return value
    raise ValueError("engine/%s.py has no Game of that NAME" % name)


def _module(name: str) -> "dict[str, Any]":
    if name not in GAMES:
        raise ValueError("there is no game '%s'; there are %s" % (name, ", ".join(GAMES)))
    __import__("engine." + name)
    return sys.modules["engine." + name].__dict__
