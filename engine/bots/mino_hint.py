"""A hint in Mino Dice: the move that `sharp` would make from a seat's view, and a reason.

A reason is a key of the `[hints]` words in text/mino.txt. tests/test_hints.py says when each is
true of a move. A die is stronger or weaker by STRENGTH; the strong dice are the characters and red.
"""

from engine.annotations import Steps
from engine.bots.mino_sharp import choose
from engine.bots.mino_strength import STRENGTH
from engine.mino import BID, BIDDING, DICE, GRIFFIN, MERMAID, PICK, RED, Mino, judge


def hint(view: Mino, seat: int) -> "Steps[tuple[int, str]]":
    """For the seat whose move it is."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0], "only-choice"
    move = yield from choose(view, seat)
    yield
    if view.phase() == BIDDING:
        strong = move - BID <= sum(view.held(seat)[: RED + 1])
        return move, "bid-none" if move == BID else "bid-strong" if strong else "bid-hopeful"
    if view.tricks(seat) and not view.bid(seat):
        return move, "bid-lost"
    can_take = _can_take(view, move - PICK)
    yield
    strength, strengths = STRENGTH[move - PICK], [STRENGTH[other - PICK] for other in moves]
    if view.tricks(seat) >= view.bid(seat):
        weakest = strength == min(strengths)
        return move, "safe" if not can_take else "duck" if weakest else "shed-strong"
    if strength == max(strengths):
        return move, "go-for-it" if can_take else "out-of-reach"
    return move, "save-strong" if can_take else "throw-away"


def _can_take(view: Mino, die: int) -> bool:
    faces, best = [roll[2] for roll in view.trick()], max(DICE[die][1])
    if best == MERMAID and GRIFFIN in faces and len(faces) + 1 < view.players:
        return True  # a later minotaur would give it the trick
    return judge(faces + [best])[0] == len(faces)
