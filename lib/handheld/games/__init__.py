"""How each game looks and is controlled. A game's module offers its `Stage` class as STAGE."""

import sys

import engine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from handheld.stage import Stage


def rules_for(name: str) -> "type[Game]":
    """The class that declares which seats and options to offer for a game in `engine.GAMES`."""
    from handheld.catalogue import MENU  # only while setting up, so it takes no heap in play

    if name in MENU:
        from handheld.released import as_listed

        return as_listed(engine.rules(name), *MENU[name])
    return engine.rules(name)


def stage_for(name: str) -> "type[Stage]":
    """Load the presentation of a game in `engine.GAMES`."""
    __import__("handheld.games." + name)
    names = sys.modules["handheld.games." + name].__dict__
    if "STAGE" not in names:
        from handheld.released import stage_from

        return stage_from(names)
    stage: type[Stage] = names["STAGE"]
    return stage
