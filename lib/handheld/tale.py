"""A finished game, ready for the story's screen. Any game can be told as a race of scores."""

from array import array

from engine import story
from handheld.annotations import Callable, Frames, Table


class Tale:
    """A graph, and what is said under it.

    `lines` are the graph, by seat, and the line of `hero` stands out. Each of the `captions` is a
    page: its name, two lines, and the point of the graph that it is about, or 0.
    """

    def __init__(self, heading: str, lines: "dict[int, array[int]]", hero: int) -> None:
        self.heading, self.lines, self.hero = heading, lines, hero
        self.low = min([min(line) for line in lines.values()])
        self.high = max([max(line) for line in lines.values()] + [self.low + 1])
        self.scale = str(self.low), str(self.high)  # the words at the foot and head of the axis
        self.captions: list[tuple[str, str, str, int]] = []


def race(
    table: "Table", deed: "Callable[[Table, int], Frames[str]] | None" = None
) -> "Frames[Tale]":
    """`deed` says what happened at the end of so many moves."""
    words, told = table.app.words("story"), (yield from story.race(table.game))
    lines, who = dict(enumerate(told.lines)), table.symbol(told.seat)
    tale = Tale(words("race"), lines, told.seat)
    own = lines[told.seat][told.at]
    rival = max([line[told.at] for seat, line in lines.items() if seat != told.seat] or [0])
    first, second = words(told.kind, who), words("against", own, rival)
    if deed and told.at:
        first = yield from deed(table, told.made[told.at])
        second = words(told.kind + " after", who, own, rival)
    tale.captions.append((words("turn"), first, second, told.at) if told.at else ("", first, "", 0))
    return tale
