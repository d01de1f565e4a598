"""Pig at the table: tap to roll, hold to bank.

The shell calls `draw` once. Then, until the game is over, it gets a move (from `ask`, a bot or
chance), makes it, saves it, and hands what it reported to `show`.
"""

from micropython import const

from engine import pig
from engine.bots import CASUAL
from handheld.annotations import Frames, Handheld, Pictures, Report, Surface, Table
from handheld.buttons import HOLD
from handheld.lesson import Lesson
from handheld.seating import BOT, PERSON
from handheld.stage import Stage
from handheld.ui.corners import Corners
from handheld.ui.screen import BIG, PLAIN

_TUMBLE_FRAMES = const(24)
_READING_FRAMES = const(45)

# Tunes: hertz, beats, hertz, beats...
_CLACK = (196, 2)
_GROAN = (330, 8, 247, 16)
_CHIME = (784, 4, 1047, 8)

# The lesson's moves. The cards in text/pig.txt are numbered by them, from 0.
_SCRIPT = bytes((pig.ROLL, 6, pig.ROLL, 4, pig.BANK, pig.ROLL, 5, pig.ROLL, 1))


class Layout:
    """Where everything goes. Boxes are cut to fit what they hold, so this suits any screen."""

    def __init__(self, stage: Stage) -> None:
        cloth = stage.cloth
        # This draws the frame, with a plate at each seat's corner that has room for two figures.
        self.corners = Corners(stage, score=stage.screen.measure("00 ", BIG))
        die, verdict = cloth.height(cloth.find("face")), cloth.font_height(BIG)
        middle = self.corners.felt.middle(height=die + verdict)
        self.die = middle.cut_top(die)
        self.verdict = middle


class Pig(Stage):
    ART = "skulduggery"  # borrowed, for its cloth and its dice
    game: pig.Pig  # so that mypy knows its methods

    def draw(self) -> None:
        """This is called again after each pause, undo and sleep, so it asks only the game."""
        self.layout = Layout(self)
        for seat in range(self.game.players):
            self._draw_score(seat)
        self._draw_die()
        self._announce()

    def ask(self, seat: int) -> "Frames[int]":
        can_bank = pig.BANK in self.game.legal_moves()
        if self.table.card:  # a lesson has something to say about this move
            self._draw_card(*self.table.card.split("|"))
        elif self.card_showing:
            self._draw_die()
        self._label(seat, self.words("roll or bank" if can_bank else "roll"))
        gesture = yield from self.press(self.table.keys(seat), holds=can_bank)
        return pig.BANK if gesture == HOLD else pig.ROLL

    def show(self, reports: "list[Report]") -> "Frames[None]":
        self.layout.corners.offer({})
        for what, seat, number in reports:
            if what == pig.ROLLED:
                yield from self._tumble()
            elif what == pig.LOST:
                yield from self._tell(self.words("lost"), _GROAN)
            elif what == pig.BANKED:
                self._draw_die()
                self._draw_score(seat)
                yield from self._tell(self.words("banked", self.table.symbol(seat), number), _CHIME)
        self._announce()
        if reports and not self.table.human(self.game.turn()):
            yield from self.wait(_READING_FRAMES)  # or a bot would be too quick to follow

    # The lesson and the rules. A game may leave these three out.

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        return Lesson(app, (PERSON, BOT + CASUAL), _SCRIPT)

    def caption(self, first: str, second: str) -> None:
        self._draw_card(first, second)
        self._label(self.reader(), self.app.common("read"))

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        die = cloth.find("face") - 1  # plus the face
        return (die + 6, die + 4, "+10") if topic == "banking" else (die + 1,)

    # Drawing.

    def _tumble(self) -> "Frames[None]":
        """An animation yields once a frame. `find` allocates, so it is called before the loop."""
        first, count = self.cloth.find("tumble"), self.cloth.count("tumble")
        self.layout.die.fill()
        for frame in range(self.paced(_TUMBLE_FRAMES)):
            self.layout.die.put(first + frame % count)
            yield
        self._draw_die()
        self.app.sound.play(_CLACK)

    def _tell(self, verdict: str, tune: "tuple[int, ...]") -> "Frames[None]":
        self.layout.verdict.say(verdict, BIG)
        self.app.sound.play(tune)
        yield from self.wait(_READING_FRAMES)

    def _announce(self) -> None:
        if not self.game.winners():
            seat, pot = self.game.turn(), self.game.pot()
            verdict = self.words("pot" if pot else "turn", self.table.symbol(seat), pot)
            self.layout.corners.mark_turn(seat)
            self.layout.verdict.say(verdict, BIG)

    def _label(self, seat: int, text: str) -> None:
        """Say what a seat's button does, at its own corner."""
        self.layout.corners.offer({self.table.seating.corner(seat): text})

    def _draw_score(self, seat: int) -> None:
        self.layout.corners.plates[seat].score.say(str(self.game.score(seat)), BIG)

    def _draw_die(self) -> None:
        self.layout.die.fill()
        self.layout.die.put(self.cloth.find("face") + (self.game.face() or 6) - 1)
        self.card_showing = False

    def _draw_card(self, first: str, second: str = "") -> None:
        """A lesson's two lines take the die's place."""
        line = self.cloth.font_height(PLAIN)
        self.layout.die.fill()
        card = self.layout.die.middle(height=2 * line)
        card.cut_top(line).say(first)
        card.say(second)
        self.card_showing = True


STAGE = Pig
