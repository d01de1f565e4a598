"""A game of Mino Dice as a text record."""

from engine.annotations import Iterator, Played
from engine.mino import BID, DEAL, LEAD, PICK, Mino
from engine.notation import fresh, header

DIE_NAMES = ("minotaur", "griffin", "mermaid", "red", "yellow", "purple", "grey")
FACE_NAMES = ("flag", "1", "2", "3", "4", "5", "6", "7", "mermaid", "griffin", "minotaur")


def lines(played: "Played") -> "Iterator[str]":
    game = fresh(played)
    assert isinstance(game, Mino)
    yield from header(game)
    waiting = []  # a record may not stop between a deal and its bids, so those are held back
    for move in played.moves:
        seat, die = game.turn(), game.picked()
        game.apply(move)
        if move < DEAL:
            yield "%d roll %s %s" % (seat + 1, DIE_NAMES[die], FACE_NAMES[move])
        elif move < LEAD:
            if game.size(seat) == 1:
                waiting.append("deal %d" % (seat + 1))
            waiting[-1] += " " + DIE_NAMES[move - DEAL]
        elif move < BID:
            yield "start lead=%d" % (move - LEAD + 1)
        elif move < PICK and seat == game.players - 1:
            yield from waiting
            waiting.clear()
            yield "bids " + " ".join([str(game.bid(bidder)) for bidder in range(game.players)])


def seen(game: Mino) -> "Iterator[str]":
    """The finished hands, which replay, and as comments the bids and rolls of this one."""
    rolls = game.players * sum(range(game.hand()))  # that are still to come in finished hands
    for line in lines(game):
        words = line.split()
        if words[0] == "deal":
            if rolls:  # every die has been rolled, but nobody saw the order of the draw
                yield " ".join(words[:2] + sorted(words[2:]))
        elif not rolls and (words[0] == "bids" or words[1] == "roll"):
            yield "# " + line
        else:
            rolls -= words[1] == "roll"
            yield line
