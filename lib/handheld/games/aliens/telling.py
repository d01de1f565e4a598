"""Shows what a move reported: cause before effect, and each for long enough to read."""

from micropython import const

from engine import aliens as rules
from handheld.annotations import Frames, Report
from handheld.games.aliens import animations, phrases
from handheld.games.aliens.view import DECK, EMPTY, View
from handheld.lights import VICTORY

# How long things stay, in frames.
_BEAT = const(22)  # after a card lands
_GLANCE = const(48)
_READ = const(85)
_SAVOUR = const(130)

_UP = const((523, 4, 659, 4, 784, 8))
_DOWN = const((784, 4, 659, 4, 523, 8))
_AWARD = const((659, 3, 784, 3, 1047, 3, 1319, 8))
_MISS = const((311, 8, 294, 8, 233, 16))
_SAUCER = const((880, 4, 1175, 4, 988, 4, 1319, 4, 1109, 4, 1480, 4, 1760, 16))


def tell(view: View, reports: "list[Report]") -> "Frames[None]":
    dealt = -1
    for kind, seat, value in reports:
        yield  # here and below, so that no press waits long for the drawing
        if kind in (rules.ROLLED, rules.TIED, rules.STARTS):
            yield from _open(view, kind, seat, value)
        elif kind == rules.CLAIMED:
            yield from _claim(view, seat, value, rules.MEEPLES in [report[0] for report in reports])
        elif kind == rules.MEEPLES:
            yield from _reward(view, seat, value)
        elif kind == rules.MISSED:
            yield from _miss(view, seat, value)
        elif kind == rules.NEW_TURN:
            yield from _turn_to(view, seat)
        else:
            view.show_awards(False)
            if kind == rules.TURNED:
                yield from animations.to_row(view, view.row.index(EMPTY), value)
            elif kind in (rules.DREW, rules.TOOK):
                yield from _draw(view, kind, seat, value)
            elif kind != rules.DEALT:
                yield from _name_rule(view, kind)
            elif seat != dealt:  # a whole hand is dealt at its first card
                dealt = seat
                yield from _deal(view, seat, [r[2] for r in reports if r[:2] == (kind, seat)])


def announce(view: View, seat: int) -> "Frames[None]":
    """No key hurries the start of a bot's turn, so there is time to pause and undo a claim."""
    if view.game.draws() == 2:
        view.say(view.words("turn", view.table.symbol(seat)))
    return view.stage.wait(_GLANCE - 12 if view.game.draws() == 2 else _BEAT, 0)


def _dwell(
    view: View, key: str, seat: int, value: int, tune: "tuple[int, ...]", frames: int
) -> "Frames[None]":
    """Say the words with this key, and under them those that explain it."""
    who = view.table.symbol(seat)
    view.say(view.words(key, who, value), view.words(key + "?", who, value))
    view.stage.app.sound.play(tune)
    return view.stage.wait(frames)


def _turn_to(view: View, seat: int) -> "Frames[None]":
    view.turn, view.last_turn = seat, phrases.last_turn(view.game)
    view.secrets.turn_to(seat)
    view.corners.mark_turn(seat)
    view.draw_hand()
    yield
    view.wipe_last_turn()
    view.draw_last_turn()
    if EMPTY in view.row:  # one thing at a time: the row is about to be filled
        yield from view.stage.wait(_BEAT, 0)


def _open(view: View, kind: int, seat: int, face: int) -> "Frames[None]":
    view.corners.mark_turn(seat)
    if kind == rules.ROLLED:
        yield from _dwell(view, "rolls", seat, 0, (), 0)
        yield from animations.roll(view, seat, face)
        yield from _dwell(view, "rolled", seat, face, (), _GLANCE)
    elif kind == rules.TIED:
        yield from _dwell(view, "tie", seat, 0, _DOWN, _READ)
    else:
        yield from _dwell(view, "starts", seat, 0, _UP, _READ)
        for each in (0, 1):
            view.draw_die(each, view.game.die(each))


def _deal(view: View, seat: int, cards: "list[int]") -> "Frames[None]":
    view.turn = seat
    view.secrets.turn_to(seat)
    journey = animations.to_hand(view, DECK, seat, cards)
    view.say(view.words("dealing", view.table.symbol(seat), len(cards)))
    yield from journey
    yield from view.stage.wait(_BEAT, 0)


def _draw(view: View, kind: int, seat: int, card: int) -> "Frames[None]":
    words, who = view.words, view.table.symbol(seat)
    slot, verdict, note = DECK, words("draws", who), ""
    if kind == rules.TOOK:
        slot, verdict = view.row.index(card), words("takes", who, words("card %d" % card))
        note = words("both") * (card == rules.WILD)
        view.lay(slot, EMPTY)
    view.say("")  # or a second draw that is like the first would pass unnoticed
    yield
    journey = animations.to_hand(view, slot, seat, [card])
    view.say(verdict, note)
    yield from journey
    if view.hand.counted:  # the card has passed over the figures
        view.draw_hand()
    if kind == rules.DREW and seat == view.secrets.viewer:
        view.say(phrases.drawn(words, view.game))
        yield from view.stage.wait(_GLANCE)
    else:
        yield from view.stage.wait(_BEAT, 0)


def _claim(view: View, seat: int, move: int, meeples_follow: bool) -> "Frames[None]":
    words, who, stage = view.words, view.table.symbol(seat), view.stage
    award, price = rules.payment(move)[0], phrases.payment(words, move)
    journey = animations.pay(view, seat, move)
    view.say(words("pays", who, price))
    yield from stage.wait(0 if seat == view.secrets.viewer else _GLANCE)
    yield from journey
    view.point_at_tile(award)
    yield
    view.draw_standing(seat, 0 if meeples_follow else view.game.meeples(seat))
    view.draw_hand()
    yield
    name = words("award %d" % award)
    view.say(words("claims", who, rules.worth(award), name), words("claims?", price))
    stage.app.sound.play(_AWARD)
    yield from stage.wait(_READ - 15)
    view.point_at_tile(-1)


def _reward(view: View, seat: int, meeples: int) -> "Frames[None]":
    view.stage.app.lights.show(1 << view.table.place(seat), VICTORY)
    view.layout.ledgers[seat].fill()
    view.draw_standing(seat, meeples)
    return _dwell(view, "meeples", seat, meeples, _SAUCER, _SAVOUR)


def _miss(view: View, seat: int, lost: int) -> "Frames[None]":
    yield from _dwell(view, "misses", seat, 0, _MISS, _READ - 15)
    view.draw_die(seat, view.game.die(seat))
    view.draw_standing(seat, view.game.meeples(seat))
    yield from _dwell(view, "lost %d" % lost, seat, 0, (), _GLANCE + 10)


def _name_rule(view: View, kind: int) -> "Frames[None]":
    """As it comes into play."""
    frames = _GLANCE if kind == rules.RESHUFFLED else _SAVOUR
    yield from _dwell(view, "rule %d" % kind, 0, 0, _DOWN, frames)
    if kind == rules.DEAD_ROW:
        for slot in range(DECK):
            view.lay(slot, EMPTY)
