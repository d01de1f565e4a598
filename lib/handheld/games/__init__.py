"""How each game looks and is controlled. A game's module offers its `Stage` class as STAGE."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.stage import Stage


def stage_for(name: str) -> "type[Stage]":
    """Load the presentation of a game in `engine.GAMES`."""
    __import__("handheld.games." + name)
    names = sys.modules["handheld.games." + name].__dict__
    if "STAGE" not in names:
        from handheld.released import stage_from

        return stage_from(names)
    stage: type[Stage] = names["STAGE"]
    return stage
