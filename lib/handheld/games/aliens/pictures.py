"""What illustrates each page of Mint Tin Aliens' rules."""

from engine import aliens as rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui.pages import Pictures
    from handheld.ui.screen import Surface


def pictures(cloth: "Surface", topic: str) -> "Pictures":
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
