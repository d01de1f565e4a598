"""Which picture shows a face, and what illustrates each page of Mino Dice's rules."""

from engine.mino import DICE, FLAG, GRIFFIN, MERMAID, MINOTAUR, RED
from handheld.annotations import Pictures, Surface

YELLOW, PURPLE, GREY = RED + 1, RED + 2, RED + 3


def face_of(die: int, face: int) -> int:
    """Which of the 18 faces: there are two for each character die, then three for each other."""
    if die < RED:
        return 2 * die + (face == FLAG)
    return 3 * die - RED + sorted(set(DICE[die][1])).index(face)


def pictures(cloth: "Surface", topic: str) -> "Pictures":
    kind, first = cloth.find("kind"), cloth.find("face")

    def rolled(die: int, face: int) -> int:
        return first + face_of(die, face)

    minotaur, griffin, mermaid = rolled(0, MINOTAUR), rolled(1, GRIFFIN), rolled(2, MERMAID)
    pages: dict[str, Pictures] = {
        "hands": (cloth.find("back"),) * 3,
        "tricks": (rolled(PURPLE, 2), rolled(YELLOW, 4), rolled(RED, 6)),
        "numbers": (kind + RED, kind + YELLOW, kind + PURPLE),
        "grey": [rolled(GREY, face) for face in DICE[GREY][1]],
        "characters": (minotaur, griffin, mermaid),
        "mermaid": (mermaid, minotaur, griffin),
        "flags": (rolled(0, FLAG), rolled(GREY, FLAG)),
        "colour": (kind + 1, kind + YELLOW, cloth.find("barred") + PURPLE - RED),
        "bonus": (mermaid, "+50 ", minotaur, "+30"),
    }
    return pages.get(topic, ())
