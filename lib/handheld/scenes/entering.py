"""The ways into a game: a new one, a lesson, a saved one, or one with a move taken back."""

import engine
from engine.game import IllegalMove
from handheld import games
from handheld.annotations import Frames, Handheld
from handheld.seating import Seating
from handheld.table import Table
from handheld.ui.screen import LABEL

_MOVES_A_FRAME = 64


def begin(app: "Handheld") -> "Frames[str]":
    """Start a new game with `app.seating`, in place of any that was paused."""
    if app.store.longest not in (-1, app.chosen):
        return (yield from _make_way(app))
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
        return (yield from _make_way(app))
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


def _make_way(app: "Handheld") -> "Frames[str]":
    """Shorten another game that an earlier release left long. Then this scene starts again."""
    from handheld.ui import menu  # not above: what this file loads is dropped, even from a game

    store, chosen = app.store, app.chosen
    game, store.longest = store.longest, -1
    if game >= len(engine.GAMES) or not store.paused(game):
        return app.name
    menu.Page(app, ("",) * 4).body.say(app.words("story")("wait"), LABEL)  # it takes seconds
    revision, setup, moves = store.resume(game)
    counted: dict[int, int] = {}
    try:
        app.choose_game(game - chosen)
        table = Table(app, Seating(setup), revision)
        table.skip_ahead(b"")
        app.choose_game(chosen - app.chosen)
        for at, move in enumerate(moves):
            if table.game.carry_over():
                counted = table.counts.copy()
            table.apply(move)
            if not (at + 1) % _MOVES_A_FRAME:
                app.stay_awake()
                yield
    except ValueError:  # rules that this version lacks: it stays as it is
        app.choose_game(chosen - app.chosen)
        return app.name
    if len(table.game.moves) < len(moves):
        store.carry_over(table.game.carried, table.game.moves, counted)
    return app.name


def scene(app: "Handheld") -> "Frames[str]":
    return {"begin": begin, "learn": learn, "resume": resume, "undo": undo}[app.name](app)
