"""Shows what a move reported: cause before effect, and each for long enough to read."""

from micropython import const

from engine import aliens as rules
from handheld.games.aliens import animations, phrases
from handheld.games.aliens.view import DECK, EMPTY
from handheld.lights import VICTORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Report
    from handheld.app import Frames
    from handheld.games.aliens.view import View

# How long things stay, in frames.
_BEAT = const(16)  # after a card lands
_GLANCE = const(48)
_READ = const(85)
_SAVOUR = const(130)

_UP = const((523, 4, 659, 4, 784, 8))
_DOWN = const((784, 4, 659, 4, 523, 8))
_AWARD = const((659, 3, 784, 3, 1047, 3, 1319, 8))
_MISS = const((311, 8, 294, 8, 233, 16))
_SAUCER = const((880, 4, 1175, 4, 988, 4, 1319, 4, 1109, 4, 1480, 4, 1760, 16))
_RULES = {
    rules.RESHUFFLED: "reshuffled",
    rules.DEAD_ROW: "dead row",
    rules.SHORT_ROW: "short row",
    rules.NO_DRAW: "no draw",
    rules.STOPPED: "stopped",
}


class Telling:
    def __init__(self, view: "View") -> None:
        self.view, self.game, self.table, self.words = view, view.game, view.table, view.words
        self.stage, self.app = view.stage, view.stage.app

    def tell(self, reports: "list[Report]") -> "Frames[None]":
        dealt = -1
        for kind, seat, value in reports:
            yield  # here and below, so that no press waits long for the drawing
            if kind in (rules.ROLLED, rules.TIED, rules.STARTS):
                yield from self._open(kind, seat, value)
            elif kind == rules.DEALT:
                if seat != dealt:  # a whole hand is dealt at its first card
                    dealt = seat
                    yield from self._deal(seat, [r[2] for r in reports if r[:2] == (kind, seat)])
            elif kind in (rules.DREW, rules.TOOK):
                self.view.show_awards(False)
                yield from self._draw(kind, seat, value)
            elif kind == rules.TURNED:
                self.view.show_awards(False)
                yield from animations.to_row(self.view, self.view.row.index(EMPTY), value)
            elif kind == rules.CLAIMED:
                yield from self._claim(seat, value)
            elif kind in (rules.MEEPLES, rules.MISSED):
                yield from self._count(kind, seat, value)
            elif kind == rules.NEW_TURN:
                yield from self._turn_to(seat)
            else:
                yield from self._rule(kind)

    def announce(self, seat: int) -> "Frames[None]":
        """No key hurries the start of a bot's turn, so there is time to pause and undo a claim."""
        if self.game.draws() == 2:
            self.view.say(self.words("turn", self.table.symbol(seat)))
            yield from self.stage.wait(_GLANCE - 12, 0)

    def _hold(
        self, verdict: str, note: str, tune: "tuple[int, ...]", frames: int
    ) -> "Frames[None]":
        self.view.say(verdict, note)
        self.app.sound.play(tune)
        return self.stage.wait(frames)

    def _turn_to(self, seat: int) -> "Frames[None]":
        view = self.view
        view.turn, view.last_turn = seat, phrases.last_turn(self.game)
        view.secrets.turn_to(seat)
        view.corners.mark_turn(seat)
        view.draw_hand()
        yield
        view.draw_last_turn()
        if EMPTY in view.row:  # one thing at a time: the row is about to be filled
            yield from self.stage.wait(_BEAT, 0)

    def _open(self, kind: int, seat: int, face: int) -> "Frames[None]":
        view, words, symbol = self.view, self.words, self.table.symbol
        view.corners.mark_turn(seat)
        if kind == rules.ROLLED:
            view.say(words("rolls", symbol(seat)), words("rolls?"))
            yield from animations.roll(view, seat, face)
            yield from self._hold(words("rolled", symbol(seat), face), words("rolls?"), (), _GLANCE)
        elif kind == rules.TIED:
            yield from self._hold(words("tie"), words("tie?"), _DOWN, _READ)
        else:
            yield from self._hold(words("starts", symbol(seat)), words("starts?"), _UP, _READ)
            for each in (0, 1):
                view.draw_die(each, self.game.die(each))

    def _deal(self, seat: int, cards: "list[int]") -> "Frames[None]":
        view = self.view
        view.show_awards(False)
        view.secrets.turn_to(seat)
        journey = animations.to_hand(view, DECK, seat, cards)
        view.say(self.words("dealing", self.table.symbol(seat), len(cards)))
        yield from journey
        yield from self.stage.wait(_BEAT, 0)

    def _draw(self, kind: int, seat: int, card: int) -> "Frames[None]":
        view, words, who = self.view, self.words, self.table.symbol(seat)
        slot, verdict, note = DECK, words("draws", who), ""
        if kind == rules.TOOK:
            slot = view.slot if view.row[view.slot] == card else view.row.index(card)
            verdict = words("takes", who, words("card %d" % card))
            note = words("both") if card == rules.WILD else ""
            view.lay(slot, EMPTY)
        view.say("")  # or a second draw that is like the first would pass unnoticed
        yield
        journey = animations.to_hand(view, slot, seat, [card])
        view.say(verdict, note)
        yield from journey
        if view.hand.counted:  # the card has passed over the figures
            view.draw_hand()
        if kind == rules.DREW and seat == view.secrets.viewer:
            view.say(phrases.drawn(words, self.game))
            yield from self.stage.wait(_GLANCE)
        else:
            yield from self.stage.wait(_BEAT, 0)

    def _claim(self, seat: int, move: int) -> "Frames[None]":
        view, words, who = self.view, self.words, self.table.symbol(seat)
        award, price = rules.payment(move)[0], phrases.payment(words, move)
        view.show_awards(True)
        yield
        view.point_at_tile(award)
        view.draw_hand(move)
        yield
        journey = animations.pay(view, seat, move)
        view.say(words("pays", who, price))
        yield from self.stage.wait(0 if seat == view.secrets.viewer else _GLANCE)
        yield from journey
        view.left[award] -= 1
        view.draw_tile(award)
        view.scores[seat] += rules.worth(award)
        view.draw_score(seat)
        yield
        view.draw_ledger(seat)
        view.draw_hand()
        yield
        verdict = words("claims", who, rules.worth(award), words("award %d" % award))
        yield from self._hold(verdict, words("claims?", price), _AWARD, _READ - 15)
        view.point_at_tile(-1)

    def _count(self, kind: int, seat: int, value: int) -> "Frames[None]":
        """Meeples add to a score, and a miss takes from it."""
        view, words, who = self.view, self.words, self.table.symbol(seat)
        if kind == rules.MEEPLES:
            self.app.lights.show(1 << self.table.place(seat), VICTORY)
            view.meeples[seat] = value
            view.draw_ledger(seat)
            texts = words("meeples %d" % value, who), words("meeples %d?" % value)
        else:
            view.show_awards(True)
            yield
            yield from self._hold(words("misses", who), words("misses?"), _MISS, _READ - 15)
            view.draw_die(seat, self.game.die(seat))
            texts = words("misses", who), words("lost %d" % value)
        view.scores[seat] = self.game.score(seat)
        view.draw_score(seat)
        if kind == rules.MEEPLES:
            yield from self._hold(texts[0], texts[1], _SAUCER, _SAVOUR)
        else:
            yield from self._hold(texts[0], texts[1], (), _GLANCE + 10)

    def _rule(self, kind: int) -> "Frames[None]":
        """Name a rule as it comes into play."""
        view, key = self.view, _RULES[kind]
        view.show_awards(False)
        frames = _GLANCE if kind == rules.RESHUFFLED else _SAVOUR
        yield from self._hold(self.words(key), self.words(key + "?"), _DOWN, frames)
        if kind == rules.DEAD_ROW:
            for slot in range(DECK):
                view.lay(slot, EMPTY)
