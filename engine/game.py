"""The interface that every game offers: a game is its list of moves.

A move is an integer from 0 to 254. Chance moves like a seat does, and its moves are
supplied from outside, so the same list always gives the same game.
"""

from micropython import const

from engine.annotations import Callable, Report, Self, Sequence

CHANCE = const(-1)  # the mover when dice or cards come next
NOBODY = const(-2)  # the mover once the game is over; also the onlooker, in `view`


class IllegalMove(ValueError):
    """The move cannot be made now. The game is as it was."""


class Game:
    """Seats count from 0. Everything that changes lives in `state`, apart from `moves`.

    A game fills in `mover`, `legal_moves`, `score` and `_play`; `winners` too, unless the
    highest score wins; and `_hide`, if it has secrets.
    """

    NAME = ""
    REVISION = 1  # goes up when a rule is corrected; older revisions stay playable
    PLAYERS = (1, 1)  # fewest and most
    OPTIONS: "tuple[str, ...]" = ()  # option n is bit n of `options`
    STATE_SIZE = 0
    DECLINE = -1  # the move that lets a chance go, if there is one. Undo takes back a run as one

    carried = b""  # what `moves` follow from, if they do not go back to the start

    @classmethod
    def offered(cls, options: int) -> "list[tuple[int, str]]":
        """The bit and name of each option that can be chosen while these are on."""
        return [(1 << bit, name) for bit, name in enumerate(cls.OPTIONS)]

    @classmethod
    def seat_range(cls, options: int) -> "tuple[int, int]":
        """The fewest and most players with these options."""
        return cls.PLAYERS

    @classmethod
    def aids(cls, players: int, people: int, options: int) -> "list[tuple[int, str]]":
        """The same for the aids that suit such a game. An aid changes no rule and no record.

        The menu also offers those that need other options, and explains that by the word `NAME!`.
        """
        return []

    def __init__(self, players: int, options: int = 0, revision: int = 0) -> None:
        fewest, most = self.PLAYERS
        if not fewest <= players <= most:
            raise ValueError("%s takes %d to %d players" % (self.NAME, fewest, most))
        if options >> len(self.OPTIONS) or not 0 <= revision <= self.REVISION:
            raise ValueError("%s has no such option or revision" % self.NAME)
        self.players = players
        self.seats = players  # more, where the rules themselves play a seat
        self.options = options
        self.revision = revision or self.REVISION
        self.state = bytearray(self.STATE_SIZE)
        self.moves = bytearray()
        self.undoable = 0  # how many of the last moves are choices that showed nothing new

    def mover(self) -> int:
        """Whose move it is: a seat, CHANCE or NOBODY."""
        raise NotImplementedError

    def legal_moves(self) -> "Sequence[int]":
        """Chance's entries are equally likely: a likelier outcome is listed more often."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        raise NotImplementedError

    def winners(self) -> "list[int]":
        """The seats that won; empty until the game is over."""
        if self.mover() != NOBODY:
            return []
        scores = [self.score(seat) for seat in range(self.seats)]
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def apply(self, move: int) -> "list[Report]":
        """Make a move, and report what happened in the order that it happened."""
        if not isinstance(move, int) or move not in self.legal_moves():
            legal = self.legal_moves() or "none: the game is over"
            raise IllegalMove("move %r is not one of %r" % (move, legal))
        self.undoable = 0 if self.mover() == CHANCE else self.undoable + 1
        self.moves.append(move)
        reports: list[Report] = []
        self._play(move, reports)
        return reports

    def view(self, seat: int) -> "Self":
        """What one seat may see: a copy with no moves, and with the others' secrets blanked."""
        copy = type(self)(self.players, self.options, self.revision)
        copy.state[:] = self.state
        copy._hide(seat)
        return copy

    def has_secrets(self) -> bool:
        return type(self)._hide is not Game._hide

    def carry_over(self) -> bool:
        """A game with no limit to its length may put `carried` in place of its moves so far."""
        return False

    def take_up(self, carried: bytes) -> None:
        """Begin from what another such game carried over."""
        raise ValueError("%s carries nothing over" % self.NAME)

    def _play(self, move: int, reports: "list[Report]") -> None:
        """Change `state` by a legal move. A choice that reveals a secret zeroes `undoable`."""
        raise NotImplementedError

    def _hide(self, seat: int) -> None:
        """Blank whatever `seat` may not know."""


def fair_below(entropy: "Callable[[int], bytes]", count: int) -> int:
    """A number from 0 to `count` - 1, for a count up to 256, each exactly as likely.

    A byte from the uneven top of the range would favour low numbers, so it is drawn again.
    """
    if not 0 < count <= 256:
        raise ValueError("count must be 1 to 256")
    while True:
        byte = entropy(1)[0]
        if byte < 256 - 256 % count:
            return byte % count
