"""Going to sleep, and waking."""

from supervisor import ticks_ms

from handheld import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Handheld


def sleep(app: "Handheld") -> None:
    """Sleep until a key goes down. The scene then starts again, so none of its timers ran out."""
    board = app.board
    if board.waking[0] == "deep" and app.sound.muted != app.settings[settings.MUTED]:
        app.settings[settings.MUTED] = app.sound.muted  # muted at power-on, and about to restart
        app.store.save_settings()
    app.store.checkpoint()
    board.panel.light(0)
    app.sound.play(())
    app.sound.tick()
    app.lights.seated = 0
    app.lights.show(0)
    app.lights.tick()
    board.sleep()
    app.light()
    app.idle = app.buttons.down = 0
    app.fresh = False
    app.buttons.woke_at = ticks_ms()
