"""Names for annotations, as engine/annotations.py explains."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from digitalio import DigitalInOut
    from microcontroller import Pin

    from boards import Board
    from boards.colour import ColourPanel
    from boards.gauge import Gauge
    from boards.mono import MonoPanel
    from boards.settings import Settings
    from boards.updates import Updates
    from engine.annotations import Any, Callable, Iterable, Sequence

    Wiring = dict[str, Any]
    Panel = ColourPanel | MonoPanel
    # Its place in a file, its height, each glyph's first column, and that file's seek and readinto.
    Font = tuple[int, int, Sequence[int], Callable[[int], object], Callable[[memoryview], object]]


def __getattr__(name: str) -> None:
    return None
