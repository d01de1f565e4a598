"""The moves of Mino Dice's lesson: three hands against two bots. Its cards are in the words."""

from engine.bots import CASUAL
from engine.mino import BID, DEAL, FLAG, GRIFFIN, LEAD, MERMAID, MINOTAUR, PICK
from handheld.annotations import Handheld
from handheld.lesson import Lesson
from handheld.seating import BOT, PERSON

_MINOTAUR_DIE, _GRIFFIN_DIE, _MERMAID_DIE, RED, YELLOW, PURPLE, GREY = range(7)

# For each hand: the dice as they are dealt, seat by seat; the bids; and each die with its roll.
# The pupil has the last seat.
_HANDS = (
    ((PURPLE, YELLOW, RED), (0, 1, 1), ((PURPLE, 2), (YELLOW, 4), (RED, 6))),
    (
        (YELLOW, _MERMAID_DIE, YELLOW, _GRIFFIN_DIE, YELLOW, GREY),
        (2, 1, 0),
        ((YELLOW, 4), (YELLOW, 5), (YELLOW, 5))
        + ((_MERMAID_DIE, MERMAID), (_GRIFFIN_DIE, GRIFFIN), (GREY, FLAG)),
    ),
    (
        (PURPLE, _GRIFFIN_DIE, YELLOW, GREY, RED, YELLOW, _MINOTAUR_DIE, RED, PURPLE),
        (1, 1, 2),
        ((PURPLE, 1), (PURPLE, 3), (GREY, 1))
        + ((_GRIFFIN_DIE, GRIFFIN), (RED, 6), (_MINOTAUR_DIE, MINOTAUR))
        + ((RED, 7), (YELLOW, 3), (YELLOW, 4)),
    ),
)


def lesson(app: "Handheld") -> Lesson:
    moves = [LEAD]
    for dice, bids, rolls in _HANDS:
        moves += [DEAL + die for die in dice] + [BID + bid for bid in bids]
        for die, face in rolls:
            moves += [PICK + die, face]
    return Lesson(app, (BOT + CASUAL, BOT + CASUAL, PERSON), bytes(moves))
