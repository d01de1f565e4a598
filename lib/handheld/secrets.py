"""Secret hands on a screen that everybody shares.

Choosing in public needs no secrecy, so looking at a hand is a separate act: a screen says whose
look it is, a tap shows the hand, and a tap hides it. That leaves a hand free to shield or lift the
tin. A lone person, and friends who chose the `open` aid, need none of this.

Only the screen may depend on a secret: neither lights, nor sounds, nor how long something takes.
"""

from micropython import const

from handheld import power
from handheld.sound import CLICK
from handheld.table import below
from handheld.ui import menu
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.app import Frames
    from handheld.stage import Stage

_WARNING_FRAMES = const(24)  # a tap that was meant for the screen before shows nothing


class Secrets:
    """Make one in `Stage.draw`, so that a pause or a sleep ends any look.

    `say(headline, note, labels)` writes on the game's table, with a label for each corner.
    `redraw()` shows the hand of `viewer`, or wipes every secret if that is -1.
    """

    def __init__(
        self,
        stage: "Stage",
        say: "Callable[[str, str, dict[int, str]], None]",
        redraw: "Callable[[], None]",
    ) -> None:
        self.app, self.table, self.say, self.redraw = stage.app, stage.table, say, redraw
        self.words = Words("secrets", "look")
        self.people = [seat for seat in range(self.table.game.seats) if self.table.human(seat)]
        self.kept = len(self.people) > 1 and not self.table.aided("open")
        self.viewer = self.people[0] if len(self.people) == 1 else -1

    def turn_to(self, seat: int) -> None:
        """It is this seat's move. Where no secrets are kept, a person's hand is then laid out."""
        if not self.kept and seat in self.people:
            self._view(seat)

    def look(self, seat: int) -> "Frames[None]":
        """A look that is only a look. It is offered to this seat first, but anyone may take it."""
        if (yield from self.show(seat, anyone=True)):
            whose = self.words("hand", self.table.symbol(self.viewer))
            self.say(whose, self.words("hand?"), dict.fromkeys(range(4), self.words("hide")))
            yield from self.command()
            self.hide()

    def show(self, seat: int, anyone: bool = False, headline: str = "") -> "Frames[bool]":
        """Say whose look it is, and show their hand when they tap. False if they go back.

        Follow it with `command` for each press, and end with `hide`.
        """
        app, words, people = self.app, self.words, self.people
        labels = {menu.BACK: words("pause") if headline else app.common("back")}
        if anyone:
            labels[menu.UP] = labels[menu.DOWN] = words("other")
        shows = [menu.OK]
        if not (anyone or app.board.key_names) and self.table.seating.corner(seat) != menu.BACK:
            shows.append(self.table.seating.corner(seat))  # its light is on, so it will be tried
        labels.update(dict.fromkeys(shows, words("show")))
        warning = _WARNING_FRAMES
        while self.kept:
            symbol = self.table.symbol(seat)
            self.say(headline or words("whose", symbol), words("away", symbol), labels)
            app.lights.show(1 << self.table.place(seat))
            corner = -1
            while corner not in labels or (warning and corner in shows):
                yield
                corner, warning = menu.command(app), max(0, warning - 1)
            app.sound.play(CLICK)
            if corner == menu.BACK:
                return False
            if corner in shows:
                break
            seat = people[(people.index(seat) + (1 if corner == menu.DOWN else -1)) % len(people)]
        self._view(seat)
        return True

    def command(self, settling: int = 0) -> "Frames[int]":
        """Wait in silence for a corner. A hand that is left showing gets BACK before it dims.

        OK does not count in the first `settling` frames.
        """
        app = self.app
        app.buttons.listen(0)
        while True:
            yield
            if self.kept and self.viewer >= 0 and app.idle >= power.DIM_FRAMES - 1:
                return menu.BACK
            corner, settling = menu.command(app), max(0, settling - 1)
            if corner >= 0 and not (settling and corner == menu.OK):
                return corner

    def hide(self) -> None:
        """Put the hand away, unless it is a lone person's."""
        if len(self.people) > 1:
            self._view(-1)

    def order(self, count: int) -> "list[int]":
        """The numbers below `count`, for a row to choose from in secret.

        The row begins at a random one, so the presses that reach a number say nothing about it.
        """
        first = below(count) if self.kept else 0
        return [(first + at) % count for at in range(count)]

    def _view(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer = seat
            self.redraw()
