"""Runs a game that was written for the first release: a module with `play(app, table)`.

Only such a game loads this file. docs/api.md lists what it may rely on.
"""

from handheld.lesson import Lesson
from handheld.stage import Stage
from handheld.words import WITHOUT_FORMS, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game, Report
    from handheld.app import Frames, Handheld
    from handheld.table import Table
    from handheld.ui.screen import Surface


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

    def graduate(self) -> None:
        """It ends with its script, and leaves nothing in the save."""
        self.app.close_game()


def as_listed(rules: "type[Game]", fewest: int, most: int, options: str) -> "type[Game]":
    """A game's rules, offering just what its line in catalogue.py says."""
    listed = {"PLAYERS": (fewest, most), "OPTIONS": tuple(options.split())}
    return type(rules.NAME, (rules,), listed)


def stage_from(module: "dict[str, Any]") -> "type[Stage]":
    WITHOUT_FORMS.add(module["__name__"].rpartition(".")[2])

    class Released(Stage):
        def __init__(self, app: "Handheld", table: "Table") -> None:
            self.app, self.table = app, table
            table.game.DECLINE = module.get("PASS", -1)

        @classmethod
        def lesson(cls, app: "Handheld") -> "Table":
            return Captioned(app)

        @classmethod
        def open_cloth(cls, app: "Handheld") -> "Surface":
            return app.open_screen()  # it was drawn on bare ground, and may have no pack

        def begin(self) -> "Frames[str]":
            self.app.clear()
            scene: Frames[str] = module["play"](self.app, self.table)
            return scene

        def tally(self, reports: "list[Report]", counts: "dict[int, int]") -> None:
            if "tally" in module:
                module["tally"](reports, counts)

    return Released
