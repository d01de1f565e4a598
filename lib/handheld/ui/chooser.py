"""Asks a person to choose a move at the table, with the corners working as they do in a menu."""

from micropython import const

from handheld.annotations import Advice, Frames, Offer, Say, Sequence, Stage
from handheld.buttons import ANY, HOLD
from handheld.sound import CLICK
from handheld.stage import PAUSE
from handheld.ui import glyphs, menu
from handheld.words import Words

NOTHING = const(-2)  # where the cursor starts, so that tapping on chooses nothing

_WIDE = const(300)  # a screen this wide has room for a word beside each arrow
_FORCED_FRAMES = const(36)
_REFUSED = const((196, 4, 147, 8))
_PRIVATE_FRAMES = const(29_800 // 16)  # just before the screen dims


class Chooser:
    """`say(headline, note, labels)` writes on the game's table, with a label for each corner."""

    private = False  # the screen shows a secret, so presses are silent and it soon goes back
    advice: "Advice | None" = None
    answered = -1  # how many moves had been made when a press last counted

    def __init__(self, stage: "Stage", say: "Say") -> None:
        self.stage, self.app, self.table, self.say = stage, stage.app, stage.table, say
        self.prompts = Words("choosing", "choose")

    def choose(
        self, options: "Sequence[int]", offer: "Offer", first: int = NOTHING
    ) -> "Frames[int]":
        """Return one of the options, or PAUSE. The first press of an arrow goes to `first`.

        `offer(option)` draws the cursor there, and returns a headline, a note and what OK would
        do. Without that label the option is barred; or if it is the only one, it plays itself.
        `offer(NOTHING)` puts the question.
        """
        return self.browse(options, offer, first)

    def browse(
        self,
        options: "Sequence[int]",
        offer: "Offer",
        first: int,
        option: int = NOTHING,
        back: str = "",
        aside: str = "",
    ) -> "Frames[int]":
        """The same from `option`, perhaps with a label for going back, which returns PAUSE.

        If there is an `aside`, NOTHING can be chosen too: by OK there, and elsewhere by Back.
        """
        words, card, advice, self.advice = self.prompts, self.table.card, self.advice, None
        stops, lone = list(options) + [NOTHING] * bool(aside), len(options) == 1
        labels, asked, buttons = {menu.BACK: back or words("pause")}, False, self.app.buttons
        if len(stops) > 1:
            move = words("move") if self.stage.screen.w >= _WIDE else "{0}"
            labels[menu.UP], labels[menu.DOWN] = move.format(glyphs.LEFT), move.format(glyphs.RIGHT)
        option, first = options[0] if lone else option, advice[0] if advice else first
        while True:
            headline, note, label = offer(option)
            if option == NOTHING:
                note, label = note or words("begin", glyphs.LEFT, glyphs.RIGHT), aside
            elif lone and not label:
                if not card:
                    self.say(headline, note, {})
                    yield from self.stage.wait(_FORCED_FRAMES, 0)
                    return option
                label = self.app.common("ok")
            if card:
                headline, _, note = card.partition("|")
            elif advice and option in (NOTHING, advice[0]):
                _, headline, note = advice
            offered, steps_aside = labels.copy(), aside and option != NOTHING and not lone
            offered[menu.OK] = label
            if steps_aside:
                offered[menu.BACK] = aside
            self.say(headline, note, offered)
            if not asked:
                asked = True
                self.ask(0, menu.keys(menu.UP) | menu.keys(menu.DOWN))
            corner = yield from self.command()
            if corner == menu.BACK:
                return NOTHING if steps_aside else PAUSE
            if corner == menu.OK:
                if label:
                    return option
                continue
            if buttons.unread and len(stops) > 1:  # whoever moves it means the next press too
                buttons.listen(0)
            if option == NOTHING and first in options:
                option = first
            else:
                at = stops.index(option) if option in stops else -(corner == menu.DOWN)
                option = stops[(at + (1 if corner == menu.DOWN else -1)) % len(stops)]
            first = NOTHING

    def ask(self, holds: int, free: int) -> None:
        """A move's first question waits for all keys to be still, as taps may be hurrying it on.

        Whoever has answered that one may press on at once, and at the `free` places even again.
        """
        first = self.answered != len(self.table.game.moves)
        self.app.buttons.ask(holds, 0 if first else free, first)

    def command(self) -> "Frames[int]":
        """Wait for a corner, whether it is tapped or held."""
        app = self.app
        app.rest()
        while True:
            yield
            corner = menu.command(app, ANY * (app.gesture == HOLD))
            if self.private and app.idle >= _PRIVATE_FRAMES:
                return menu.BACK
            if corner >= 0:
                self.answered = len(self.table.game.moves)
                if not self.private:
                    app.sound.play(CLICK)
                return corner

    def refuse(self, option: int, headline: str, note: str) -> None:
        """Have the next choice say, at this option, why the last cannot be done."""
        self.advice = option, headline, note
        self.app.sound.play(_REFUSED)

    def advise(self, thoughts: "Frames[Advice]") -> "Frames[None]":
        """Work out a hint, which the next choice then shows and leads the cursor to."""
        self.advice = yield from thoughts
