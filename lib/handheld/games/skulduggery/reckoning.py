"""With sums or differences, the roller counts the spirits before the tin shows them."""

from micropython import const

from engine.skulduggery import DIFFERENCES, SUMS
from handheld import buttons
from handheld.annotations import Frames
from handheld.games.skulduggery.view import View
from handheld.seating import is_top
from handheld.ui import glyphs, menu
from handheld.ui.screen import BIG
from handheld.words import Words

_PRAISE = const((659, 3, 880, 3, 1319, 8))
_COUNTS = const((0, 1, 3, 2))  # what each corner answers, so that they read in order
_HOW = const(("how", "how sums", "how differences", "how both"))
_GLANCE_FRAMES = const(16)  # a tap as soon as this was meant to hurry the dice
_FRAMES = const(52)  # to read a verdict
_FRAMES_EACH = const(30)  # and each way of making a spirit


class Reckoning:
    def __init__(self, view: View) -> None:
        self.view, self.game, self.app = view, view.game, view.stage.app
        self.words = Words("skulduggery-maths", "maths")

    def tell(self, seat: int) -> "Frames[None]":
        """Show how the dice that have just landed make their spirits."""
        view, verdict = self.view, ""
        spirits = self.game.spirits(view.faces)[:3]
        working = self._working(spirits)
        if view.table.aided("reckon") and view.table.human(seat):
            verdict = yield from self._quiz(seat, len(spirits), working)
        elif any([second for _, second in spirits]):
            verdict = view.words("spirits %d" % len(spirits))
        if verdict:
            view.draw_dice()
            view.say(verdict, working)
            yield from view.stage.wait(_FRAMES + _FRAMES_EACH * len(spirits), view.keys(seat))

    def _working(self, spirits: "list[tuple[int, int]]") -> str:
        spirit, faces = self.game.spirit(), self.view.faces
        if not spirits:
            all_three = self.game.options & SUMS and all(faces) and sum(faces) == spirit
            return self.words("not three" if all_three else "no way", spirit)
        if spirits == [(spirit, 0)]:
            return self.words("one way", spirit)
        return ", ".join(["%d%+d=%d" % (a, b, spirit) if b else str(a) for a, b in spirits])

    def _quiz(self, roller: int, count: int, working: str) -> "Frames[str]":
        """Return the praise for a right answer. A correction stays until it has been understood."""
        view, words, racing = self.view, self.words, self.app.buttons.racing
        self.app.buttons.race(False)
        right = count == (yield from self._ask(roller))
        if right:
            self.app.sound.play(_PRAISE)
        else:
            view.draw_dice()
            if view.cloth.mono:  # the working takes the label's row
                working = working.split("|")[-1] + glyphs.CURSOR
            label = {view.table.seating.corner(roller): words("seen")}
            view.write(words("look %d" % count), working, label)
            yield from view.press(roller, False)
        self.app.buttons.race(racing)
        return words("right %d" % count) if right else ""

    def _ask(self, roller: int) -> "Frames[int]":
        """Each corner is an answer, turned to face the roller. There is no timer."""
        app, view, words, spirit = self.app, self.view, self.words, self.game.spirit()
        turned = [label.turned for label in view.corners.labels]
        far = any(turned) and is_top(view.table.seating.corner(roller))
        _turn(view, [far] * 4)
        counts = _COUNTS[2:] + _COUNTS[:2] if far else _COUNTS
        answers = {corner: words("count %d" % count) for corner, count in enumerate(counts)}
        adds = self.game.options & SUMS and spirit > 1  # no two dice add up to 1
        subtracts = self.game.options & DIFFERENCES and spirit < 6  # nor are they 6 apart
        question, how = words("how many"), words(_HOW[bool(adds) + 2 * bool(subtracts)], spirit)
        above = view.layout.lane.middle(view.layout.lane.w - 24)
        if view.cloth.mono:  # one line lies under the dice, so the question goes over them
            view.write(how, "", {at: answers[at].split("|")[-1] for at in answers})
            above.say(question, BIG)
        else:
            view.say(question, how, answers)
        yield from view.stage.wait(_GLANCE_FRAMES, 0)
        app.buttons.ask()
        corner = -1
        while corner < 0 or app.gesture != buttons.TAP or app.buttons.turn:
            corner = yield from menu.tapped(app)
        above.say("")
        _turn(view, turned)
        return counts[corner]


def _turn(view: View, turned: "list[bool]") -> None:
    view.corners.wipe_labels()
    for label, way in zip(view.corners.labels, turned):
        label.turned = way
