"""Names for annotations, as engine/annotations.py explains."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Protocol

    from boards.annotations import Board, Panel
    from engine.annotations import Callable, Game, Generator, Iterable, Report, Sequence, T, Think
    from handheld.app import Handheld
    from handheld.buttons import Buttons
    from handheld.seating import Seating
    from handheld.stage import Stage
    from handheld.table import Table
    from handheld.tale import Tale
    from handheld.ui.art import Art
    from handheld.ui.layout import Box
    from handheld.ui.screen import Screen, Surface
    from handheld.words import Words

    Frames = Generator[None, None, T]  # yields once a frame, and returns a T
    Scene = Callable[[Handheld], Frames[str]]  # which returns the next one's name
    Row = tuple[str, str, str]  # of a menu: a label, its value, and a line that explains it
    Chart = tuple[str, list[tuple[str, int]]]  # a heading, and up to six bars with their names
    Pictures = Sequence[int | str]  # sprites of a cloth, and words
    Say = Callable[[str, str, dict[int, str]], None]  # a headline, a note, and labels by corner
    Offer = Callable[[int], tuple[str, str, str]]  # an option's headline, note and label for OK
    Advice = tuple[int, str, str]  # an option, a headline and a note
    # A lesson's, by move: the seat that is spoken to, its cards' keys, and one that stays up.
    Plan = dict[int, tuple[int, list[str], str]]
    # In a save, a game's block and its appends: its payload, its checksum, their start and end.
    Run = tuple[bytes, int, int, int]

    class Nvm(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, where: slice) -> bytearray: ...
        def __setitem__(self, where: slice, data: bytes | memoryview) -> None: ...


def __getattr__(name: str) -> None:
    return None
