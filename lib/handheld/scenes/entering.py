"""The ways into a game: a new one, a lesson, a saved one, or one with a move taken back."""

from micropython import const

from engine.game import IllegalMove
from handheld import games
from handheld.seating import Seating
from handheld.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld

_MOVES_A_FRAME = const(64)


def begin(app: "Handheld") -> "Frames[str]":
    """Start a new game with `app.seating`, in place of any that was paused."""
    if app.store.longest not in (-1, app.chosen):
        from handheld.scenes.long_game import make_way

        return (yield from make_way(app))
    try:
        table = Table(app, Seating(app.seating.saved()))
    except ValueError:  # the last set-up is another build's, with seats or options that we lack
        app.seat(Seating())
        return "join"
    app.open_game(table)
    app.store.begin(app.chosen, table.game.revision, table.seating.saved())
    yield from ()
    return "play"


def learn(app: "Handheld") -> "Frames[str]":
    """A lesson is not saved, so a paused game is left as it is."""
    stage = games.stage_for(app.game_name)
    if stage.TEACHES_A_TABLE and not app.learning:
        app.seat(app.seating, learning=True)
        return "join"
    table = stage.lesson(app)
    if not table:
        return "rules"
    app.open_game(table)
    yield from ()
    return "play"


def resume(app: "Handheld") -> "Frames[str]":
    """Rebuild the game from its save: after power-on, or a fault."""
    old = app.table
    if old and not old.saved:
        return "learn"
    if old and app.store.unsaved:
        return (yield from _replay(app, old.seating, old.game.revision, bytes(old.game.moves)))
    if app.store.longest not in (-1, app.chosen):
        from handheld.scenes.long_game import make_way

        return (yield from make_way(app))
    revision, setup, moves = app.store.resume(app.chosen)
    return (yield from _replay(app, Seating(setup), revision, moves))


def undo(app: "Handheld") -> "Frames[str]":
    """Take back the last choice that a person made."""
    old = app.table
    assert old
    moves = bytes(old.game.moves[: old.undo_to])
    return (yield from _replay(app, old.seating, old.game.revision, moves))


def _replay(app: "Handheld", seating: Seating, revision: int, moves: bytes) -> "Frames[str]":
    try:
        table = Table(app, seating, revision)
    except ValueError:  # rules that this version does not have
        app.close_game()
        app.notify("unknown")
        return "notice"
    table.skip_ahead(moves)
    for at in range(len(table.game.moves), len(moves)):
        try:
            table.apply(moves[at])
        except IllegalMove:
            app.notify("damaged")
            break
        if not (at + 1) % _MOVES_A_FRAME:
            app.stay_awake()
            yield
    app.seat(Seating(seating.saved()))
    app.open_game(table)
    app.store.record(table.game.moves)
    return "play"


def scene(app: "Handheld") -> "Frames[str]":
    return {"begin": begin, "learn": learn, "resume": resume, "undo": undo}[app.name](app)
