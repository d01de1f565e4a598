"""A finished game, ready for the story's screen. Any game can be told as a race of scores."""

from engine import story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from handheld.app import Frames
    from handheld.table import Table


class Tale:
    """A graph, and what is said under it.

    `lines` are the graph, by seat. The line of `hero` stands out, and so does the step that leads
    to point `at`, unless that is 0. Each of the `captions` is a page: its name, and two lines.
    """

    def __init__(self, heading: str, lines: "dict[int, array[int]]", hero: int, at: int) -> None:
        self.heading, self.lines, self.hero, self.at = heading, lines, hero, at
        self.low = min([min(line) for line in lines.values()])
        self.high = max([max(line) for line in lines.values()] + [self.low + 1])
        self.scale = str(self.low), str(self.high)  # the words at the foot and head of the axis
        self.captions: list[tuple[str, str, str]] = []


def race(table: "Table") -> "Frames[Tale]":
    words, told = table.app.words("story"), (yield from story.race(table.game))
    lines = dict(enumerate(told.lines))
    tale = Tale(words("race"), lines, told.seat, told.at)
    rivals = [line[told.at] for seat, line in lines.items() if seat != told.seat]
    standing = words("against", lines[told.seat][told.at], max(rivals or [0]))
    what = words(told.kind, table.symbol(told.seat))
    tale.captions.append((words("turn"), what, standing) if told.at else ("", what, ""))
    return tale
