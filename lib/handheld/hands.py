"""The first release's stage for secret hands, kept for games written on it. See docs/api.md.

The tin stays on the table. A seat's secrets show only while its owner holds their button, and
meanwhile the free buttons pick: the left ones move the cursor and the right ones choose. A board
with a d-pad is passed round instead, so there everyone holds B. A lone human holds nothing.
"""

from micropython import const

from handheld import buttons
from handheld.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.app import Frames, Handheld
    from handheld.table import Table

_B = const(2)  # its place
_STEADY_FRAMES = const(10)  # so that neither a tap nor the two-button pause shows anything
_GLANCE_FRAMES = const(12)  # a press this soon after a peek is a slow pause, and not a choice
_IDLE_FRAMES = const(1800)  # just before the screen dims


class Hands(Stage):
    """A game fills in `draw_hand` too. Its [play] words need `left`, `right`, `peek` and `peek B`.

    `viewer` is the only seat whose secrets may be on the screen, or -1. Nothing else may depend
    on a secret: neither lights, nor sounds, nor how long something takes.
    """

    def __init__(self, app: "Handheld", table: "Table") -> None:
        super().__init__(app, table)
        self.owner = self.viewer = -1
        self.key = 0  # the bit of the place whose key lets `owner` peek
        for seat in range(len(table.places)):
            if table.humans == 1 and table.human(seat):
                self.viewer = seat

    def draw_hand(self) -> None:
        """Show the secrets of `viewer`, or wipe all secrets. Called whenever `viewer` changes."""
        raise NotImplementedError

    def offer(self, seat: int) -> None:
        """From now on only this seat may peek; nobody if it is -1 or a bot.

        On a shared button, a press that has already begun may be someone else's, so it is ignored.
        """
        table = self.table
        if table.humans > 1 and seat != self.owner:
            self.owner, self.key = seat, 0
            if seat >= 0 and table.human(seat):
                passed = self.app.board.key_names
                self.key = 1 << _B if passed else table.keys(seat)
                if passed or table.place(seat) ^ 1 in table.places:
                    self.app.buttons.live = 0
            self._view(-1)

    def hint(self, key: str = "") -> str:
        """The words for `key`, given the names of the keys that move and choose; or how to peek."""
        words, names = self.words, self.app.board.key_names
        if not key:
            return words("peek B" if names else "peek", self.table.symbol(self.owner))
        if names:
            return words(key, "\x19\x1a", names[2])
        return words(key, words("left"), words("right"))

    def choose(
        self, count: int, draw: "Callable[[int], None]", cursor: int = 0, secret: bool = True
    ) -> "Frames[int]":
        """Pick one of a row of `count` things, after `offer`.

        `draw(cursor)` is called at first, and whenever the cursor or `viewer` has changed. A secret
        row works only while its owner looks, and otherwise `draw` is given -1.
        """
        app, keys = self.app, self.app.buttons
        keys.listen(0)
        drawn = viewer = -2
        glance = 0
        while True:
            shown = -1 if secret and self.viewer < 0 else cursor
            if shown != drawn or viewer != self.viewer:
                glance = _GLANCE_FRAMES if viewer == -1 else 0
                drawn, viewer = shown, self.viewer
                draw(shown)
            yield
            # While a key is held, a press counts at once: the two may be let go in either order.
            held = self.key if self.viewer >= 0 else 0
            glance -= 1 if glance else 0
            if shown < 0 or viewer != self.viewer or (held and glance):
                continue
            if app.gesture == (buttons.DOWN if held else buttons.TAP):
                keys.listen(0)
                corner = keys.place >> 1
                if corner == 2 or (corner == 1 and not app.board.key_names):
                    return cursor
                if corner != 1:  # Top left goes back, unless bottom left is busy.
                    cursor = (cursor + (1 if corner or held >> 6 else -1)) % count

    def run(self) -> "Frames[str]":
        """Watch the owner's key in every frame, whatever the game is doing."""
        app, keys, scene = self.app, self.app.buttons, super().run()
        steady = 0  # frames for which the key has been down alone
        while True:
            try:
                next(scene)
            except StopIteration as finished:
                return finished.value  # type: ignore[no-any-return]
            dozing = app.idle >= _IDLE_FRAMES
            yield
            if dozing:  # the press that brightens the screen shows nothing, however long it is
                steady = -_IDLE_FRAMES
            else:
                steady = steady + 1 if keys.live and keys.live == self.key else 0
            if steady > _STEADY_FRAMES:
                keys.live = keys.armed = keys.fresh = 0  # so it is no tap, nor half a pause
                self._view(self.owner)
            elif self.key and (dozing or not keys.down & self.key):
                self._view(-1)

    def _view(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer = seat
            self.draw_hand()
