"""Gets each seat's bid or pick. The corners work as in a menu: the left two move, top right goes
back, and bottom right chooses.
"""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from engine import mino as rules
from handheld.games.mino.layout import CHOOSING, WATCHING
from handheld.sound import CLICK
from handheld.ui import glyphs, menu
from handheld.ui.screen import PLAIN
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from handheld.app import Frames, T
    from handheld.games.mino.view import View
    from handheld.stage import Stage
    from handheld.ui.layout import Box

PAUSE = const(-1)  # in place of a move

_THINKING_FRAMES = const(24)
_THINKING_MS = const(8)  # in each of them
_FORCED_FRAMES = const(36)
_SETTLING_FRAMES = const(12)  # a tap that was meant to hurry the last roll throws no die
_REFUSED = (196, 5)


def at_leisure(thoughts: "Frames[T]") -> "Frames[T]":
    """Think for a fixed time, as the time that it really takes would tell of the hand."""
    results: list[T] = []
    frames = 0
    while not results or frames < _THINKING_FRAMES:
        yield
        frames, start = frames + 1, ticks_ms()
        try:
            while not results and ticks_diff(ticks_ms(), start) < _THINKING_MS:
                next(thoughts)
        except StopIteration as decided:
            results.append(decided.value)
    return results[0]


