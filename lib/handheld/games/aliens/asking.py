"""Asks people for their moves. The corners work as they do in a menu.

Where hands are secret, what is offered never depends on the hand: see secrets.py.
"""

from micropython import const

from engine import aliens as rules
from handheld.games.aliens import phrases
from handheld.games.aliens.view import DECK, EMPTY
from handheld.sound import CLICK
from handheld.ui import glyphs, menu
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.app import Frames
    from handheld.games.aliens.view import View

PAUSE = const(-1)  # in place of a move

_REFUSED = (196, 4, 147, 8)
_READ = const(70)  # frames
_WIDE = const(300)  # a screen this wide has room for words beside the arrows


class Asking:
    def __init__(self, view: "View") -> None:
        self.view, self.game, self.table, self.words = view, view.game, view.table, view.words
        self.app, self.secrets = view.stage.app, view.secrets
        self.slot = DECK  # of the last draw
        self.advised, self.reason = -1, ""  # a hint
        self.ending = False

    def ask(self, seat: int, hinted: bool, ending: bool) -> "Frames[int]":
        game, secrets = self.game, self.secrets
        self.advised, self.ending = -1, ending
        moves = [move for move in game.legal_moves() if move != rules.STOP]
        # A miss plays itself only if the rules would have given away that it was forced.
        unasked = (rules.DRAW, rules.MISS)[: 1 if secrets.kept and game.options else 2]
        if len(moves) == 1 and moves[0] in unasked and not self.table.card:
            return moves[0]
        if hinted:
            yield from self._look(seat, True) if secrets.kept else self._advise(seat)
        if game.phase() == rules.DRAWING:
            move = yield from self._draw()
        else:
            move = yield from self._claim_in_secret() if secrets.kept else self._claim(moves)
        self.view.point_at_slot(-1)
        self.view.point_at_tile(-1)
        return move

    def _pick(
        self, options: "list[int]", first: int, offer: "Callable[[int], tuple[str, str, str]]"
    ) -> "Frames[int]":
        """Go round the options until one is chosen; or return -1, for the top right corner.

        `offer` points at one, and gives two lines and a label for OK, or no label to refuse it.
        """
        at, words, app = options.index(first), self.words, self.app
        back = self.secrets.words("look") if self.secrets.kept else words("pause")
        move = " " + words("move") if self.view.cloth.w >= _WIDE else ""
        app.buttons.listen(0)
        while True:
            verdict, note, label = offer(options[at])
            labels = {menu.BACK: back, menu.OK: label}
            if len(options) > 1:
                labels[menu.UP], labels[menu.DOWN] = glyphs.LEFT + move, glyphs.RIGHT + move
            self.view.say(self.table.card or verdict, note, labels)
            corner = yield from menu.tapped(app)
            if corner == menu.BACK and self.secrets.kept:
                yield from self._look(self.game.turn(), False)
            elif corner == menu.BACK:
                return PAUSE
            elif corner == menu.OK and label:
                return options[at]
            elif corner in (menu.UP, menu.DOWN):
                at = (at + (1 if corner == menu.DOWN else -1)) % len(options)

    # Drawing.

    def _draw(self) -> "Frames[int]":
        row, legal = self.view.row, self.game.legal_moves()
        slots = [slot for slot in range(DECK) if row[slot] != EMPTY] + [DECK] * (
            rules.DRAW in legal
        )
        allowed = [slot for slot in slots if self._move(slot) in legal]
        advised = [slot for slot in slots if self._move(slot) == self.advised]
        stays = [self.slot] * (self.game.draws() == 1 and self.slot in allowed)
        slot = yield from self._pick(slots, (advised + stays + allowed[-1:])[0], self._offer_slot)
        if slot == PAUSE:
            return PAUSE
        self.slot = self.view.taken = slot
        return self._move(slot)

    def _move(self, slot: int) -> int:
        return rules.DRAW if slot == DECK else rules.TAKE + self.view.row[slot]

    def _offer_slot(self, slot: int) -> "tuple[str, str, str]":
        game, words, move = self.game, self.words, self._move(slot)
        self.view.point_at_slot(slot)
        if slot == DECK:
            name, note, label = words("the deck"), words("deck %d" % game.draws()), words("draw")
        else:
            card = self.view.row[slot]
            name, note = words("card %d" % card), phrases.use(words, game, card)
            label = words("take") if move in game.legal_moves() else ""
        if move == self.advised:
            return words("hinted", name), self.reason, label
        key = "draw %d" % game.draws() + " last" * self.ending
        verdict = words(key, name)
        if self.table.humans > 1:
            who = self.table.symbol(game.turn()) + " "
            verdict = who + verdict.replace("|", "|" + who)
        return verdict, note, label

    # Claiming.

    def _claim(self, moves: "list[int]") -> "Frames[int]":
        """Offer the claims that the hand can pay for, from left to right, and the best first."""
        options = sorted(moves, key=_in_order)
        first = self.advised if self.advised in moves else self._best(moves)
        return (yield from self._pick(options, first, self._offer_claim))

    def _best(self, moves: "list[int]") -> int:
        """Of those that gain most, the first has the fewest wilds."""
        gains = [self.game.gain(move) if move >= rules.CLAIM else 0 for move in moves]
        return moves[gains.index(max(gains))]

    def _offer_claim(self, move: int) -> "tuple[str, str, str]":
        view, words, claim = self.view, self.words, move >= rules.CLAIM
        view.point_at_tile(rules.payment(move)[0] if claim else -1)
        if not self.secrets.kept:
            view.draw_hand(move * claim)
        if not claim:
            return words("pass"), words("pass?"), words("miss")
        price = phrases.payment(words, move)
        if move == self.advised:
            return words("hinted", price), self.reason, words("claim")
        return words("pay", price), phrases.reward(words, self.game, move), words("claim")

    def _claim_in_secret(self) -> "Frames[int]":
        """Offer every award, and then every way to pay for it, held or not."""
        game = self.game
        awards = [award for award, left in enumerate(game.left()) if left]
        options = [rules.payments(award)[0] for award in awards] + [rules.MISS] * bool(game.options)
        move = options[0]
        while True:
            chosen = move = yield from self._pick(options, move, self._offer_award)
            if move == rules.MISS:
                return move
            ways = rules.payments(rules.payment(move)[0])
            if any([way in game.legal_moves() for way in ways]):
                chosen = yield from self._pick(ways + [rules.STOP], ways[0], self._offer_way)
            if chosen == rules.STOP:
                continue
            if chosen in game.legal_moves():
                return chosen
            self.view.say(self.words("cannot"), self.words("cannot?"))
            self.app.sound.play(_REFUSED)
            yield from self.view.stage.wait(_READ)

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
        return self._offer_claim(move)

    # Looks and hints.

    def _advise(self, seat: int) -> "Frames[None]":
        """Hints are rare, so their code is loaded now, and dropped when play next pauses."""
        self.view.say(self.words("thinking"))
        yield
        from engine.bots.aliens_hint import hint

        self.advised, reason = yield from hint(self.game.view(seat), seat)
        self.reason = Words("aliens", "hint")(reason)

    def _look(self, seat: int, hinted: bool) -> "Frames[None]":
        """Either person may look. The mover is also told their draws, and their best claim."""
        view, game, words, secrets = self.view, self.game, self.words, self.secrets
        if (yield from secrets.show(seat, not hinted)):
            verdict, note = words("whose", self.table.symbol(secrets.viewer)), ""
            if hinted:
                yield from self._advise(seat)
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


def _in_order(move: int) -> "tuple[int, int]":
    """By award and then by wilds, with a miss last."""
    if move == rules.MISS:
        return len(rules.AWARDS), 0
    award, _, _, wilds = rules.payment(move)
    return award, wilds
