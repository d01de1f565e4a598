"""A hint in Mint Tin Aliens: the move that `sharp` would make from a seat's view, and a reason.

A reason is a key of the `[hint]` words in text/aliens.txt. tests/test_hints.py says when each
is true of a move.
"""

from engine.aliens import CLAIM, COSTS, DRAW, EXTRA, MISS, STOP, TAKE, WILD, Aliens, payment, worth
from engine.annotations import Steps
from engine.bots.aliens_sharp import choose


def hint(view: Aliens, seat: int) -> "Steps[tuple[int, str]]":
    """For the seat whose move it is."""
    moves = [move for move in view.legal_moves() if move not in (MISS, STOP)]
    if not moves:
        return MISS, "no-claim"
    if moves == [DRAW]:
        return DRAW, "only-draw"
    yield
    move = yield from choose(view, seat, moves)
    yield
    if move >= CLAIM:
        return move, (yield from _why_claim(view, move, moves))
    if move != DRAW:
        return move, _why_take(view, seat, move - TAKE)
    for take in moves[:-1]:
        yield
        if _why_take(view, seat, take - TAKE) not in ("starts-set", "spare-card"):
            return DRAW, "better-odds"
    return DRAW, "row-no-help"


def _why_take(view: Aliens, seat: int, card: int) -> str:
    if card == WILD:
        return "takes-wild"
    held = view.held(seat)
    if view.dead(card):
        return "makes-pair" if held[card] % 2 and view.left()[EXTRA] else "spare-card"
    if (held[card] + 1) % COSTS[card] == 0:
        return "completes-set"
    if held[card] + 1 + held[WILD] == COSTS[card]:
        return "wild-completes"
    return "builds-set" if held[card] % COSTS[card] else "starts-set"


def _why_claim(view: Aliens, move: int, claims: "list[int]") -> "Steps[str]":
    award, _, _, wilds = payment(move)
    gain, reason = view.gain(move), "most-points"
    if gain > worth(award):
        return "wins-meeples"
    for other in claims:
        yield
        if view.gain(other) > gain:
            if payment(other)[3] <= wilds:
                return "plans-ahead"
            reason = "keeps-wild"
    return reason
