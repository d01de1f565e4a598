"""Mino Dice in the shell's screens. playing.py has the game at the table."""

from handheld.annotations import Handheld, Pictures, Surface, Table
from handheld.games.mino.pictures import pictures
from handheld.stage import Stage


class Mino(Stage):
    def at_table(self) -> Stage:
        from handheld.games.mino.playing import Playing

        return Playing(self.app, self.table)

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        from handheld.games.mino.lesson import lesson

        return lesson(app)

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        return pictures(cloth, topic)


STAGE = Mino
