"""Mint Tin Aliens in the shell's screens. playing.py has the game at the table."""

from engine import aliens as rules
from handheld.annotations import Handheld, Pictures, Surface, Table
from handheld.stage import Stage


class Aliens(Stage):
    def at_table(self) -> Stage:
        from handheld.games.aliens.playing import Playing

        return Playing(self.app, self.table)

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        from handheld.games.aliens.lesson import lesson

        return lesson(app)

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        first, meeple = cloth.find("card"), cloth.find("prize")
        ufo, crop, cow, brain, wild, back = range(first, first + 6)
        pays = ["+%d " % rules.worth(award) for award in range(rules.EXTRA)]
        pages: dict[str, Pictures] = {
            "goal": (cow, cow, cow, pays[cow - first]),
            "drawing": (ufo, crop, cow, "  ", back),
            "pairs": (ufo, ufo, pays[ufo - first], crop, crop, pays[crop - first]),
            "sets": (brain, brain, brain, brain, pays[brain - first]),
            "wilds": (cow, cow, wild, pays[cow - first]),
            "misses": ("9 - 1",),
            "meeples": (ufo, crop, cow, brain, " ", meeple, meeple),
            "secrets": (back,) * 4,
        }
        return pages.get(topic, ())


STAGE = Aliens
