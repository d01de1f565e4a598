"""The moment in which a roll can be shattered. The rules' order decides, never reflexes."""

from micropython import const

from engine import skulduggery as rules
from engine.game import NOBODY
from handheld import buttons, settings
from handheld.annotations import Frames
from handheld.games.skulduggery.view import View
from handheld.lights import PULSE
from handheld.seating import partner
from handheld.ui import glyphs
from handheld.ui.motion import Bar

_BEAT_FRAMES = const(75)  # 1.2 seconds: for a single, again for more, and again for company
_LAST_FRAMES = const(63)  # for earlier seats, once a later one has claimed
_THIRDS = const((3, 2, 6, 3))  # of those times, by the pace
_TICK_FRAMES = const(25)
_TICK = const((2093, 1))

# What a roll is about to do.
_PAYS = const(0)
_BUSTS = const(1)
_WINS = const(2)
_VERDICTS = const(("pays", "busts", "about to win"))


def outlook(game: rules.Skulduggery, move: int) -> "tuple[int, list[int]]":
    """What would come of this answer if everybody else passed, and who would then be on 15."""
    after = game.view(NOBODY)
    reports = after.apply(move)
    while after.phase() == rules.SHATTERING:
        reports = after.apply(rules.PASS)
    winners = [seat for seat in range(after.seats) if after.score(seat) == rules.GOAL]
    return _WINS if winners else int(rules.BUST in [report[0] for report in reports]), winners


