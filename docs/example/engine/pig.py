"""Pig: roll as often as you dare, but a 1 loses the pot. The first to bank 30 wins.

These are the rules alone. They never roll a die: chance's moves come from outside, like a seat's.
"""

from micropython import const

from engine.annotations import Report, Sequence
from engine.game import CHANCE, NOBODY, Game

GOAL = const(30)

# Moves. Saves and records hold these numbers, so they must never change.
FACES = (1, 2, 3, 4, 5, 6)  # chance's
ROLL = const(7)
BANK = const(8)

# Reports. Each comes with a seat and a number.
ROLLED = const(0)  # the face
LOST = const(1)  # the pot that was
BANKED = const(2)  # the pot that was

# Where things are in `state`.
_TURN = const(0)
_POT = const(1)
_FACE = const(2)
_ROLLING = const(3)
_SCORES = const(4)  # one for each seat


class Pig(Game):
    NAME = "pig"
    PLAYERS = (1, 4)
    STATE_SIZE = _SCORES + 4

    def turn(self) -> int:
        return self.state[_TURN]

    def pot(self) -> int:
        return self.state[_POT]

    def face(self) -> int:
        """The last one that was rolled, or 0."""
        return self.state[_FACE]

    def score(self, seat: int) -> int:
        return self.state[_SCORES + seat]

    def winners(self) -> "list[int]":
        return [seat for seat in range(self.players) if self.score(seat) >= GOAL]

    def mover(self) -> int:
        if self.winners():
            return NOBODY
        return CHANCE if self.state[_ROLLING] else self.turn()

    def legal_moves(self) -> "Sequence[int]":
        if self.mover() == NOBODY:
            return ()
        if self.mover() == CHANCE:
            return FACES
        return (ROLL, BANK) if self.pot() else (ROLL,)

    def _play(self, move: int, reports: "list[Report]") -> None:
        self.state[_ROLLING] = move == ROLL
        if move == BANK:
            self._end_turn(BANKED, reports)
        elif move in FACES:
            self._roll(move, reports)

    def _roll(self, face: int, reports: "list[Report]") -> None:
        self.state[_FACE] = face
        reports.append((ROLLED, self.turn(), face))
        if face == 1:
            self._end_turn(LOST, reports)
            return
        self.state[_POT] += face
        if self.score(self.turn()) + self.pot() >= GOAL:  # a winning pot banks itself
            self._end_turn(BANKED, reports)

    def _end_turn(self, outcome: int, reports: "list[Report]") -> None:
        state, seat = self.state, self.turn()
        reports.append((outcome, seat, self.pot()))
        if outcome == BANKED:
            state[_SCORES + seat] += self.pot()
        state[_POT], state[_TURN] = 0, (seat + 1) % self.players


new_game = Pig
