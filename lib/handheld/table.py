"""A game in play: who sits where, and where its moves come from and go to."""

import os

from micropython import const

import engine
from engine.game import fair_below

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Report
    from handheld.app import Frames, Handheld
    from handheld.stage import Stage

HUMAN = const(1)  # what is at a place: 0 for nobody, and 2 and up for a bot's level


def below(count: int) -> int:
    return fair_below(os.urandom, count)


class Table:
    """`setup` is the number of players, the options, and what is at each of the eight places."""

    saved = True

    def __init__(self, app: "Handheld", setup: bytes, revision: int = 0) -> None:
        name = engine.GAMES[app.chosen]
        self.app = app
        self.setup = setup
        self.game = engine.new_game(name, setup[0], setup[1], revision)
        self.looks = app.load("handheld.games." + name)
        self.places = [place for place in range(8) if setup[2 + place]]  # by seat
        self.humans = list(setup[2:]).count(HUMAN)
        self.undo_to = -1  # how many moves an undo would keep; -1 if there is none to undo
        self.counts: dict[int, int] = {}  # to add to the statistics when the game ends

    def human(self, seat: int) -> bool:
        return seat < len(self.places) and self.setup[2 + self.places[seat]] == HUMAN

    def place(self, seat: int) -> int:
        """A seat beyond the players, which is the Spectre's, is across the table."""
        return self.places[seat] if seat < len(self.places) else self.places[0] ^ 4

    def symbol(self, seat: int) -> str:
        return chr(16 + (self.places[seat] if seat < len(self.places) else 8))

    def keys(self, seat: int) -> int:
        """The places whose keys act for a seat. A lone human has them all."""
        if self.humans < 2 or not self.human(seat):
            return 255
        place = self.places[seat]
        return 1 << (place if place in list(self.app.board.places) else place & 6)

    def chance(self) -> int:
        outcomes = self.game.legal_moves()
        return outcomes[below(len(outcomes))]

    def bots(self) -> "Any":
        """This game's bots. The engine opens no files, so they are lent any table they need."""
        bots = self.app.load("engine.bots." + self.game.NAME)
        if hasattr(bots, "TABLE"):
            bots.use_table(open(bots.TABLE, "rb"))  # noqa: SIM115
        return bots

    def think(self, seat: int) -> "Frames[int]":
        """A bot's move, from its own seat's view. Its code is in memory only while it thinks."""
        level = self.setup[2 + self.places[seat]] - 2
        thinking = self.bots().think(level, self.game.view(seat), seat, below)
        yield  # loading took a frame
        move: int = yield from thinking
        self.app.unload("engine.bots.")
        return move

    def apply(self, move: int) -> "list[Report]":
        """Make a move. `save` must follow before anything that it reports is shown."""
        game = self.game
        seat = game.mover()
        chose = seat >= 0 and self.human(seat) and len(game.legal_moves()) > 1  # not a forced move
        reports = game.apply(move)
        if hasattr(self.looks, "tally"):
            self.looks.tally(reports, self.counts)
        if not game.undoable:
            self.undo_to = -1
        elif chose and (self.undo_to < 0 or move != getattr(self.looks, "PASS", -1)):
            self.undo_to = len(game.moves) - 1  # a run of passes is taken back as one
        return reports

    def save(self) -> None:
        app, low = self.app, self.app.battery_low()
        if self.saved:
            app.store.record(self.game.moves)
        app.faults = 0
        warning = "unsaved" if app.store.unsaved else "low" if low else app.warned
        if warning != app.warned:
            app.notice = app.warned = warning

    def guide(self, stage: "Stage") -> "Frames[None] | tuple[()]":
        """What to explain before the next move: nothing, except in a lesson."""
        return ()
