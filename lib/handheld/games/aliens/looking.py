"""Asks for moves when two people keep their hands secret on one screen.

What is offered in public never depends on a hand. That shows only in a look: see secrets.py.
"""

from micropython import const

from engine import aliens as rules
from handheld.games.aliens import phrases
from handheld.games.aliens.asking import Asking
from handheld.sound import CLICK
from handheld.ui import glyphs, menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames

_REFUSED = (196, 4, 147, 8)
_READ = const(70)  # frames


class SecretAsking(Asking):
    BACK_LABEL = "look"

    def _plays_itself(self, forced: int) -> bool:
        """Where a miss may be on purpose, a forced one must look the same."""
        return forced == rules.DRAW or (forced == rules.MISS and not self.game.options)

    def _back(self) -> "Frames[bool]":
        yield from self._look(self.game.turn(), False)
        return False

    def _advise(self, seat: int) -> "Frames[None]":
        return self._look(seat, True)

    def _claim(self, moves: "list[int]") -> "Frames[int]":
        """Offer every award, and then every way to pay for it, held or not."""
        game = self.game
        by_award: dict[int, list[int]] = {}
        for way in rules.affordable(bytearray(rules.DECK), game.left()):  # as if all were held
            by_award.setdefault(rules.payment(way)[0], []).append(way)
        options = [by_award[award][0] for award in sorted(by_award)]
        options += [rules.MISS] * bool(game.options)
        move = options[0]
        while True:
            way = move = yield from self._pick(options, move, self._offer_award)
            if move == rules.MISS:
                return move
            ways = by_award[rules.payment(move)[0]]
            payable = any([each in moves for each in ways])
            while True:
                if payable:
                    way = yield from self._pick(ways + [rules.STOP], way, self._offer_way)
                if way == rules.STOP:
                    break
                if way in moves:
                    return way
                self.view.say(self.words("cannot"), self.words("cannot %d" % payable))
                self.app.sound.play(_REFUSED)
                yield from self.view.stage.wait(_READ)
                if not payable:
                    break

    def _offer_award(self, move: int) -> "tuple[str, str, str]":
        if move == rules.MISS:
            return self._offer_claim(move)
        self.view.point_at_tile(rules.payment(move)[0])
        which = self.words("which", self.table.symbol(self.game.turn()))
        return which, phrases.reward(self.words, self.game, move), self.app.common("ok")

    def _offer_way(self, move: int) -> "tuple[str, str, str]":
        """STOP stands for going back to the awards."""
        if move == rules.STOP:
            return self.words("another"), "", self.app.common("ok")
        price, _, label = self._offer_claim(move)
        return price, self.words("ways", glyphs.LEFT + glyphs.RIGHT), label

    def _look(self, seat: int, hinted: bool) -> "Frames[None]":
        """Either person may look. The mover is also told their draws, and their best claim."""
        view, game, words, secrets = self.view, self.game, self.words, self.secrets
        if (yield from secrets.show(seat, not hinted)):
            verdict, note = words("whose", self.table.symbol(secrets.viewer)), words("to pause")
            if hinted:
                yield from super()._advise(seat)
                verdict, note = words("hinted", self._name(self.advised)), self.reason
                self.advised = -1  # the cursor is public
            elif secrets.viewer == seat and game.phase() == rules.CLAIMING:
                best = self._best(game.claims(seat) + [rules.MISS])
                verdict, note = (
                    phrases.drawn(words, game) or verdict,
                    words("best", self._name(best)),
                )
                view.draw_hand(best * (best != rules.MISS))
            labels = dict.fromkeys((menu.BACK, menu.OK), secrets.words("hide"))
            view.say(verdict, note, labels)
            while (yield from secrets.command()) not in labels:
                pass
            secrets.hide()
            self.app.sound.play(CLICK)
        view.corners.mark_turn(seat)

    def _name(self, move: int) -> str:
        if move >= rules.CLAIM:
            return phrases.payment(self.words, move)
        if move >= rules.DRAW:
            return self.words("the deck" if move == rules.DRAW else "a miss")
        return self.words("card %d" % (move - rules.TAKE))
