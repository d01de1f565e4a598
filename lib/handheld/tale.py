"""A finished game, ready for the story's screen. Any game can be told as a race of scores."""

from engine import story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from handheld.app import Frames
    from handheld.table import Table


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


def race(table: "Table") -> "Frames[Tale]":
    words, told = table.app.words("story"), (yield from story.race(table.game))
    lines = dict(enumerate(told.lines))
    tale = Tale(words("race"), lines, told.seat)
    rivals = [line[told.at] for seat, line in lines.items() if seat != told.seat]
    standing = words("against", lines[told.seat][told.at], max(rivals or [0]))
    what = words(told.kind, table.symbol(told.seat))
    tale.captions.append((words("turn"), what, standing, told.at) if told.at else ("", what, "", 0))
    return tale
