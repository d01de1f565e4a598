"""Names for annotations, which are written in quotes and read only by mypy.

CircuitPython has no `typing`, and importing a class only to name it would load its code, or make a
circle. So each package has a module like this, whose names are all None while the program runs.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
    from typing import Any, BinaryIO, Protocol, Self, TypeVar

    from engine.game import Game
    from engine.skulduggery import Skulduggery

    T = TypeVar("T")
    G = TypeVar("G", bound=Game)
    Steps = Generator[None, None, T]  # yields often, so that the screen moves, and returns a T
    Report = tuple[int, int, int]  # what happened, to which seat, and a number that says more
    Below = Callable[[int], int]  # given n, a fair random number from 0 to n - 1
    OpenFile = Callable[[str], BinaryIO]  # given a path from the drive's root
    Think = Callable[[int, Any, int, Below], Steps[int]]  # a level, a view, a seat and `below`
    Moment = tuple[Skulduggery, int]  # a position, and the move that was made in it
    Trick = list[tuple[int, int, int]]  # a seat, a die and a face for each roll

    class Played(Protocol):
        NAME: str
        players: int
        options: int
        revision: int
        moves: bytearray


def __getattr__(name: str) -> None:
    return None
