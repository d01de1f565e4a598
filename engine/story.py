"""The story of any game, finished or not: how the scores went, and where it turned."""

from array import array

from engine.annotations import G, Game, Steps


class Story:
    """`lines` are the graph, all of one length. The turning point leads from `at` - 1 to `at`.

    In a race, `made` is how many moves lead up to each point.

    `kind` says what the turning point was, for `seat`:

        lead   The seat had been behind, and here it took the lead for good.
        swing  It never did that, and here it gained most on its nearest rival.
        none   There is nothing to tell, and `at` is 0.
    """

    def __init__(self, lines: "list[array[int]]") -> None:
        self.lines = lines
        self.seat = 0
        self.kind = "none"
        self.at = 0
        self.made = array("H", [0])


def rewound(game: "G", start: "G | None") -> "G":
    """A new game like this one, before its first move: at `start`, if it began at a position."""
    replay = type(game)(game.players, game.options, game.revision)
    if start:
        replay.state[:] = start.state
    return replay


def race(game: "Game", start: "Game | None" = None) -> "Steps[Story]":
    """A line of scores for each seat, with a point for the start and for each move that scored.

    The story is the winner's, or else the leader's. If the game began at a set position, give
    that as `start`.
    """
    replay = rewound(game, start)
    seats = range(game.seats)
    scores = [replay.score(seat) for seat in seats]
    story = Story([array("h", [score]) for score in scores])
    for move in game.moves:
        yield
        replay.apply(move)
        yield
        before, scores = scores, [replay.score(seat) for seat in seats]
        if scores != before:
            story.made.append(len(replay.moves))
            for seat in seats:
                story.lines[seat].append(scores[seat])
    story.seat = (game.winners() or [scores.index(max(scores))])[0]
    yield from _find_turn(story)
    return story


def _find_turn(story: Story) -> "Steps[None]":
    own = story.lines[story.seat]
    rivals = [line for line in story.lines if line is not own]
    trailed = False
    lead = overtook = biggest = 0
    for at, score in enumerate(own):
        yield
        before, lead = lead, score - max([line[at] for line in rivals] or [0])
        trailed = trailed or lead < 0
        if before <= 0 < lead and trailed:
            overtook = at
        if at and lead - before > biggest:
            biggest, story.kind, story.at = lead - before, "swing", at
    if overtook and lead > 0:
        story.kind, story.at = "lead", overtook
