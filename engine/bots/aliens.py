"""Mint Tin Aliens' bots. Most go by habit; `sharp` is in aliens_sharp.py."""

from micropython import const

from engine.aliens import CLAIM, CLAIMING, COSTS, DRAW, STOP, TAKE, WILD, Aliens, payment
from engine.annotations import Below, OpenFile, Sequence, Steps
from engine.bots import FIZZ, MARROW, NEAREST, NETTLE, SHARP, TALLOW, WICK

# Reasons to draw a card, weakest first.
_USELESS = const(-1)
_FACE_DOWN = const(0)
_STARTS_PAIR = const(1)
_JOINS = const(2)  # others of its kind
_COMPLETES = const(3)  # plus the card
_GRABBED = const(9)  # out of habit

_HOARDED = const(3)  # the points that Marrow would give up to keep a wild
_STEPS = const(3)  # to think in. It is fixed, so that the time taken tells nothing of the hand


def prepare(game: Aliens, levels: "Sequence[int]", open_file: "OpenFile") -> None:
    if SHARP in [NEAREST[level] for level in levels]:
        import engine.bots.aliens_sharp  # noqa: F401


def think(level: int, view: Aliens, seat: int, below: "Below") -> "Steps[int]":
    moves = [move for move in view.legal_moves() if move != STOP]  # only people end a game early
    yield
    if not level:
        return moves[below(len(moves))]
    # A miss on purpose is never chosen from here on, so a game between these bots always ends.
    moves = [move for move in moves if move >= CLAIM] or moves
    if NEAREST[level] == SHARP and not (level == TALLOW and view.phase() == CLAIMING):
        from engine.bots.aliens_sharp import choose

        return (yield from choose(view, seat, moves))
    likings = [_FACE_DOWN] * len(moves)
    for step in range(_STEPS):
        yield
        for at in range(step, len(moves), _STEPS):
            move = moves[at]
            if move >= CLAIM:
                likings[at] = view.gain(move) - (level == MARROW) * _HOARDED * payment(move)[3]
            elif move < DRAW:
                likings[at] = _liking(level, view, seat, move - TAKE)
    return moves[likings.index(max(likings))]  # of equal claims, the first has the fewest wilds


def _liking(level: int, view: Aliens, seat: int, card: int) -> int:
    """How much a card in the row appeals. Of two that complete sets, the dearer set wins."""
    if card == WILD:  # which uses up both draws
        return _GRABBED if level == FIZZ else _USELESS
    if level in (FIZZ, WICK) or view.dead(card):
        return _USELESS
    if level == NETTLE and view.shown(1 - seat)[card]:
        return _GRABBED
    gathered = view.held(seat)[card] % COSTS[card]
    if gathered + 1 == COSTS[card]:
        return _COMPLETES + card
    if level == NETTLE:
        return _USELESS
    return _JOINS if gathered else _STARTS_PAIR if COSTS[card] == 2 else _USELESS
