"""Plays a game by its buttons, knowing only the moves that the board has saved.

It needs no knowledge of a game's screens: it mostly taps the button of whoever is to move, now
and then holds it or tries another, and carries on until the saved game has grown to its end.
"""

from collections.abc import Callable

from engine import pirates
from engine.game import NOBODY, Game
from handheld.ui.menu import BACK, DOWN, OK, UP
from tintavern import UserError
from tintavern.bench.session import LONG_MS, TAP_MS, Mark, Session
from tintavern.bench.setups import Setup
from tintavern.bench.sight import words

_STUCK_MS = 90_000
_READING_MS = 1500
_HOLDS = 0.25
_OTHER_BUTTONS = 0.2
_IMPATIENCE = 0.1  # how often it presses without waiting for the screen
_HURRIED_TAP_MS = 40


class Player:
    def __init__(self, session: Session, setup: Setup, hurry: bool = False) -> None:
        self.session, self.setup, self.hurry = session, setup, hurry
        self.moves, session.people = 0, setup.people
        self._moved_ms = session.chip.ms

    def play(self, until: Callable[[Game], bool] = lambda game: False) -> bool:
        """Play on, and say whether the winner's screen was reached before `until` came true."""
        session = self.session
        since_ms, samples = session.chip.ms, len(session.heaps)
        while game := session.game():
            if until(game):
                return False
            self._note_progress(game)
            since_ms, samples = session.chip.ms, len(session.heaps)
            self._step(game)
        session.sampling = False
        del session.heaps[samples:]  # these may be of the winner's screen, which is not play
        session.settle(0)
        session.changes.append(Mark(f"{session.where} > winner", since_ms, session.chip.ms))
        session.where = "winner"
        return True

    def play_more(self, moves: int) -> None:
        game = self.session.game()
        enough = moves + (len(game.moves) if game else 0)
        self.play(lambda game: len(game.moves) >= enough)

    def _note_progress(self, game: Game) -> None:
        now_ms = self.session.chip.ms
        if len(game.moves) != self.moves:
            self.moves, self._moved_ms = len(game.moves), now_ms
        elif now_ms - self._moved_ms > _STUCK_MS:
            raise UserError(f"no press has led to move {self.moves + 1} in {_STUCK_MS // 1000} s")

    def _step(self, game: Game) -> None:
        session, chance = self.session, self.session.random.random
        if game.mover() == NOBODY:
            # A final score may wait for a press, but none must land on the winner's screen.
            session.settle(_READING_MS, 100)
            if session.still_ms() > _READING_MS and session.game():
                session.press(OK)
        elif isinstance(game, pirates.Pirates) and game.phase() == pirates.AT_SEA:
            self._sail(game)
        elif self.hurry:
            hold = chance() < _HOLDS and session.chip.ms - self._moved_ms > 2000
            session.press(self._corner(game), LONG_MS if hold else _HURRIED_TAP_MS)
            session.run(_HURRIED_TAP_MS)
        else:
            session.settle(most_ms=chance() * 1500 if chance() < _IMPATIENCE else 3000)
            now = session.game()
            if now and now.moves == game.moves:
                session.press(self._corner(now), LONG_MS if chance() < _HOLDS else TAP_MS)
                session.run(_HURRIED_TAP_MS)

    def _corner(self, game: Game) -> int:
        """People take the corners in order, and with bots between them a guess must do."""
        seat, random = game.mover(), self.session.random
        if self.setup.people == 1:  # every button is theirs
            return random.choice((OK, OK, OK, OK, UP, DOWN, DOWN, BACK))
        if seat < 0 and hasattr(game, "turn"):
            seat = game.turn()
        if self.setup.bots or not 0 <= seat < self.setup.people or random.random() < _OTHER_BUTTONS:
            return random.randrange(self.setup.people)
        return seat

    def _sail(self, game: Game) -> None:
        """Pirates is a menu. Enter a double, which starts a game of dice; after it, the result."""
        session = self.session
        session.settle(2000, 30_000)
        if game.moves:
            session.tap(UP, OK, DOWN, OK)  # the last row, and yes
        else:
            session.point_at(words("pirates", "doubles", game.NAME))
            session.tap(OK, OK)
