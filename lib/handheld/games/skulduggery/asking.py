"""Asks people for their moves. There is one rule: a tap goes on, and a hold spends a skull."""

from engine import skulduggery as rules
from handheld import buttons
from handheld.annotations import Frames, Report
from handheld.games.skulduggery.view import View
from handheld.games.skulduggery.window import Window
from handheld.ui import glyphs

_BOT_FRAMES = 28


class Asking:
    def __init__(self, view: View) -> None:
        self.view, self.game, self.table, self.words = view, view.game, view.table, view.words
        self.forget()

    def forget(self) -> None:
        self.rolls_on = False  # the roller has tapped for the next roll already
        self.paying = False  # points are being paid, and the next roll is all that can follow
        self.window: Window | None = None  # while it has answers that are yet to be given

    def heed(self, reports: "list[Report]") -> None:
        """Only points that were paid in full lead straight on to the next roll."""
        if self.window:
            self.window.drop_claim()
            self.window = None
        kind, _, points = reports[0]
        self.paying = kind == rules.COLLECTED and points > 0 and self.game.phase() == rules.ROLLING
        self.rolls_on = self.rolls_on and self.paying

    def hurried(self) -> None:
        """The roller's tap may come just after the last rival's answer, and still means "roll".

        While the coin is out, that press may be a hold that is meant to banish it.
        """
        if self.paying and self.table.human(self.game.turn()) and not self.game.coin_out():
            self.rolls_on = True

    def roll(self) -> "Frames[None]":
        """Wait until the dice are to be thrown."""
        rolls_on, self.rolls_on = self.rolls_on, False
        if rolls_on:
            while self.view.stage.app.buttons.live & self.view.keys(self.game.turn()):
                yield  # that press may yet be half of a pause
        elif self.table.human(self.game.turn()):
            yield from self._ask_roller(False)
        else:
            yield from self._announce({})
            yield from self.view.stage.wait(_BOT_FRAMES)

    def answer(self, seat: int) -> "Frames[int]":
        if self.game.phase() == rules.BANISHING:
            self.rolls_on = (yield from self._ask_roller(True)) == buttons.TAP
            return rules.PASS if self.rolls_on else rules.BANISH
        if not self.window:  # one window gets everybody's answer
            self.window = Window(self.view)
            yield from self.window.run()
            self.rolls_on = self.window.rolls_on
        if seat != self.window.claim:
            return rules.PASS
        move = yield from self._which_die(seat)
        self.window = None  # if the skull is kept after all, later seats are asked afresh
        return move

    def _ask_roller(self, holds: bool) -> "Frames[int]":
        game, view, table, words = self.game, self.view, self.table, self.words
        coach, roller = view.coach, game.turn()
        labels = {table.seating.corner(roller): words("banish" if holds else "roll")}
        if coach and holds:
            labels[coach.corner] = coach.words("ask")
        last, keys, who = view.corners.turn, view.keys(roller), table.symbol(roller)
        handed_on = last != roller and table.humans > 1 and table.keys(last) == keys
        guarded = holds or handed_on or view.unread or bool(table.card)  # others need no reading
        yield from self._announce(labels)
        while True:
            others = coach.keys if coach else 0
            gesture = yield from view.press(roller, game.coin_out(), others, guarded)
            if coach and others >> view.stage.app.buttons.place & 1:
                if holds:
                    labels.pop(coach.corner, "")
                    odds = yield from coach.odds(roller)
                    view.write(coach.words("odds", who), odds, labels)
            elif holds or gesture == buttons.TAP:
                return gesture
            else:
                why = "banish?" if game.skulls(roller) else "coin is out"
                view.ask(words("turn", who), words(why), labels)

    def _announce(self, labels: "dict[int, str]") -> "Frames[None]":
        game, view, words, roller = self.game, self.view, self.words, self.game.turn()
        phase = game.phase()
        if phase <= rules.CALLING:
            note = words("calling" if phase == rules.CALLING else "opening")
        elif view.coach:
            note = yield from view.coach.chance()
        elif phase == rules.BANISHING:
            note = words("coin is out")
        else:
            note = words("need", game.needed(), game.spirit())
        view.stage.app.buttons.race(False)
        view.pass_dice()
        view.ask(words("turn", self.table.symbol(roller)), note, labels)

    def _which_die(self, seat: int) -> "Frames[int]":
        """Ask only if the dice differ in what they leave, for the roller or for a later skull."""
        game = self.game
        moves, seen = [], []
        for move in game.legal_moves()[1:]:
            after = game.view(seat)
            after.apply(move)
            left = [game.worth(move - rules.SHATTER)]
            if after.phase() == rules.SHATTERING:
                later = after.legal_moves()[1:]
                left += sorted({after.worth(other - rules.SHATTER) for other in later})
            if left not in seen:
                seen.append(left)
                moves.append(move)
        if len(moves) == 1:
            return moves[0]
        view, words, who = self.view, self.words, self.table.symbol(seat)
        for move in moves:
            face = move - rules.SHATTER
            label = words("keep" if move == moves[-1] else "other", glyphs.SKULL)
            labels = {self.table.seating.corner(seat): label}
            view.say(words("which", who, face), words("which?", game.worth(face)), labels)
            if (yield from view.press(seat, True, 0, move != moves[0])) == buttons.HOLD:
                return move
        return rules.PASS
