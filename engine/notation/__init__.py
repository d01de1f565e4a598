"""Games as text records. The device prints them for a bug report; docs/records.md explains them.

A game may have a module here, of its own name, with a generator `lines(game)`. One that has
none gets the plain record, which gives each move by its number. If the game has secrets, a
generator `seen(game)` there gives as much of an unfinished record as the whole table knows.
"""

from engine import new_game, parts
from engine.annotations import Iterator, Played
from engine.game import CHANCE, NOBODY, Game


def lines(game: "Played") -> "Iterator[str]":
    """The record of any object that has NAME, players, options, revision and moves."""
    own: Iterator[str] = (parts.find("engine.notation", game.NAME, "lines") or _plain)(game)
    return own


def public(game: Game) -> "Iterator[str]":
    """The record as anyone at the table may print it: whole, unless there are secrets to keep."""
    if game.mover() == NOBODY or not game.has_secrets():
        yield from lines(game)
    else:
        yield "# The game is not over, so this leaves out what the table has not seen."
        yield from (parts.find("engine.notation", game.NAME, "seen") or header)(game)


def _plain(played: "Played") -> "Iterator[str]":
    game = fresh(played)
    yield from header(game)
    for move in played.moves:
        mover = game.mover()
        yield "chance %d" % move if mover == CHANCE else "%d move %d" % (mover + 1, move)
        game.apply(move)


def fresh(game: "Played") -> Game:
    """The same game before its first move."""
    return new_game(game.NAME, game.players, game.options, game.revision)


def header(game: Game) -> "Iterator[str]":
    """The lines that every record begins with."""
    yield "game " + game.NAME
    yield "players %d" % game.players
    if game.options:
        names = [name for bit, name in enumerate(game.OPTIONS) if game.options >> bit & 1]
        yield "options " + " ".join(names)
    if game.revision != game.REVISION:
        yield "revision %d" % game.revision
