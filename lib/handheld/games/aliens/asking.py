"""Asks people for their moves. The corners work as they do in a menu."""

from micropython import const

from engine import aliens as rules
from handheld.games.aliens import phrases
from handheld.games.aliens.view import DECK, EMPTY
from handheld.ui import glyphs, menu
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.app import Frames
    from handheld.games.aliens.view import View

PAUSE = const(-1)  # in place of a move

_WIDE = const(300)  # a screen this wide has room for words beside the arrows


class Asking:
    BACK_LABEL = "pause"

    def __init__(self, view: "View") -> None:
        self.view, self.game, self.table, self.words = view, view.game, view.table, view.words
        self.app, self.secrets = view.stage.app, view.secrets
        self.advised, self.reason = -1, ""  # a hint
        self.ending = False

    def ask(self, seat: int, hinted: bool, ending: bool) -> "Frames[int]":
        game = self.game
        self.advised, self.ending = -1, ending
        moves = [move for move in game.legal_moves() if move != rules.STOP]
        if len(moves) == 1 and self._plays_itself(moves[0]) and not self.table.card:
            return moves[0]
        if hinted:
            yield from self._advise(seat)
        if game.phase() == rules.DRAWING:
            move = yield from self._draw(moves)
        else:
            self.view.draw_row(-1, moves)
            move = yield from self._claim(moves)
        self.view.draw_row()
        self.view.point_at_tile(-1)
        return move

    def _plays_itself(self, forced: int) -> bool:
        """A claim always waits for a press, so that its player sees what it costs."""
        return forced in (rules.DRAW, rules.MISS)

    def _back(self) -> "Frames[bool]":
        """Do what the top right corner says, and return whether that is to pause."""
        yield from ()
        return True

    def _pick(
        self, options: "list[int]", first: int, offer: "Callable[[int], tuple[str, str, str]]"
    ) -> "Frames[int]":
        """Go round the options until one is chosen; or else return PAUSE.

        `offer` points at one, and gives two lines and a label for OK, or no label to refuse it.
        """
        at, words, app = options.index(first), self.words, self.app
        move = " " + words("move") if self.view.cloth.w >= _WIDE else ""
        app.buttons.listen(0)
        while True:
            verdict, note, label = offer(options[at])
            labels = {menu.BACK: words(self.BACK_LABEL), menu.OK: label}
            if len(options) > 1:
                labels[menu.UP], labels[menu.DOWN] = glyphs.LEFT + move, glyphs.RIGHT + move
            self.view.say(self.table.card or verdict, note, labels)
            corner = yield from menu.tapped(app)
            if corner == menu.BACK and (yield from self._back()):
                return PAUSE
            if corner == menu.OK and label:
                return options[at]
            if corner in (menu.UP, menu.DOWN):
                at = (at + (1 if corner == menu.DOWN else -1)) % len(options)

    # Drawing.

    def _draw(self, moves: "list[int]") -> "Frames[int]":
        """The cursor starts where it was left, if that is a card that can be taken."""
        view = self.view
        slots = [slot for slot in range(DECK) if view.row[slot] != EMPTY]
        slots += [DECK] * (rules.DRAW in moves)
        wanted = [self.advised] if self.advised in moves else moves
        allowed = [slot for slot in slots if view.move(slot) in wanted]
        first = view.slot if view.slot in allowed else allowed[-1]
        slot = yield from self._pick(slots, first, self._offer_slot)
        return PAUSE if slot == PAUSE else view.move(slot)

    def _offer_slot(self, slot: int) -> "tuple[str, str, str]":
        game, words, move, legal = (
            self.game,
            self.words,
            self.view.move(slot),
            self.game.legal_moves(),
        )
        self.view.draw_row(slot, legal)
        if slot == DECK:
            name, note, label = words("the deck"), words("deck %d" % game.draws()), words("draw")
        else:
            card = self.view.row[slot]
            name, note = words("card %d" % card), phrases.use(words, game, card)
            label = words("take") if move in legal else ""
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
        first = self.advised if self.advised in moves else self._best(moves)
        return (yield from self._pick(sorted(moves), first, self._offer_claim))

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

    def _advise(self, seat: int) -> "Frames[None]":
        """Hints are rare, so their code is loaded now, and dropped when play next pauses."""
        self.view.say(self.words("thinking"))
        yield
        from engine.bots.aliens_hint import hint

        self.advised, reason = yield from hint(self.game.view(seat), seat)
        self.reason = Words("aliens", "hint")(reason)
