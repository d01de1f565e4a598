"""The moves of Mint Tin Aliens' lesson. Its cards are the [guide] of the game's words."""

from engine import aliens as rules
from engine.aliens import DRAW, EXTRA, MISS, ROLL, TAKE, WILD
from engine.bots import CASUAL
from handheld.annotations import Handheld
from handheld.lesson import Lesson
from handheld.seating import BOT, NOBODY, PERSON

UFO, CROP, COW, BRAIN = range(4)


def _claim(award: int, wilds: int = 0) -> int:
    return rules.CLAIM + 25 * award + 5 * award + wilds  # paid with its own kind of card


def lesson(app: "Handheld") -> Lesson:
    """The pupil starts. After a take comes the card that fills the row, and after DRAW its own."""
    script = (
        (ROLL + 3, ROLL + 7),
        (COW, COW, BRAIN, BRAIN),  # the pupil's hand
        (UFO, CROP, CROP, COW, COW),  # the bot's
        (UFO, CROP, UFO, COW, CROP),  # the row
        (TAKE + COW, CROP, DRAW, BRAIN, _claim(COW)),  # from move 16
        (TAKE + UFO, WILD, DRAW, CROP, _claim(UFO)),
        (TAKE + WILD, COW, _claim(BRAIN, 1)),  # 26
        (DRAW, UFO, DRAW, COW, _claim(CROP)),
        (DRAW, UFO, DRAW, CROP, MISS),  # 34
        (DRAW, BRAIN, DRAW, BRAIN, _claim(COW)),
        (TAKE + UFO, BRAIN, DRAW, COW, _claim(UFO)),  # 44
        (DRAW, BRAIN, DRAW, UFO, _claim(UFO)),
        (TAKE + CROP, UFO, DRAW, BRAIN, _claim(CROP)),  # 54
        (TAKE + CROP, UFO, DRAW, CROP, _claim(CROP)),
        (TAKE + COW, CROP, DRAW, UFO, rules.CLAIM + 25 * EXTRA + 5 * COW),  # 64
    )
    return Lesson(app, (BOT + CASUAL, NOBODY, PERSON, NOBODY), b"".join(map(bytes, script)))
