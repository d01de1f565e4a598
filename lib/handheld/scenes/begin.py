"""Starts a new game with `app.setup`, in place of any that was paused."""

from handheld.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld


def run(app: "Handheld") -> "Frames[str]":
    try:
        app.table = table = Table(app, bytes(app.setup))
    except ValueError:  # the last set-up has options that this version lacks
        if not app.setup[1]:
            raise
        app.setup[1] = 0
        return "options"
    app.games_started += 1
    app.store.begin(app.chosen, table.game.revision, table.setup)
    yield from ()
    return "play"
