"""Secret hands on a screen that everybody shares.

Choosing in public needs no secrecy, so looking at a hand is a separate act: a screen says whose
look it is, a hold shows the hand, and a tap hides it. That leaves a hand free to shield or lift the
tin. A lone person, and friends who chose the `open` aid, need none of this.

Only the screen may depend on a secret: neither lights, nor sounds, nor how long something takes.
"""

from handheld.annotations import Advice, Callable, Frames, Offer, Say, Sequence, Stage
from handheld.buttons import ANY, HOLD, TURN
from handheld.stage import PAUSE
from handheld.table import below
from handheld.ui import menu
from handheld.ui.chooser import NOTHING, Chooser
from handheld.words import Words


class Secrets(Chooser):
    """A chooser for a game with hands. Make one in `Stage.draw`, so that a pause ends any look.

    `redraw()` shows the hand of `viewer`, or wipes every secret if that is -1. `describe()` may
    give a headline and a note to go with the hand.
    """

    def __init__(
        self,
        stage: "Stage",
        say: "Say",
        redraw: "Callable[[], None]",
        describe: "Callable[[], tuple[str, str] | None] | None" = None,
    ) -> None:
        super().__init__(stage, say)
        self.redraw, self.describe, self.words = redraw, describe, Words("choosing", "look")
        self.people = [seat for seat in range(self.table.game.seats) if self.table.human(seat)]
        self.kept = self.table.keeps_secrets()
        self.viewer = self.people[0] if len(self.people) == 1 else -1

    def choose(
        self, options: "Sequence[int]", offer: "Offer", first: int = NOTHING
    ) -> "Frames[int]":
        """Choose while everyone watches, and may look at their own hand in between.

        While secrets are `kept`, the options, the offers and `first` must not depend on one.
        """
        seat, look = self.table.game.mover(), self.words("look") * self.kept
        self.turn_to(seat)
        while True:
            option = yield from self.browse(options, offer, first, NOTHING, "", look)
            if option != NOTHING:
                return option
            yield from self.look(seat)

    def choose_unseen(
        self, options: "Sequence[int]", offer: "Offer", headline: str
    ) -> "Frames[int]":
        """Choose with the hand showing, while the others look away. See `order`."""
        back = self.words("hide") * self.kept
        while (yield from self.show(self.table.game.mover(), False, headline)):
            option = yield from self.browse(options, offer, NOTHING, NOTHING, back)
            self.hide()
            if option != PAUSE or not self.kept:
                return option
        return PAUSE

    def advise(self, thoughts: "Frames[Advice]") -> "Frames[None]":
        """Where secrets are kept, a hint is one too: it needs a look, and moves no cursor."""
        if (yield from self.show(self.table.game.mover())):
            yield from super().advise(thoughts)
            if self.kept and self.advice:
                (_, headline, note), self.advice = self.advice, None
                yield from self._read(headline, note)

    def turn_to(self, seat: int) -> None:
        """It is this seat's move. Where no secrets are kept, a person's hand is then laid out."""
        if not self.kept and seat in self.people:
            self._view(seat)

    def look(self, seat: int) -> "Frames[None]":
        """A look that is only a look. It is offered to this seat first, but anyone may take it."""
        if (yield from self.show(seat, anyone=True)):
            plain = self.words("hand", self.table.symbol(self.viewer)), self.words("hand?")
            headline, note = (self.describe and self.describe()) or plain
            yield from self._read(headline, note)
        self.app.lights.show(1 << self.table.place(seat))

    def show(self, seat: int, anyone: bool = False, headline: str = "") -> "Frames[bool]":
        """Say whose look it is, and show their hand when they hold. False if they go back.

        They hold OK or their own button, which is lit. No other hold does anything.
        """
        app, words, people, table = self.app, self.words, self.people, self.table
        back = self.prompts("pause") if headline else app.common("back")
        labels = {menu.UP: words("other") * anyone, menu.BACK: back, menu.OK: words("show")}
        if self.kept:
            self.redraw()
            self.ask(ANY, menu.keys(menu.UP))
        while self.kept:
            symbol = table.symbol(seat)
            self.say(headline or words("whose", symbol), words("away", symbol), labels)
            app.lights.show(1 << table.place(seat))
            corner = yield from self.command()
            if app.gesture == HOLD:
                if corner == menu.OK or (
                    corner == table.seating.corner(seat) and not app.board.key_names
                ):
                    break
            elif corner == menu.BACK:
                return False
            elif anyone and (corner == menu.UP or app.gesture == TURN):
                seat = people[(people.index(seat) + 1) % len(people)]
                app.buttons.listen(ANY)  # a hold that has begun was for the last name
        app.buttons.allow(0)
        self._view(seat)
        return True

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

    def _read(self, headline: str, note: str) -> "Frames[None]":
        """Leave words beside the hand, until any tap hides it."""
        self.say(headline, note, dict.fromkeys((menu.BACK, menu.OK), self.words("hide")))
        self.app.buttons.listen(0)
        yield from self.command()
        self.hide()

    def _view(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer, self.private = seat, self.kept and seat >= 0
            self.redraw()
