"""How each game looks and is controlled. A game's module offers its `Stage` class as STAGE."""

from engine import parts
from handheld.annotations import Stage


def stage_for(name: str) -> "type[Stage]":
    """Load the presentation of a game in `engine.GAMES`."""
    stage: type[Stage] | None = parts.find("handheld.games", name, "STAGE")
    if not stage:
        raise ImportError("handheld/games/%s has no STAGE" % name)
    return stage
