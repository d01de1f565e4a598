"""Mint Tin Aliens at the table.

Only turns.py and felt.py stay in memory during play. The rest is borrowed while it is needed.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld
    from handheld.table import Table


def play(app: "Handheld", table: "Table") -> "Frames[str]":
    from handheld.games.aliens.turns import Play

    stage = Play(app, table)
    scene: str = yield from stage.run()
    if scene == "winner":
        yield from stage.part("scoring").run(stage)
    return scene
