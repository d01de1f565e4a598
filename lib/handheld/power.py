"""Watches the battery, dims the screen and sleeps when nobody is playing, and wakes again."""

from micropython import const

from handheld import settings
from handheld.annotations import Handheld

DIM_FRAMES = const(30_000 // 16)
_SLEEP_FRAMES = const(120_000 // 16)
_BREAK_SECONDS = const(600)  # asleep, with a game ready to go on at once
_LOW_BATTERY = const(10)  # percent
_BRIGHTNESS = const((100, 60, 35, 15))  # percent, by the setting
_DIMMED = const(6)


def light(app: "Handheld") -> None:
    app.board.panel.light(_BRIGHTNESS[app.settings[settings.DIMMER] & 3])


def _battery_low(app: "Handheld") -> bool:
    charge = app.board.battery()
    return charge is not None and charge <= _LOW_BATTERY


def warning(app: "Handheld") -> str:
    """The notice that is due if moves are not being saved, or the battery is low."""
    if app.store.unsaved:
        return "crowded" if app.store.crowded else "unsaved"
    return "low" if app.warned == "low" or _battery_low(app) else ""


def doze(app: "Handheld") -> None:
    """Called in every frame without a press."""
    if app.idle == DIM_FRAMES:
        app.board.panel.light(_DIMMED)
    elif app.idle >= _SLEEP_FRAMES:
        sleep(app)


def tend(app: "Handheld") -> None:
    """Called once a second."""
    board, store = app.board, app.store
    board.tend(app.table is not None or store.unsaved, len(app.game.moves) if app.game else 0)
    if store.unsaved:
        store.checkpoint(True)  # a charger may have come
    if board.gauge and board.gauge.flat() and app.name != "flat":
        app.go("flat")


def sleep(app: "Handheld") -> None:
    """Sleep until a key goes down."""
    board, store = app.board, app.store

    def keep_memory(seconds: int) -> bool:
        """Deep sleep forgets all that is not saved. A charger may come while it naps."""
        on_a_break = app.table is not None and seconds < _BREAK_SECONDS and not _battery_low(app)
        if board.waking[0] == "deep" and not on_a_break:
            app.settings[settings.MUTED] = app.sound.muted  # it may have been muted at power-on
            store.save_settings()
        store.checkpoint()
        return on_a_break or store.unsaved

    board.panel.light(0)
    app.sound.play(())
    app.lights.seated = 0
    app.lights.show(0)
    app.lights.tick()
    board.sleep(keep_memory)
    light(app)
    app.woke()
