"""Mint Tin Aliens' bots. Most go by habit; `sharp` is in aliens_sharp.py."""

from micropython import const

from engine.aliens import CLAIM, COSTS, DRAW, STOP, TAKE, WILD, payment
from engine.bots import FIZZ, MARROW, NEAREST, NETTLE, SHARP, TALLOW, WICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from engine.aliens import Aliens
    from engine.bots import OpenFile
    from engine.game import Below

# Reasons to draw a card, weakest first.
_USELESS = const(-1)
_FACE_DOWN = const(0)
_STARTS_PAIR = const(1)
_JOINS = const(2)  # others of its kind
_COMPLETES = const(3)  # plus the card
_GRABBED = const(9)  # out of habit

_HOARDED = const(3)  # the points that Marrow would give up to keep a wild


def prepare(game: "Aliens", levels: "Sequence[int]", open_file: "OpenFile") -> None:
    if SHARP in [NEAREST[level] for level in levels]:
        import engine.bots.aliens_sharp  # noqa: F401


def think(level: int, view: "Aliens", seat: int, below: "Below") -> "Generator[None, None, int]":
    moves = [move for move in view.legal_moves() if move != STOP]  # only people end a game early
    yield
    if not level or len(moves) == 1:
        return moves[below(len(moves))]
    # A miss on purpose is never chosen from here on, so a game between these bots always ends.
    claims = [move for move in moves if move >= CLAIM]
    if NEAREST[level] == SHARP and not (level == TALLOW and claims):
        from engine.bots.aliens_sharp import choose

        return (yield from choose(view, seat, claims or moves))
    moves, likings = claims or moves, []
    for move in moves:
        yield
        if claims:
            liking = view.gain(move) - (_HOARDED * payment(move)[3] if level == MARROW else 0)
        else:
            liking = _FACE_DOWN if move == DRAW else _liking(level, view, seat, move - TAKE)
        likings.append(liking)
    return moves[likings.index(max(likings))]  # of equal claims, the first has the fewest wilds


def _liking(level: int, view: "Aliens", seat: int, card: int) -> int:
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
