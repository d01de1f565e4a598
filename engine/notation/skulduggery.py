"""A game of Skulduggery as a text record."""

from engine import skulduggery as rules
from engine.annotations import Iterator, Played
from engine.notation import fresh, header


def lines(played: "Played") -> "Iterator[str]":
    game = fresh(played)
    assert isinstance(game, rules.Skulduggery)
    yield from header(game)
    if carried := getattr(played, "carried", b""):  # it need not be a Game
        from engine.notation.pirates import start

        game.take_up(carried)
        yield start(game.state)
    waiting = []  # a record may not stop inside the set-up, so its lines are held back
    opening = "roll"  # a round of opening rolls shares one line
    for move in played.moves:
        if game.phase() == rules.OPENING:
            opening += " %d" % (move + 1)
            if game.openers() == 1:
                waiting.append(opening)
                opening = "roll"
        elif move != rules.PASS:
            waiting.append(_line(game, move))
        game.apply(move)
        if game.phase() > rules.CALLING:
            yield from waiting
            waiting.clear()


def _line(game: rules.Skulduggery, move: int) -> str:
    if move < rules.PASS:
        return "roll " + " ".join([str(move // 6**die % 6 + 1) for die in range(game.dice())])
    seat = game.mover() + 1
    if move == rules.BANISH:
        return "%d banish" % seat
    if move > rules.SHATTER + 6:
        from engine.notation.pirates import line

        return line(game.mover(), move)
    if game.options & (rules.SUMS | rules.DIFFERENCES):
        return "%d shatter %d" % (seat, move - rules.SHATTER)
    return "%d shatter" % seat
