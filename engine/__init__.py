"""The rules and the bots. Nothing here touches hardware, a clock, randomness or a file."""

from micropython import const

from engine import parts
from engine.annotations import Game

# A save stores a game as its position here, so new games go on the end.
GAMES = ("skulduggery", "mino", "aliens")

_MOST_PLAYERS = const(8)
_PIRATES = const(16)  # from this option of Skulduggery up, engine/pirates.py has the rules


def new_game(name: str, players: int, options: int = 0, revision: int = 0) -> "Game":
    """Load one game's rules, and no other's, and set it up. Revision 0 means today's rules."""
    if name not in GAMES:
        raise ValueError("there is no game '%s'; there are %s" % (name, ", ".join(GAMES)))
    if name == "skulduggery" and options >= _PIRATES:
        from engine.pirates import Pirates

        return Pirates(players, options, revision)
    make = parts.find("engine", name, "new_game")
    if not make:
        raise ImportError("engine/%s.py has no new_game" % name)
    game: Game = make(players, options, revision)
    return game


def rules(name: str) -> "type[Game]":
    """A game's class, which declares its seats and options. It is that of its smallest game."""
    for players in range(1, _MOST_PLAYERS):
        try:
            return type(new_game(name, players))
        except ValueError:
            pass
    return type(new_game(name, _MOST_PLAYERS))
