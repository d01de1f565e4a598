"""What a game supplies so that its records can be replayed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from engine import new_game
from engine.game import NOBODY, Game
from tintavern.records.text import Line, either

if TYPE_CHECKING:
    from engine.annotations import Report

G = TypeVar("G", bound=Game)


class BaseReader(Generic[G]):
    """Turns one record's lines into moves. `records/NAME.py` subclasses this as `Reader`.

    After the header comes `start`, if the record has one, then `read` for each line, then `finish`.
    Each raises `line.error(...)` with what is wrong and what was possible.
    """

    RULES: ClassVar[type[Game]]
    START_KEYS: ClassVar[tuple[str, ...]] = ()

    def __init__(self, game: G) -> None:
        self.game = game
        self.story: list[str] = []  # the game in words, move by move

    @classmethod
    def option_names(cls) -> tuple[str, ...]:
        return cls.RULES.OPTIONS

    @classmethod
    def begin(cls, players: int, options: int, revision: int) -> "BaseReader[Any]":
        """A reader at the very start of a game. Raises ValueError if there is no such game."""
        game: Any = new_game(cls.RULES.NAME, players, options, revision)
        return cls(game)

    def start(self, line: Line, settings: dict[str, str]) -> None:
        """Begin at a position. Every key of `settings` is one of START_KEYS."""
        raise NotImplementedError

    def read(self, line: Line) -> None:
        """Play one line, by calling `apply` for each move in it."""
        raise NotImplementedError

    def finish(self, line: Line) -> None:
        """The record stops after `line`: make the moves that implies, or refuse to stop here."""
        raise NotImplementedError

    def tell(self, report: "Report") -> Iterable[str]:
        """The sentences, if any, for one report of the move just made."""
        raise NotImplementedError

    def result(self) -> dict[str, Any]:
        """The position, as `replay --json` prints it. Seats count from 1."""
        raise NotImplementedError

    def apply(self, move: int) -> None:
        for report in self.game.apply(move):
            self.story.extend(self.tell(report))

    def winners(self) -> list[int]:
        return [seat + 1 for seat in self.game.winners()]

    def refuse_if_over(self, line: Line) -> None:
        if self.game.mover() == NOBODY:
            winners = either(self.winners(), "and")
            raise line.unexpected(
                f"the game is over (won by seat {winners}), so nothing may follow"
            )
