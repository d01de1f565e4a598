"""A game of Mint Tin Aliens as a text record."""

from engine.aliens import DEALING, DRAW, MISS, ROLL, STOP, TAKE, Aliens, payment
from engine.annotations import Iterator, Played
from engine.game import CHANCE
from engine.notation import fresh, header

CARD_NAMES = ("ufo", "crop", "cow", "brain", "wild")
AWARD_NAMES = ("sightings", "here", "abduction", "control", "extra")
UNSEEN = "?"
_DEALT = 4 + 5


def lines(played: "Played") -> "Iterator[str]":
    game = fresh(played)
    assert isinstance(game, Aliens)
    yield from header(game)
    waiting = ""  # a record may not stop while cards are owed, so their move is held back
    cards = []
    for move in played.moves:
        seat = game.turn()
        game.apply(move)
        if move < ROLL:
            cards.append(CARD_NAMES[move])
        elif move >= TAKE:
            waiting = line(seat, move)
        elif game.phase() == DEALING:
            waiting = "start first=%d" % (game.first() + 1)  # all that the opening roll decides
        if game.mover() != CHANCE:
            yield waiting
            if cards:
                yield "cards " + " ".join(cards)
                cards.clear()


def seen(game: Aliens) -> "Iterator[str]":
    """Every line, with each card that was dealt or drawn face down as UNSEEN."""
    face_down = 0
    for text in lines(game):
        words = text.split()
        if words[0] == "cards":
            words[1 : 1 + face_down] = [UNSEEN] * face_down
        face_down = _DEALT if words[0] == "start" else int(words[-1] == "draw")
        yield " ".join(words)


def line(seat: int, move: int) -> str:
    """The line for a seat's move."""
    if move == STOP:
        return "stop"
    if move < DRAW:
        return "%d take %s" % (seat + 1, CARD_NAMES[move - TAKE])
    if move <= MISS:
        return "%d %s" % (seat + 1, "draw" if move == DRAW else "miss")
    award, card, cards, wilds = payment(move)
    paid = [CARD_NAMES[card]] * cards + ["wild"] * wilds
    return "%d claim %s %s" % (seat + 1, AWARD_NAMES[award], " ".join(paid))
