"""`sharp` with two seats: try each choice as far as the next roll, and look that up.

With no options this is perfect play.
"""

from engine.annotations import Steps
from engine.bots.skulduggery_table import CERTAIN, cell, look_up, situation
from engine.skulduggery import BANISHING, FINISHED, PASS, ROLLING, SHATTER, Skulduggery

SURE = 10000  # the coach's chances are in hundredths of a percent


def place(view: Skulduggery) -> "tuple[int, int]":
    """The situation and the cell of a game that is about to roll."""
    roller = view.turn()
    rival_skulls = view.skulls(1 - roller)
    kind = 0
    if view.players == 1:
        kind = 1 if roller else 2 + (view.spectre_plan() if rival_skulls else 0)
    return (
        situation(kind, view.dice(), view.skulls(roller), rival_skulls),
        cell(view.score(roller), view.score(1 - roller), view.coin_out(), view.spirit()),
    )


def search(view: Skulduggery, seat: int) -> "Steps[tuple[int, int]]":
    """`seat`'s chance out of CERTAIN, and the mover's best move. A tie keeps the skull."""
    if view.phase() >= FINISHED:  # Pirates has a later phase for the end of an inner game
        lead = view.score(seat) - view.score(1 - seat)
        return CERTAIN * (lead > 0) if lead else CERTAIN // 2, PASS
    if view.phase() == ROLLING:
        owner, best, choice = view.turn(), look_up(*place(view)), PASS
        yield
    else:
        owner, best, choice = view.mover(), -1, PASS
        moves = view.legal_moves()
        if len(moves) > 2:  # of the dice that leave the same points, try only one
            by_points = {}
            for move in moves[1:]:
                yield
                by_points[view.worth(move - SHATTER)] = move
            moves = [PASS] + sorted(by_points.values())
        for move in moves:
            yield
            after = view.view(owner)
            yield
            after.apply(move)
            yield
            if after.options and after.phase() == BANISHING:
                # Sums give many dice to try. To save time, suppose that the coin is left out.
                value = look_up(*place(after))
                value = value if after.turn() == owner else CERTAIN - value
            else:
                value = (yield from search(after, owner))[0]
            if value > best:
                best, choice = value, move
    return best if seat == owner else CERTAIN - best, choice


def choose(view: Skulduggery, seat: int) -> "Steps[int]":
    return (yield from search(view, seat))[1]


def reckon(view: Skulduggery, seat: int) -> "Steps[int]":
    """`seat`'s chance in a solved game, out of SURE."""
    if not view.spirit() or view.players > 2 or view.options:
        raise ValueError("only a solved game has a chance, after its set-up")
    value = (yield from search(view, 0))[0]  # rounding for one seat makes the two add up to SURE
    first = (value * SURE + CERTAIN // 2) // CERTAIN
    return SURE - first if seat else first
