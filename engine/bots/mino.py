"""Mino Dice's bots. `casual` gives each die a fixed strength; `sharp` is in mino_sharp.py."""

from engine.bots import NEAREST, SHARP
from engine.bots.mino_strength import STRENGTH
from engine.mino import BID, BIDDING, PICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from engine.bots import OpenFile
    from engine.game import Below
    from engine.mino import Mino


def prepare(game: "Mino", levels: "Sequence[int]", open_file: "OpenFile") -> None:
    if SHARP in [NEAREST[level] for level in levels]:
        import engine.bots.mino_sharp  # noqa: F401


def think(level: int, view: "Mino", seat: int, below: "Below") -> "Generator[None, None, int]":
    level = NEAREST[level]
    moves = view.legal_moves()
    if not level or len(moves) == 1:
        return moves[below(len(moves))]
    if level > 1:
        from engine.bots.mino_sharp import choose

        return (yield from choose(view, seat))
    if view.phase() == BIDDING:
        strength = sum([count * STRENGTH[die] for die, count in enumerate(view.held(seat))])
        return BID + (4 * strength // view.players + 50) // 100
    wanted = 1 if view.tricks(seat) < view.bid(seat) else -1
    return max([(wanted * STRENGTH[move - PICK], move) for move in moves])[1]
