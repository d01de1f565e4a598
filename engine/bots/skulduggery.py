"""Skulduggery's opponents, and the coach's view of a game. docs/strategy.md says how they do."""

from engine.annotations import Below, BinaryIO, Callable, OpenFile, Sequence, Steps
from engine.bots import FIZZ, MARROW, NEAREST, NETTLE, SHARP, TALLOW, WICK
from engine.skulduggery import BANISH, BANISHING, FINISHED, GOAL, PASS, SHATTER, Skulduggery

TABLE = "engine/bots/skulduggery.bin"  # from the drive's root

_CLEAR_LEAD = 3  # from here, Nettle grudges the leader even a single point


def use_table(file: "BinaryIO | None") -> None:
    """Lend TABLE, open for binary reading, for as long as `sharp` or the coach may be asked."""
    from engine.bots import skulduggery_table

    skulduggery_table.file = file


def prepare(game: Skulduggery, levels: "Sequence[int]", open_file: "OpenFile") -> None:
    if SHARP in [NEAREST[level] for level in levels]:
        use_table(open_file(TABLE))
        _reckoner(game)


def solved(game: Skulduggery) -> bool:
    """Whether `sharp` is perfect in this game, and the coach knows its chances."""
    return game.players <= 2 and not game.options


def think(level: int, view: Skulduggery, seat: int, below: "Below") -> "Steps[int]":
    phase = view.phase()
    if not level:
        moves = view.legal_moves()
        return moves[below(len(moves))]
    if phase > FINISHED:
        # In Pirates a skull is worth more in the crew, unless this very triple needs it.
        # Between inner games a bot cannot see the cards, and can only end its turn.
        from engine.pirates import AT_SEA, END_TURN, RECRUIT

        if phase == AT_SEA:
            return END_TURN
        return PASS if view.score(seat) + view.worth() > GOAL else RECRUIT
    if NEAREST[level] != SHARP:
        if phase == BANISHING:
            return BANISH if level in (FIZZ, WICK) else PASS
        return (yield from _by_habit(level, view, seat))
    if level == TALLOW and phase != BANISHING and seat == view.turn():
        return PASS  # too proud to shatter a die of its own
    return (yield from _reckoner(view)(view, seat))


def _reckoner(game: Skulduggery) -> "Callable[[Skulduggery, int], Steps[int]]":
    """Load the way of reading the table that suits this many players."""
    if game.players <= 2:  # with options the table is no longer exact, but still the best guide
        from engine.bots.skulduggery_perfect import choose

        return choose
    from engine.bots.skulduggery_guess import guess

    return guess


def _by_habit(level: int, view: Skulduggery, seat: int) -> "Steps[int]":
    """Whether to shatter, for those who do not read the table."""
    points, needed, roller = view.worth(), view.needed(), view.turn()
    mine = seat == roller
    if level == MARROW:
        tempted = points == needed and not mine
    elif mine:
        tempted = points > needed
    elif level == FIZZ:
        tempted = True
    elif level == NETTLE and points < needed:
        rest = [view.score(other) for other in range(view.seats) if other != roller]
        tempted = view.score(roller) - max(rest) >= (0 if points > 1 else _CLEAR_LEAD)
    else:
        tempted = points == needed or 1 < points < needed
    best, most = PASS, -GOAL
    yield
    for move in view.legal_moves()[1:] if tempted else ():
        yield
        left = view.worth(move - SHATTER)
        gain = left if mine else -left
        if gain > most and (left <= needed if mine else left < points):
            best, most = move, gain
    return best
