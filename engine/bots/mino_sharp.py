"""Mino Dice's sharp bot: it makes the bid or pick with the best expected score for the hand.

Chances are whole numbers out of _SURE, so every Python makes the same choice.
"""

from engine.annotations import Steps
from engine.bots.mino_strength import STRENGTH
from engine.mino import BID, BIDDING, DICE, MINOTAUR, PICK, RED, Mino, judge, points

_SURE = 1024

# A die's chance in a later trick, as a percentage of its chance against random dice: first when
# its owner plays it to lose, then to win. Fitted by play against the casual bot.
_TO_LOSE = (105, 105, 100, 93, 78, 60, 68)
_TO_WIN = (105, 110, 100, 116, 165, 194, 166)


def choose(view: Mino, seat: int) -> "Steps[int]":
    held, played = view.held(seat), view.played()
    unseen = [DICE[die][0] - held[die] - played[die] for die in range(7)]
    later = []
    for die in range(7):
        later.append((yield from _chance_later(die, unseen, view.players - 1)) if held[die] else 0)
    yield
    won = view.tricks(seat)
    best = (-1000 * _SURE, 0)
    for move in view.legal_moves():
        if view.phase() == BIDDING:
            value = (yield from _prospects(view, seat, move - BID, held, later))[0]
        else:
            die = move - PICK
            now = yield from _chance_now(view, seat, die, unseen)
            held[die] -= 1
            values = yield from _prospects(view, seat, view.bid(seat), held, later)
            held[die] += 1
            value = values[won] + (values[won + 1] - values[won]) * now // _SURE
        best = max(best, (value, move))
    return best[1]


def _prospects(
    view: Mino, seat: int, bid: int, held: bytearray, later: "list[int]"
) -> "Steps[list[int]]":
    """The score to expect, times 64, with these dice still to play, by tricks taken so far."""
    yield
    hand, bonus = view.hand(), view.bonus(seat)
    values = [64 * points(hand, bid, tricks, bonus) for tricks in range(hand + 1)]
    for die in range(6, -1, -1):  # from the last trick back, as if strong dice went first
        for _ in range(held[die]):
            yield
            for tricks in range(len(values) - 1):
                gain = values[tricks + 1] - values[tricks]
                chance = later[die] * (_TO_WIN if gain > 0 else _TO_LOSE)[die] // 100
                values[tricks] += gain * min(chance, _SURE) // _SURE
            values.pop()
    return values


def _chance_later(die: int, unseen: "list[int]", rivals: int) -> "Steps[int]":
    """The die's chance against rivals who each roll any unseen die. A tie counts as half."""
    total = 0
    for face in DICE[die][1]:
        yield
        halves = 0
        for other in range(7):
            for theirs in DICE[other][1]:
                if face >= theirs:
                    halves += unseen[other] * (1 if face == theirs else 2)
        total += _power(_SURE * halves // (12 * sum(unseen)), rivals) if face else 0
    return total // 6


def _chance_now(view: Mino, seat: int, die: int, unseen: "list[int]") -> "Steps[int]":
    """The die's chance of taking this trick, from the faces down and the seats still to roll."""
    yield
    faces = [roll[2] for roll in view.trick()]
    colour = view.colour() or (die if die >= RED else 0)
    rivals = []
    for step in range(1, view.players - len(faces)):
        rival = (seat + step) % view.players
        rivals.append((yield from _likely_picks(view, rival, colour, unseen)))
    total = 0
    for face in DICE[die][1]:
        yield
        if judge(faces + [face])[0] == len(faces):
            safe = []
            for theirs in range(MINOTAUR + 1):
                yield
                safe.append(judge(faces + [face, theirs])[0] == len(faces))
            yield
            sixths = [sum([safe[theirs] for theirs in sides]) for _, sides in DICE]
            chance = _SURE
            for picks in rivals:
                yield
                chance = chance * sum([picks[d] * sixths[d] for d in range(7)]) // (6 * sum(picks))
            total += chance
    return total // 6


def _likely_picks(view: Mino, rival: int, colour: int, unseen: "list[int]") -> "Steps[list[int]]":
    """A weight for each die: a rival short of tricks likes strong dice, and any other weak ones."""
    yield
    pool = [0 if view.lacks(rival, die) else unseen[die] for die in range(7)]
    size, dice = view.size(rival), sum(pool)
    yield
    without = [_power(_SURE * (dice - count) // dice, size) for count in pool]
    yield
    wanted = -1 if view.tricks(rival) < view.bid(rival) else 1
    picks, undecided = [0] * 7, _SURE
    for _, die in sorted([(wanted * STRENGTH[die], die) for die in range(7)]):
        chance = _SURE - without[die]
        if colour and die >= RED and die != colour:
            chance = chance * without[colour] // _SURE
        picks[die] = undecided * chance // _SURE
        undecided -= picks[die]
    return picks


def _power(chance: int, times: int) -> int:
    result = _SURE
    for _ in range(times):
        result = result * chance // _SURE
    return result