class Asking:
    view: "View"  # a new one each time that the table is drawn

    def __init__(self, stage: "Stage", game: rules.Mino) -> None:
        self.stage, self.game, self.table, self.words = stage, game, stage.table, stage.words
        self.hint: tuple[int, str] | None = None  # a move and its reason, from the pause menu
        self.cursor = 0  # in the public picker, where a pause leaves it

    def move(self, seat: int) -> "Frames[int]":
        view, bidding = self.view, self.game.phase() == rules.BIDDING
        view.secrets.turn_to(seat)
        if not self.table.human(seat):
            self._announce(seat, bidding)
            return (yield from at_leisure(self.table.think(seat)))
        if bidding:
            move = yield from self._bid(seat)
        elif self._forced(seat):
            self._announce(seat, False)
            bound = len(set(view.hand(seat))) > 1  # only the colour can bar a kind of die
            why = self._colour("bound") if bound else self.words("forced")
            view.say(view.about(seat, "rolls"), why)
            yield from self.stage.wait(_FORCED_FRAMES, 0)
            move = self.game.legal_moves()[0]
        else:
            move = yield from (self._pick_in_public if view.secrets.kept else self._pick)(seat)
        self.hint = None
        view.set_status()
        if move != PAUSE:
            self.cursor = 0
            view.secrets.hide()
            view.arrange(WATCHING)
        return move

    def _forced(self, seat: int) -> bool:
        """Where hands are secret, only a last die is known to be forced."""
        choices = self.game.size(seat) if self.view.secrets.kept else len(self.game.legal_moves())
        return choices == 1 and not (self.table.card or self.hint)

    def _announce(self, seat: int, bidding: bool) -> None:
        view, words, who = self.view, self.words, self.table.symbol(seat)
        view.arrange(WATCHING)
        view.mark_turn(seat)
        if bidding:
            view.say(words("bids", who), words("sealed"))
        elif not view.verdict_stands:
            view.say(view.about(seat, "rolls"), self._colour("colour") or words("any"))

    def _colour(self, key: str) -> str:
        colour = self.game.colour()
        return self.words(key, self.words("die %d" % colour)) if colour else ""

    def _bid(self, seat: int) -> "Frames[int]":
        """The cursor starts on no number, so that nobody bids by tapping on."""
        view, words, secrets, hand = self.view, self.words, self.view.secrets, self.game.hand()
        order = words("order %d" % view.column(seat))
        title = words("you roll", order) if view.column(seat) else words("you lead")

        def describe(at: int) -> None:
            labels, note = self._labels(), words("jumbled" if secrets.kept else "how many")
            if at:
                bid = bids[at - 1]
                labels[menu.OK] = words("bid", bid)
                note = words("pays %d" % min(bid, 2), rules.points(hand, bid, bid))
            view.ask(title, note, labels)

        view.mark_turn(seat)
        while (yield from secrets.show(seat, False, words("bids", self.table.symbol(seat)))):
            bids, at = secrets.order(hand + 1), 0
            if self.hint:
                move = yield from self._show_hint()
                at = PAUSE if move == PAUSE else 1 + bids.index(move - rules.BID)
            if at != PAUSE:
                row = view.lay_out_bids(["?"] + [str(bid) for bid in bids])
                at = yield from self._choose(row, at, describe)
            if at != PAUSE:
                return rules.BID + bids[at - 1]
            if not secrets.kept:
                break
            secrets.hide()
        return PAUSE

    def _pick(self, seat: int) -> "Frames[int]":
        """From a hand that is in view. The cursor stops once on each kind that may be picked."""
        view, game, words = self.view, self.game, self.words
        moves, hand = game.legal_moves(), view.hand(seat)
        move = (yield from self._show_hint()) if self.hint else PAUSE
        bound = game.held(seat)[game.colour()]
        duty = self._colour("follow" if bound else "lacks") or words("any")

        def describe(at: int) -> None:
            view.ask(duty, words("faces %d" % (moves[at] - rules.PICK)), self._labels("roll"))

        self._begin_pick(seat)
        row = [view.cells[hand.index(move - rules.PICK)] for move in moves]
        at = yield from self._choose(row, 0 if move == PAUSE else moves.index(move), describe)
        return PAUSE if at == PAUSE else moves[at]

    def _pick_in_public(self, seat: int) -> "Frames[int]":
        """From every kind, held or not, after a first choice that looks at a hand."""
        view, words, secrets, who = (
            self.view,
            self.words,
            self.view.secrets,
            self.table.symbol(seat),
        )
        colour, refused = self.game.colour(), -1
        duty = words("picks", who)
        if colour:
            duty = words("picks colour", who, words("die %d" % colour))

        def describe(at: int) -> None:
            self.cursor = at
            if at == refused:  # this says only what the whole table could work out
                free = at - 1 < rules.RED or at - 1 == colour or not colour
                why = words("not held") if free else self._colour("not that")
                view.say(words("refused"), why, self._labels("roll"), PLAIN)
            elif at:
                view.ask(duty, words("faces %d" % (at - 1)), self._labels("roll"))
            else:
                view.ask(duty, words("look?"), self._labels("look"))

        if self.hint and (yield from secrets.show(seat)):
            yield from self._show_hint()
            secrets.hide()
        kinds = [view.cloth.find("kind") + die for die in range(len(rules.DICE))]
        while True:
            self._begin_pick(seat)
            view.lay_out([view.cloth.find("back")] + kinds)
            at = refused = yield from self._choose(view.cells, self.cursor, describe)
            if at == PAUSE:
                return PAUSE
            if not at:
                view.lay_out([])
                refused = -1
                yield from secrets.look(seat)
            elif rules.PICK + at - 1 in self.game.legal_moves():
                view.lay_out([])
                return rules.PICK + at - 1
            else:
                self.stage.app.sound.play(_REFUSED)

    def _begin_pick(self, seat: int) -> None:
        view, short = self.view, self.game.bid(seat) - self.game.tricks(seat)
        view.arrange(CHOOSING)
        view.mark_turn(seat)
        key = "needs" if short > 0 else "over" if short else "enough"
        view.set_status(view.about(seat, key, short))

    def _labels(self, ok: str = "") -> "dict[int, str]":
        secrets = self.view.secrets
        back = (
            secrets.words("hide") if secrets.kept and secrets.viewer >= 0 else self.words("pause")
        )
        move = "" if self.view.cloth.mono else " " + self.words("move")
        labels = {menu.UP: glyphs.LEFT + move, menu.DOWN: glyphs.RIGHT + move, menu.BACK: back}
        if ok:
            labels[menu.OK] = self.words(ok)
        return labels

    def _choose(
        self, row: "Sequence[Box]", at: int, describe: "Callable[[int], None]"
    ) -> "Frames[int]":
        """Move a cursor round a row, and return where it was chosen; or PAUSE for going back."""
        view, secrets = self.view, self.view.secrets
        settling = _SETTLING_FRAMES
        while True:
            view.point_at(row[at], True)
            describe(at)
            corner = yield from secrets.command(settling)
            settling = 0
            if corner == menu.BACK:
                return PAUSE
            if corner == menu.OK and menu.OK in (view.labels or ()):
                view.point_at(row[at], False)
                return at
            if corner != menu.OK:
                view.point_at(row[at], False)
                at = (at + (1 if corner == menu.DOWN else -1)) % len(row)
                if secrets.viewer < 0 or not secrets.kept:
                    self.stage.app.sound.play(CLICK)

    def _show_hint(self) -> "Frames[int]":
        """Say what `sharp` would do and why, beside the hand. Returns that move, or PAUSE."""
        assert self.hint
        words, (move, reason), self.hint = Words("mino", "hints"), self.hint, None
        if move < rules.PICK:
            advice = words("bid", move - rules.BID)
        else:
            advice = words("pick", self.words("die %d" % (move - rules.PICK)))
        self.view.show_card(advice, words(reason) + glyphs.CURSOR)
        return PAUSE if (yield from self.view.secrets.command()) == menu.BACK else move
