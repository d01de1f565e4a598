"""A game in play: where its moves come from, and where they go."""

import os
import struct

from micropython import const

import engine
from engine.bots import FIZZ, REGULARS, seated
from engine.game import fair_below
from handheld import games
from handheld.annotations import Frames, Handheld, Report, Seating, Surface, Think
from handheld.buttons import ANY
from handheld.saves import POSITION_EVERY
from handheld.seating import corner_of, first_place
from handheld.words import Words

_COUNT = const("<BH")  # a counter and its amount, as they follow the state in a saved position
_COUNT_SIZE = const(3)
_MOST_COUNTED = const(0xFFFF)
_JUST_PRESSED = const(8)  # frames


def below(count: int) -> int:
    return fair_below(os.urandom, count)


class Table:
    """Making one loads its game's rules and its stage, the `host`. Play begins with `lay`."""

    laid = False
    bots: "Think | None" = None
    cloth: "Surface | None" = None  # which its stages share
    saved = True  # False for a lesson, and once the game has been counted
    counted = False  # it is over, and is in the statistics
    climbed = False  # it took a lone person up the ladder
    pupil = -1  # in a lesson, the person who is being spoken to, and `card` is what they are told
    card = ""
    wrong = False  # the lesson has just refused a move

    def __init__(self, app: "Handheld", seating: "Seating", revision: int = 0) -> None:
        self.app, self.seating = app, seating
        self.places, self.humans = seating.places, seating.people
        self.game = engine.new_game(app.game_name, len(self.places), seating.options, revision)
        self.undo_to = -1  # how many moves an undo would keep; -1 if there is none to undo
        self.counts: dict[int, int] = {}  # to add to the statistics when the game ends
        self.reports: list[Report] = []  # of the last move that had any
        self.position_at = 0  # how many moves the last saved position follows
        self.stage = self.host = games.stage_for(app.game_name)(app, self)

    def lay(self) -> None:
        """Load the bots, the stage of play and what the options need, so no move loads code."""
        if levels := self.seating.levels():
            self.bots = seated(self.game, levels, lambda path: open(path, "rb"))  # noqa: SIM115
        self.stage, self.laid = self.host.at_table(), True
        self.stage.prepare()

    def rise(self) -> None:
        """Leave the table for another screen. Play lays it again."""
        if self.stage is not self.host:
            self.stage, self.bots, self.laid = self.host, None, False

    def human(self, seat: int) -> bool:
        return self.seating.is_person(seat)

    def place(self, seat: int) -> int:
        return self.seating.place(seat)

    def symbol(self, seat: int) -> str:
        return self.seating.symbol(seat)

    def regular(self, seat: int) -> int:
        """Which of the REGULARS sits here, or -1."""
        return max(-1, self.seating.level(seat) - FIZZ) if self.seating.is_bot(seat) else -1

    def remark(self, seat: int, event: str) -> str:
        """What a regular says when it "shatters", is "shattered", "wins" or "loses".

        Any other seat says "". This reads a file, so ask before an animation.
        """
        regular = self.regular(seat)
        return Words("regulars", REGULARS[regular])(event) if regular >= 0 else ""

    def face(self, seat: int) -> int:
        """The screen's sprite of a regular, to fit a plate; -1 for any other seat, and on mono."""
        first, regular = self.app.screen.find("face"), self.regular(seat)
        return first + regular if min(first, regular) >= 0 else -1

    def keys(self, seat: int) -> int:
        """The places whose keys act for a seat. A lone person has them all."""
        if self.humans < 2 or not self.human(seat):
            return ANY
        place = self.places[seat]
        has_key = place in list(self.app.board.places)
        return 1 << (place if has_key else first_place(corner_of(place)))

    def aided(self, name: str) -> bool:
        """Whether one of the game's aids was chosen, and applies."""
        game, chosen = self.game, self.seating.aids
        aids = game.aids(game.players, self.humans, game.options)
        return any(chosen & bit and aid == name for bit, aid in aids)

    def keeps_secrets(self) -> bool:
        """Whether people who share the screen have hands to hide from each other."""
        return self.humans > 1 and self.game.has_secrets() and not self.aided("open")

    def chance(self) -> int:
        outcomes = self.game.legal_moves()
        return outcomes[below(len(outcomes))]

    def think(self, seat: int) -> "Frames[int]":
        """A bot's move, from its own seat's view. It takes at least a frame."""
        yield
        assert self.bots
        return (yield from self.bots(self.seating.level(seat), self.game.view(seat), seat, below))

    def apply(self, move: int) -> "list[Report]":
        """Make a move. `save` must follow before anything that it reports is shown."""
        game = self.game
        seat = game.mover()
        # A forced move is not undone, unless offering no undo would tell that it was forced.
        chose = seat >= 0 and self.human(seat)
        chose = chose and (self.keeps_secrets() or len(game.legal_moves()) > 1)
        reports = game.apply(move)
        self.reports = reports or self.reports
        self.host.tally(reports, self.counts)
        if not game.undoable:
            self.undo_to = -1
        elif chose and (self.undo_to < 0 or move != game.DECLINE):
            self.undo_to = len(game.moves) - 1  # a run of passes is taken back as one
        return reports

    def save(self) -> None:
        app, game = self.app, self.game
        if self.saved:
            app.store.record(game.moves)
            if len(game.moves) >= self.position_at + POSITION_EVERY and not game.undoable:
                self.position_at = len(game.moves)
                if sum(self.counts.values()) <= _MOST_COUNTED:
                    counts = [struct.pack(_COUNT, *count) for count in self.counts.items()]
                    app.store.keep_position(self.position_at, bytes(game.state) + b"".join(counts))
            if app.idle < _JUST_PRESSED:
                app.store.renew()
        app.moved()

    def checkpoint(self) -> None:
        """A round is over. Where saving is slow, and so is not done move by move, do it now."""
        self.app.store.checkpoint(True)

    def carry_over(self) -> None:
        """Let a long game drop its moves so far. Just before a move, that spares its undo."""
        if self.saved and self.game.carry_over():
            self.app.store.carry_over(self.game.carried, self.game.moves, self.counts)
            self.counts, self.position_at, self.undo_to = {}, 0, -1

    def skip_ahead(self, moves: bytes) -> None:
        """Take up the saved position, if it lies within these moves, in place of replaying them."""
        if carried := self.app.store.carried(self.app.chosen):
            self.game.take_up(carried)
        count, data = self.app.store.position(self.app.chosen)
        game, size = self.game, len(self.game.state)
        if 0 < count <= len(moves) and len(data) >= size:
            game.state[:] = data[:size]
            game.moves.extend(moves[:count])
            self.position_at = count
            for at in range(size, len(data) - _COUNT_SIZE + 1, _COUNT_SIZE):
                counter, self.counts[counter] = struct.unpack_from(_COUNT, data, at)

    def guide(self) -> "Frames[str | None]":
        """A lesson explains the next move here, and may return a scene to go to."""
        yield from ()
        return None