class Window:
    """`open` are the people who may yet shatter, in the rules' order, and `claim` is who will.

    A hold of a shared button may be either person's. Both are then in `doubt`, and are named in
    turn until one holds again. Everybody else's buttons go on working meanwhile.
    """

    def __init__(self, view: View) -> None:
        game, table = view.game, view.table
        self.view, self.table, self.roller = view, table, game.turn()
        self.open = [seat for seat in game.waiting() if table.human(seat)]
        if table.card:  # it speaks to one seat, and waits to be read
            self.open = [seat for seat in self.open if seat == view.stage.reader()]
        self.doubt: list[int] = []
        self.later: list[int] = []  # than the claim. They will get a fresh chance
        self.keys = [view.keys(seat) for seat in range(game.seats)]
        self.claim, self.rolls_on = -1, False
        self.odds = ""  # the coach's, once it has been asked
        self.stake, winners = outlook(game, rules.PASS)
        # A roller shatters to keep the most that fits, and a rival to leave the least.
        shatters = sorted([(game.worth(m - rules.SHATTER), m) for m in game.legal_moves()[1:]])
        fitting = [each for each in shatters if outlook(game, each[1])[0] != _BUSTS]
        left, move = fitting[-1] if fitting and self.stake == _BUSTS else shatters[0]
        then, helped = outlook(game, move)
        key = ("if shattered", "still bust", "shatter wins")[then]
        self.note = view.words(key, table.seating.symbols(helped) or left)
        who, key = table.seating.symbols(winners or [self.roller]), _VERDICTS[self.stake]
        self.verdict = self.brief = view.words(key, who, len(winners) or game.worth())
        if winners and view.cloth.mono:  # it must share its row with whoever is waited for
            self.brief = view.words("win?", who)
        pace = view.stage.app.settings[settings.PACE] & 3
        self.untimed, self.thirds = pace == settings.UNTIMED or bool(table.card), _THIRDS[pace]
        self.beats = 1 + (game.worth() > 1 or self.stake != _PAYS) + (table.humans > 1)
        self.awaited = self._awaited(bool(fitting), game.worth())
        # Whatever they tap, a win's rivals all get a last call.
        self.recalled = self.awaited * (bool(winners) and table.humans > 1 and not self.untimed)
        self._wind(self.beats * _BEAT_FRAMES)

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
        pressed.listen(pressed.holds, early=True, all_keys=self.stake == _WINS)
        pressed.guard(buttons.ANY * view.unread)
        for seat in self.awaited:  # a tap that was meant to hurry the dice gives up no chance
            if seat != self.roller or self.stake == _BUSTS or self.table.card:
                pressed.guard(self.keys[seat])
        while self.open and (self.left or self.doubt or pressed.charging()):
            waits = self.awaited or self.doubt
            if not (waits or pressed.charging()):
                self.left -= 1
                if not self.left % _TICK_FRAMES and self.beats > 1:
                    app.sound.play(_TICK)
            timer.show(0 if waits else 256 * self.left // self.frames)
            yield
            for seat in self.open:
                view.show_charge(seat, self.keys[seat])
            if app.gesture == buttons.TAP and view.coach and view.coach.keys >> pressed.place & 1:
                self.awaited = self.open[:]  # nobody is hurried while reading
                timer.show(0)
                self.odds = yield from view.coach.odds(self.open[0])
            elif app.gesture == buttons.TAP:
                self._tapped(pressed.place)
            elif app.gesture == buttons.HOLD:
                self._held(pressed.place)
            else:
                continue
            if self.open:
                self._show()
        timer.show(0)
        view.late = pressed.holds * bool(self.open)
        self._close(0)
        pressed.listen(0)
        pressed.race(view.contested())  # for those who are late

    def _at(self, place: int, seats: "list[int]") -> "list[int]":
        return [seat for seat in seats if self.keys[seat] >> place & 1]

    def _beside_roller(self, seat: int) -> bool:
        """The roller taps all the time, so their button's taps leave a neighbour the timer."""
        shares = seat != self.roller and self.keys[seat] == self.keys[self.roller]
        return shares and self.table.human(self.roller) and not self.untimed

    def _tapped(self, place: int) -> None:
        """On a shared button a tap answers for the seat that is named there."""
        self.view.stage.app.buttons.guard(1 << place)
        if seats := self._at(place, self.doubt):
            self.doubt.remove(seats[0])
            return
        seats = self._at(place, self.open)[:1]
        if self.table.human(self.roller) and self.keys[self.roller] >> place & 1:
            self.rolls_on = True
        for seat in seats:
            self.odds = ""
            if seat in self.awaited:
                self.awaited.remove(seat)
            if not self._beside_roller(seat):
                self.view.charge(seat, 0)
                self.open.remove(seat)
        if self.awaited and (seats or self.stake):
            self.note = self.view.words("waiting", self.table.seating.symbols(self.awaited))
            self.verdict = self.brief
        elif self.rolls_on or self.stake:
            if not self.awaited:
                self.open = [s for s in self.open if s not in self.recalled] + self.recalled
            self.note = self.view.words("last call" if self.stake else "rivals")

    def _held(self, place: int) -> None:
        seats, named = self._at(place, self.open), self._at(place, self.doubt)
        if not named and len(seats + self._at(place, self.later)) > 1:
            self.doubt += seats
        elif seats:
            self.drop_claim()
            self.claim, self.odds, self.recalled = (named or seats)[0], "", []
            at = self.open.index(self.claim)
            self.later += self.open[at + 1 :]
            self._close(at)
            self.doubt = [seat for seat in self.doubt if seat in self.open]
            self.awaited = self.open[:] if self.untimed else []
            self._wind(_LAST_FRAMES)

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
        labels, holds = {}, 0
        settled = self.rolls_on or self.stake or self.claim >= 0 or self.table.card
        rolls = seating.is_person(self.roller) and not settled
        if rolls:
            labels[seating.corner(self.roller)] = view.words("roll")
        for seat in reversed(self.doubt + self.open):  # at a shared corner the first label stays
            labels[seating.corner(seat)] = self._label(seat, rolls)
            holds |= self.keys[seat]
        if view.coach and self.odds:
            view.write(view.coach.words("odds", seating.symbol(self.open[0])), self.odds, labels)
        elif self.doubt:
            view.say(view.words("who", seating.symbol(self.doubt[0])), view.words("who?"), labels)
        else:
            if view.coach:
                labels[view.coach.corner] = view.coach.words("ask")
            if self.claim >= 0:
                who = seating.symbol(self.claim), seating.symbols(self.open)
                self.note = view.words("claimed", *who)
            view.ask(self.verdict, self.note, labels)
        lit = [seat for seat in self.open if seat not in self.doubt[1:]]  # two may share a pixel
        app.lights.show(seating.lights(lit), PULSE)
        app.buttons.allow(holds)
        app.buttons.race(self.claim >= 0 or len({self.keys[seat] for seat in self.open}) > 1)
        app.rest()

    def _label(self, seat: int, rolls: bool) -> str:
        """Where two sit at one corner, it names whom a tap would answer for, and who may hold."""
        seating, roller, corner = self.table.seating, self.roller, self.table.seating.corner
        here = [other for other in self.open if corner(other) == corner(seat)]
        tappers = here if self.keys[here[0]] != self.keys[here[-1]] else [seat]
        if seat in self.doubt:
            key = "is it"
        elif rolls and corner(seat) == corner(roller) and here != [roller] and not self.untimed:
            key, tappers = "beside", [roller]
        elif (self._beside_roller(seat) or seat in self.recalled) and seat not in self.awaited:
            key = "only shatter"
        elif seat != roller or self.claim >= 0:
            key = "let go"
        else:
            key = "go on" if self.stake else "roll on"
        taps = holds = ""
        if partner(seating.place(seat)) in seating.places and seating.people > 1:
            taps, holds = seating.symbols(tappers) + " ", seating.symbols(here) + " "
        return self.view.words(key, taps, glyphs.SKULL, holds)
