"""Rebuilds a game by playing its moves again: after power-on, an undo or a fault."""

from engine.game import IllegalMove
from handheld.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld


def run(app: "Handheld") -> "Frames[str]":
    old = app.table
    if old and not old.saved:
        return "learn"
    if old and app.store.unsaved:
        revision, setup, moves = old.game.revision, old.setup, bytes(old.game.moves)
    else:
        revision, setup, moves = app.store.resume(app.chosen)
    return (yield from replay(app, setup, revision, moves))


def replay(app: "Handheld", setup: bytes, revision: int, moves: bytes) -> "Frames[str]":
    try:
        table = Table(app, setup, revision)
    except ValueError:  # rules that this version does not have
        app.table, app.notice = None, "unknown"
        return "notice"
    app.setup[:] = setup
    app.buttons.live = 0
    for count, move in enumerate(moves):
        try:
            table.apply(move)
        except IllegalMove:
            app.notice = "damaged"
            break
        if count & 15 == 15:
            app.idle = 0
            yield
    app.table = table
    app.store.record(table.game.moves)
    return "play"
