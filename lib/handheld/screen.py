"""Where games that were written for the first release find the screen. See docs/api.md."""

from handheld.ui import motion
from handheld.ui.layout import Box
from handheld.ui.screen import BIG, DIM, GOLD, GOLDEN, IVORY, PLACE_INK, Screen

__all__ = ["BIG", "DIM", "GOLD", "GOLDEN", "IVORY", "PLACE_INK", "Bar", "Screen"]


class Bar(motion.Bar):
    def __init__(self, screen: Screen, x: int, y: int, width: int, height: int) -> None:
        super().__init__(Box(screen, x, y, width, height))
