"""The moment in which a roll can be shattered. The rules' order decides, never reflexes."""

from micropython import const

from engine import skulduggery as rules
from engine.game import NOBODY
from handheld import buttons, settings
from handheld.games.skulduggery import prompts
from handheld.lights import PULSE
from handheld.ui import glyphs
from handheld.ui.motion import Bar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames
    from handheld.games.skulduggery.view import View

_SINGLE_FRAMES = const(75)  # 1.2 seconds
_MORE_FRAMES = const(150)
_LAST_FRAMES = const(63)  # for earlier seats, once a later one has claimed
_THIRDS = const((3, 2, 6, 3))  # of those times, by the pace
_TICK_FRAMES = const(25)
_TICK = const((2093, 1))

# What a roll is about to do.
_PAYS = const(0)
_BUSTS = const(1)
_WINS = const(2)


def outlook(game: rules.Skulduggery, move: int) -> "tuple[int, list[int]]":
    """What would come of this answer if everybody else passed, and who would then be on 15."""
    after = game.view(NOBODY)
    reports = after.apply(move)
    while after.phase() == rules.SHATTERING:
        reports = after.apply(rules.PASS)
    winners = [seat for seat in range(after.seats) if after.score(seat) == rules.GOAL]
    return _WINS if winners else int(rules.BUST in [report[0] for report in reports]), winners


