"""Questions for one seat, whose skull is seen charging while its button is held."""

from handheld import buttons
from handheld.ui import glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames
    from handheld.games.skulduggery.view import View


def show_charge(view: "View", seat: int, keys: int) -> None:
    """Fill a seat's skull as far as any of these keys has been held."""
    pressed, most = view.stage.app.buttons, 0
    if pressed.charging() & keys:
        for place in range(8):
            if keys >> place & 1:
                most = max(most, pressed.charge(place))
    view.charge(seat, most)


def press(view: "View", seat: int, holds: bool, others: int = 0) -> "Frames[int]":
    """Wait for a seat's tap or hold, or a tap of one of these other keys, and say which it was."""
    app, keys = view.stage.app, view.keys(seat)
    others |= keys
    app.buttons.racing = False
    app.buttons.listen(keys if holds else 0)
    while True:
        yield
        show_charge(view, seat, keys)
        if buttons.TAP <= app.gesture <= buttons.HOLD and others >> app.buttons.place & 1:
            app.buttons.listen(0)
            return app.gesture


def choose(view: "View", choices: "list[tuple[int, str, str]]") -> "Frames[int]":
    """Offer each seat, verdict and note in turn. A hold takes one; a tap past the last gives -1."""
    for at, (seat, verdict, note) in enumerate(choices):
        label = view.words("other" if at + 1 < len(choices) else "keep", glyphs.SKULL)
        view.say(verdict, note, {view.table.seating.corner(seat): label})
        if (yield from press(view, seat, True)) == buttons.HOLD:
            return at
    return -1
