"""Mino Dice's bots. Most go by a fixed strength for each die; `sharp` is in mino_sharp.py."""

from engine.annotations import Below, OpenFile, Sequence, Steps
from engine.bots import FIZZ, MARROW, NEAREST, NETTLE, SHARP, TALLOW, WICK
from engine.bots.mino_strength import STRENGTH
from engine.mino import BID, BIDDING, PICK, Mino

# Hundredths of a trick that each adds to its estimate before rounding down. Others add 50.
_NERVE = {FIZZ: 150, WICK: 20, NETTLE: 30, MARROW: 65}
_SPARE = 3


def prepare(game: Mino, levels: "Sequence[int]", open_file: "OpenFile") -> None:
    if SHARP in [NEAREST[level] for level in levels]:
        import engine.bots.mino_sharp  # noqa: F401


def think(level: int, view: Mino, seat: int, below: "Below") -> "Steps[int]":
    moves = view.legal_moves()
    if not level or len(moves) == 1:
        return moves[below(len(moves))]
    yield
    bidding = view.phase() == BIDDING
    if NEAREST[level] == SHARP and not (level == TALLOW and bidding):
        from engine.bots.mino_sharp import choose

        return (yield from choose(view, seat))
    if bidding:
        return BID + min(_bid(level, view, seat), view.hand())
    wanted = 1 if _goes_for_it(level, view, seat) else -1
    return max([(wanted * STRENGTH[move - PICK], move) for move in moves])[1]


def _bid(level: int, view: Mino, seat: int) -> int:
    """The tricks that the dice should take between them."""
    strength = sum([count * STRENGTH[die] for die, count in enumerate(view.held(seat))])
    bid = (4 * strength // view.players + _NERVE.get(level, 50)) // 100
    return max(bid, 1) if level == WICK else bid  # nothing is an unlucky bid


def _goes_for_it(level: int, view: Mino, seat: int) -> bool:
    """Whether to pick the strongest die rather than the weakest."""
    short = view.bid(seat) - view.tricks(seat)
    if level == FIZZ:
        return True
    if level == NETTLE:  # takes a trick that it does not want, if the leader needs one
        leader = max(range(view.players), key=view.score)
        return short > 0 or (leader != seat and view.tricks(leader) < view.bid(leader))
    if level == MARROW:  # keeps its strong dice back while there are tricks to spare
        return short > 0 and view.size(seat) <= short + _SPARE
    return short > 0
