"""`sharp` with three seats or more: it rates each seat by the two-player table.

A seat's *strength* is its odds against a middling rival, and its chance is its share of all the
strength at the table. Outcomes are sketched here, without the coin, because playing them out
on the engine would take too long with eight seats.
"""

from micropython import const

from engine.annotations import Steps
from engine.bots.skulduggery_table import CERTAIN, cell, look_up, situation
from engine.skulduggery import BANISH, BANISHING, GOAL, PASS, SHATTER, Skulduggery

_MIDDLING = const(7)  # the yardstick rival's score. It has no skull
_FLIPS = const(6)  # a coin left out flips about once in this many times


def guess(view: Skulduggery, seat: int) -> "Steps[int]":
    if view.phase() != BANISHING and view.worth() == 1 and view.score(view.turn()) < GOAL - 1:
        return PASS  # most chances are at a plain single, which is hardly ever worth a skull
    yield
    scores = [view.score(other) for other in range(view.seats)]
    skulls = [min(view.skulls(other), 1) for other in range(view.seats)]
    if view.phase() == BANISHING:
        keep = (yield from _share(view, seat, scores, skulls, 0)) * (_FLIPS - 1)
        keep += yield from _share(view, seat, scores[-1:] + scores[:-1], skulls, 0)
        skulls[seat] = 0
        spend = (yield from _share(view, seat, scores, skulls, 0)) * _FLIPS
        return BANISH if spend > keep else PASS
    best, choice, tried = -1, PASS, []
    yield
    for move in view.legal_moves():
        yield
        points = view.worth(0 if move == PASS else move - SHATTER)
        if points not in tried:  # a shatter that changes nothing, or no more than the last one
            tried.append(points)
            yield
            value = yield from _outcome(view, seat, scores[:], skulls[:], points, move != PASS)
            if value > best:
                best, choice = value, move
    return choice


def _outcome(
    view: Skulduggery, seat: int, scores: "list[int]", skulls: "list[int]", points: int, spent: int
) -> "Steps[int]":
    """My chance once the roll is settled, trusting later seats to stop a win or a big roll."""
    roller, dice = view.turn(), view.dice() - spent
    needed = GOAL - scores[roller]
    skulls[seat] -= spent
    for later in view.waiting()[1:]:
        if 0 < points <= needed and (points > 1 or points == needed):
            points //= 5 if points < 10 else 2
            skulls[later] = 0
            dice -= 1
    if 0 < points <= needed:
        scores[roller] += points
    else:
        dice = 0
        if points and not needed:
            scores[roller] -= 1  # a bust gives back the run's point
    if GOAL in scores:
        return CERTAIN // scores.count(GOAL) if scores[seat] == GOAL else 0
    return (yield from _share(view, seat, scores, skulls, dice))


def _share(
    view: Skulduggery, seat: int, scores: "list[int]", skulls: "list[int]", dice: int
) -> "Steps[int]":
    """My chance out of CERTAIN. The roller goes on with `dice`; with none, the next seat rolls."""
    roller = view.turn() if dice or view.phase() == BANISHING else (view.turn() + 1) % view.seats
    spirit, strengths = view.spirit(), []
    for other, score in enumerate(scores):
        yield
        skull = skulls[other]
        if other == roller:
            # Two players never leave a roller both a skull and one die, so the table has no such.
            left = max(dice or 3, 1 + skull)
            wins = look_up(situation(0, left, skull, 0), cell(score, _MIDDLING, False, spirit))
        else:
            loses = look_up(situation(0, 3, 0, skull), cell(_MIDDLING, score, False, spirit))
            wins = CERTAIN - loses
        strengths.append(wins * 256 // (CERTAIN - wins))
    return CERTAIN * strengths[seat] // sum(strengths)
