"""Mint Tin Aliens' sharp bot: it weighs every hand that this turn's draws could leave it with.

A hand is worth its best claim, plus what the cards kept back promise. Values are whole
hundredths of a point, so every Python makes the same choice.
"""

from micropython import const

from engine import aliens as rules
from engine.aliens import CLAIM, COSTS, DRAW, EXTRA, TAKE, WILD, affordable, payment
from engine.annotations import Steps

# The weights were fitted by play against the casual bot. Those for the meeple race only settle
# close calls: chasing a set costs more cards than its meeples repay.
_MISS = const(310)
_WILD = const(440)  # a wild kept back
_MEEPLES = const(60)  # shared among the awards that its set of four still lacks
_DENIAL = const(20)  # the last of an award that the rival's set lacks
_LAST = const(31)  # percent: the last award of a pile may go to the rival
_SECOND = const(78)  # percent: a second claim has to wait its turn
_PROMISES = (230, 260, 230, 220)  # a ufo, crop, cow or brain kept back

_STEPS = const(3)  # for weighing a hand. It is fixed, so that the time taken tells nothing of it


def choose(view: rules.Aliens, seat: int, moves: "list[int]") -> "Steps[int]":
    held, left = view.held(seat), view.left()
    worths = _worths(view, seat)
    promises = []
    for card in range(5):
        yield
        promises.append(_promises(card, held[card] + 2, left))

    def claiming(move: int) -> int:
        award, card, cards, wilds = payment(move)
        kept = held[:]
        kept[card] -= cards
        kept[WILD] -= wilds
        return worths[award] + _promised(kept, promises)

    def best_of(claims: "list[int]") -> "Steps[tuple[int, int]]":
        values = []
        for step in range(_STEPS):
            yield
            values += [(claiming(move), move) for move in claims[step::_STEPS]]
        return max(values) if values else (_promised(held, promises) - _MISS, rules.MISS)

    def adding(cards: "tuple[int, ...]") -> "Steps[int]":
        yield
        for card in cards:
            held[card] += 1
        value = (yield from best_of(affordable(held, left)))[0]
        for card in cards:
            held[card] -= 1
        return value

    if view.phase() == rules.CLAIMING:
        return (yield from best_of([move for move in moves if move >= CLAIM]))[1]
    if len(moves) == 1:
        return moves[0]
    yield
    odds, row = _odds(view, seat), view.row()
    taken, drawn = [], []  # the value of getting each card from the row, and face down
    for card in range(5):
        alone = yield from adding((card,))
        if view.draws() == 1:
            taken.append(alone)
            drawn.append(alone)
            continue
        pairs = []
        for second in range(5):
            pairs.append((yield from adding((card, second))))
        yield
        drawn.append(_mean(pairs, odds))
        # After a take, the second card is the best of the pile, the row, and the card turned up.
        sure = max([pairs[c] for c in range(WILD) if row[c] > (c == card)] + drawn[-1:])
        turned = [max(sure, value) for value in pairs[:WILD]] + [sure]
        taken.append(alone if card == WILD else _mean(turned, odds))
    blind = _mean(drawn, odds)
    return max([(blind if move == DRAW else taken[move - TAKE], move) for move in moves])[1]


def _odds(view: rules.Aliens, seat: int) -> "list[int]":
    """How many of each card might come off the pile: all that the seat cannot place elsewhere."""
    if not view.pile_size():
        return list(view.discards())
    seen = zip(view.held(seat), view.row(), view.discards(), view.shown(1 - seat))
    return [rules.DECK[card] - sum(counts) for card, counts in enumerate(seen)]


def _mean(values: "list[int]", odds: "list[int]") -> int:
    return sum([value * count for value, count in zip(values, odds)]) // max(sum(odds), 1)


def _worths(view: rules.Aliens, seat: int) -> "list[int]":
    """What each award is worth: its points, one for the card, and its part in the meeple race."""
    worths, left = [100 * rules.worth(award) for award in range(5)], view.left()
    share = _MEEPLES // (2 if view.meeples(1 - seat) else 1)
    for racer in (0, 1):
        won = view.awards(racer)
        lacking = [award for award in range(EXTRA) if not won[award]]
        if all([left[award] for award in lacking]):
            for award in lacking:
                if racer == seat:
                    worths[award] += share // len(lacking)
                elif left[award] == 1:
                    worths[award] += _DENIAL
    return worths


def _promises(card: int, most: int, left: bytearray) -> "list[int]":
    """What it is worth to keep back none of this card, one of it, and so on up to `most`."""
    values = [0]
    for count in range(most):
        sets = count // COSTS[card]
        if card == WILD:
            step = _WILD * min(sum(left), 6) // 6  # it is worth nothing once the game ends
        elif left[card] > sets:
            step = _PROMISES[card] * (_LAST if left[card] == sets + 1 else 100) // 100
            step = step * _SECOND // 100 if sets else step
        else:
            step = 0
        values.append(values[-1] + step)
    return values


def _promised(held: bytearray, promises: "list[list[int]]") -> int:
    return sum([promises[card][held[card]] for card in range(5)])