class Window:
    """`open` are the people who may yet shatter, in the rules' order, and `claim` is who will."""

    def __init__(self, view: "View") -> None:
        game, table = view.game, view.table
        self.view, self.table, self.roller = view, table, game.turn()
        self.open = [seat for seat in game.waiting() if table.human(seat)]
        if table.only:  # a lesson asks one seat, and waits for it
            self.open = [seat for seat in self.open if seat == table.pupil]
        self.keys = [view.keys(seat) for seat in range(game.seats)]
        self.claim, self.rolls_on = -1, False
        self.odds = ""  # the coach's, once it has been asked
        self.stake, winners = outlook(game, rules.PASS)
        # A roller shatters to keep the most that fits, and a rival to leave the least.
        shatters = sorted([(game.worth(m - rules.SHATTER), m) for m in game.legal_moves()[1:]])
        fitting = [each for each in shatters if outlook(game, each[1])[0] != _BUSTS]
        left, move = fitting[-1] if fitting and self.stake == _BUSTS else shatters[0]
        then = outlook(game, move)[0]
        self.note = view.words(("if shattered", "still bust", "shatter wins")[then], left)
        who = table.seating.symbols(winners[:3] or [self.roller])
        self.verdict = view.words(("pays", "busts", "about to win")[self.stake], who, game.worth())
        pace = view.stage.app.settings[settings.PACE] & 3
        self.untimed, self.thirds = pace == settings.UNTIMED or table.only > 0, _THIRDS[pace]
        self.small = game.worth() == 1 and self.stake == _PAYS
        self.awaited = self._awaited(bool(fitting), game.worth())
        self._wind(_SINGLE_FRAMES if self.small else _MORE_FRAMES)

    def _awaited(self, escapable: bool, points: int) -> "list[int]":
        """The seats whose answer no timer can stand in for."""
        if self.untimed or (self.table.humans == 1 and (points > 1 or self.stake == _WINS)):
            return self.open[:]
        if self.stake == _WINS:
            return [seat for seat in self.open if seat != self.roller]
        escapes = self.stake == _BUSTS and escapable and self.roller in self.open
        return [self.roller] if escapes else []

    def _wind(self, frames: int) -> None:
        self.left = self.frames = frames * self.thirds // 3

    def run(self) -> "Frames[None]":
        view, app = self.view, self.view.stage.app
        pressed, timer = app.buttons, Bar(view.layout.timer)
        if self.open:
            self._show()
        pressed.listen(pressed.holds, early=True)
        while self.open and (self.left or pressed.charging()):
            if not (self.awaited or pressed.charging()):
                self.left -= 1
                if not self.left % _TICK_FRAMES and not (self.small and self.table.humans == 1):
                    app.sound.play(_TICK)
            timer.show(0 if self.awaited else 256 * self.left // self.frames)
            yield
            for seat in self.open:
                prompts.show_charge(view, seat, self.keys[seat])
            if app.gesture == buttons.TAP and view.coach and view.coach.keys >> pressed.place & 1:
                self.awaited = self.open[:]  # nobody is hurried while reading
                timer.show(0)
                self.odds = yield from view.coach.odds(self.open[0])
                self._show()
            elif app.gesture == buttons.TAP:
                self._tapped(pressed.place)
            elif app.gesture == buttons.HOLD:
                timer.show(0)
                yield from self._held(pressed.place)
        timer.show(0)
        self._close(0)
        pressed.listen(0)
        pressed.live = 0  # fingers that are still down are no pause

    def _at(self, place: int) -> "list[int]":
        return [seat for seat in self.open if self.keys[seat] >> place & 1]

    def _tapped(self, place: int) -> None:
        """On a shared button a tap answers for one seat at a time."""
        seats = self._at(place)[:1]
        if self.table.human(self.roller) and self.keys[self.roller] >> place & 1:
            self.rolls_on = self.rolls_on or not seats or seats[0] == self.roller
        if self.rolls_on and self.claim < 0:
            self.note = self.view.words("rivals")
        for seat in seats:
            self.view.charge(seat, 0)
            self.open.remove(seat)
            self.odds = ""
            if seat in self.awaited:
                self.awaited.remove(seat)
        if self.open:
            self._show()

    def _held(self, place: int) -> "Frames[None]":
        view, seats, pressed = self.view, self._at(place), self.view.stage.app.buttons
        choice = 0
        if len(seats) > 1:  # two people share this button. Other fingers keep their holds
            fresh, racing, note = pressed.fresh, pressed.racing, view.words("who?")
            choices = [(seat, view.words("who", self.table.symbol(seat)), note) for seat in seats]
            choice = yield from prompts.choose(view, choices)
            pressed.listen(0, early=True)
            pressed.fresh, pressed.racing = fresh & pressed.live, racing
        if seats and choice >= 0:
            self.drop_claim()
            self.claim, self.odds = seats[choice], ""
            self._close(self.open.index(self.claim))  # later seats will get a fresh chance
            self.open = [seat for seat in self.open if seat not in seats]
            self.awaited = self.open[:] if self.untimed else []
            self.note = view.words("claimed", self.table.symbol(self.claim))
            self._wind(_LAST_FRAMES)
        if self.open:
            self._show()

    def drop_claim(self) -> None:
        """An earlier seat has got in first, so the skull that was ready stops glowing."""
        if self.claim >= 0:
            self.view.charge(self.claim, 0)

    def _close(self, first: int) -> None:
        """Stop asking the open seats from this one on."""
        for seat in self.open[first:]:
            self.view.charge(seat, 256 if seat == self.claim else 0)
        del self.open[first:]

    def _show(self) -> None:
        view, seating, app = self.view, self.table.seating, self.view.stage.app
        onward, claimed = "go on" if self.stake else "roll on", self.claim >= 0
        labels, holds, only = {}, 0, self.table.only
        if seating.is_person(self.roller) and not (self.rolls_on or self.stake or claimed or only):
            labels[seating.corner(self.roller)] = view.words("roll")
        for seat in reversed(self.open):  # at a shared corner, the earlier seat's label stays
            offer = onward if seat == self.roller else "let go"
            label = view.words("first" if claimed else offer, glyphs.SKULL)
            if only:
                label = view.words("roll" if only == buttons.TAP else "only shatter")
            labels[seating.corner(seat)] = label
            holds |= self.keys[seat] * (only != buttons.TAP)
        if view.coach and self.odds:
            view.show_card(
                view.coach.words("odds", seating.symbol(self.open[0])), self.odds, labels
            )
        else:
            if view.coach:
                labels[view.coach.corner] = view.coach.words("ask")
            view.ask(self.verdict, self.note, labels)
        app.lights.show(seating.lights(self.open), PULSE)
        app.buttons.holds = holds
        app.buttons.racing = self.claim >= 0 or len({self.keys[seat] for seat in self.open}) > 1
