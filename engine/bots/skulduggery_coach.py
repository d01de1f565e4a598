"""The coach for solved Skulduggery: solo or two players, with no options.

A chance is out of SURE, in hundredths of a percent, and supposes perfect play from then on. So
the dice move it either way, while a choice can only keep it or give some away. Call `prepare`
first. The rest are generators that yield often, as a bot's `think` does.
"""

from array import array

from engine.annotations import Moment, OpenFile, Skulduggery, Steps
from engine.bots.skulduggery import TABLE, use_table
from engine.bots.skulduggery_perfect import SURE as SURE
from engine.bots.skulduggery_perfect import reckon
from engine.game import CHANCE
from engine.story import Story, rewound


class Review(Story):
    """One line: `seat`'s chance before each roll after the set-up, and at the end.

    The turning point is the one move that did most for the winner, or, with no lone winner, that
    moved the chance most. `kind` is "dice" or "choice", or "none" if nothing has moved it.
    The line's last point is its first, plus `luck`, less `lost[seat]`, plus the rival's `lost`.
    """

    def __init__(self, seat: int) -> None:
        super().__init__([array("h")])
        self.seat = seat
        self.turn: Moment | None = None  # the turning point
        self.before = self.after = 0  # the seat's chance on either side of it
        self.luck = 0  # what the dice gave the seat, in all
        self.lost = [0, 0]  # by seat: what its choices gave away, in all. It can pass SURE
        self.slips: list[Moment | None] = [None, None]  # by seat: its costliest choice
        self.slipped_at = [0, 0]  # by seat: the point of the line that it leads to


def prepare(open_file: "OpenFile") -> None:
    use_table(open_file(TABLE))


def percent(chance: int) -> int:
    return (chance + 50) // 100


def choices(view: "Skulduggery") -> "Steps[dict[int, int]]":
    """The mover's chance after each of its legal moves."""
    seat, chances = view.mover(), {}
    if seat < 0:
        raise ValueError("no player has a choice now")
    for move in view.legal_moves():
        yield
        after = view.view(seat)
        yield
        after.apply(move)
        yield
        chances[move] = yield from reckon(after, seat)
    return chances


def verdict(view: "Skulduggery", move: int) -> "Steps[tuple[int, int, int]]":
    """For a choice made in this position: its cost, the best move, and that move's chance.

    A move that cost nothing is itself the best.
    """
    chances = yield from choices(view)
    best = move
    for other, chance in chances.items():
        if chance > chances[best]:
            best = other
    return chances[best] - chances[move], best, chances[best]


def review(game: "Skulduggery", seat: int, start: "Skulduggery | None" = None) -> "Steps[Review]":
    """The game so far, as `seat` saw it. If it began at a set position, give that as `start`."""
    story, replay, winners = Review(seat), rewound(game, start), game.winners()
    towards = 0 if len(winners) != 1 else 1 if seat in winners else -1
    line, biggest, worst = story.lines[0], 0, [0, 0]
    chance = (yield from reckon(replay, seat)) if replay.spirit() else 0
    for move in game.moves:
        yield
        mover, before, position = replay.mover(), chance, replay.view(seat)
        yield
        replay.apply(move)
        yield
        if replay.spirit():
            chance = yield from reckon(replay, seat)
        if not position.spirit():  # the set-up
            continue
        change = chance - before
        if mover == CHANCE or not line:
            line.append(before)
        if mover == CHANCE:
            story.luck += change
        else:
            story.lost[mover] += abs(change)
            if abs(change) > worst[mover]:
                worst[mover], story.slips[mover] = abs(change), (position, move)
                story.slipped_at[mover] = len(line)
        swing = change * towards if towards else abs(change)
        if swing > biggest:
            biggest, story.turn, story.at = swing, (position, move), len(line)
            story.kind = "dice" if mover == CHANCE else "choice"
            story.before, story.after = before, chance
    if replay.spirit():
        line.append(chance)
    return story
