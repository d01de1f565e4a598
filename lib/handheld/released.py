"""Runs a game that was written for the first release: a module with `play(app, table)`."""

from handheld.lesson import Lesson
from handheld.stage import Stage
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Report
    from handheld.app import Frames, Handheld
    from handheld.table import Table


class Captioned(Lesson):
    """Its seats and moves are in its words, and each of its captions waits for a tap."""

    def __init__(self, app: "Handheld") -> None:
        script = Words(app.game_name, "guide")
        options, *kinds = [int(word) for word in script("setup").split()]
        moves = bytes([int(word) for word in script("moves").split()])
        super().__init__(app, kinds, moves, options)

    def guide(self, stage: Stage) -> "Frames[None]":
        yield from super().guide(stage)
        if self.card:
            yield from self.read(stage, self.card)
            self.card = ""
        if len(self.game.moves) >= len(self.moves):
            self.app.close_game()


def stage_from(module: "dict[str, Any]") -> "type[Stage]":
    class Released(Stage):
        def __init__(self, app: "Handheld", table: "Table") -> None:
            self.app, self.table = app, table
            table.game.DECLINE = module.get("PASS", -1)

        @classmethod
        def lesson(cls, app: "Handheld") -> "Table":
            return Captioned(app)

        def begin(self) -> "Frames[str]":
            self.app.clear()
            scene: Frames[str] = module["play"](self.app, self.table)
            return scene

        def tally(self, reports: "list[Report]", counts: "dict[int, int]") -> None:
            if "tally" in module:
                module["tally"](reports, counts)

    return Released
