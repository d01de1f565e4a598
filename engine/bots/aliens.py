"""Mint Tin Aliens' bots. `casual` draws face down; `sharp` is in aliens_sharp.py."""

from engine.aliens import CLAIM, DRAW, POINTS, STOP, payment
from engine.bots import NEAREST, SHARP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from engine.aliens import Aliens
    from engine.bots import OpenFile
    from engine.game import Below


def prepare(game: "Aliens", levels: "Sequence[int]", open_file: "OpenFile") -> None:
    if SHARP in [NEAREST[level] for level in levels]:
        import engine.bots.aliens_sharp  # noqa: F401


def think(level: int, view: "Aliens", seat: int, below: "Below") -> "Generator[None, None, int]":
    level = NEAREST[level]
    moves = [move for move in view.legal_moves() if move != STOP]  # only people end a game early
    if not level or len(moves) == 1:
        return moves[below(len(moves))]
    # A miss on purpose is never chosen from here on, so a game between these bots always ends.
    claims = [move for move in moves if move >= CLAIM]
    if level > 1:
        from engine.bots.aliens_sharp import choose

        return (yield from choose(view, seat, claims or moves))
    if claims:
        return claims[min([(-POINTS[payment(move)[0]], at) for at, move in enumerate(claims)])[1]]
    return DRAW if DRAW in moves else moves[-1]
