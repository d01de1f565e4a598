"""Takes the place of code.py. A page cannot loop, so it calls `run` once a frame.

Images of `nvm` pass to and from the page in hexadecimal.
"""

import gc
import os

from handheld.app import Handheld
from handheld.saves import Store

from . import supervisor
from .board import CORNERS, Browser
from .keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Page

_BLANK = b"\xff" * 4096
_COLLECT_MS = 1000  # left alone, this MicroPython grows its heap before it collects


class Machine:
    """A board that has just been switched on, with this image or with none."""

    latest: "Machine"  # for looking inside, as code.py's names allow on a board

    def __init__(self, page: "Page", image: str) -> None:
        os.urandom = lambda count: bytes([page.random() for _ in range(count)])
        Machine.latest = self
        self.page = page
        self.kept = bytes.fromhex(image) or _BLANK
        self.keys = Keys(self._cancel)
        self.board = Browser(page, self.keys, self.kept)
        self.handheld = Handheld(self.board)
        self.handheld.start()
        self.due = self.collect_at = supervisor.now

    def run(self, ms: int) -> bool:
        """Let this much time pass, and say whether a game is on."""
        board, end = self.board, supervisor.now + ms
        board.calm = self.page.calm()
        while self.due <= end:
            supervisor.now = self.due
            self.due += max(1, self.handheld.step(supervisor.ticks_ms()))
        supervisor.now = end
        self.page.backlight(board.display.brightness)
        if board.nvm != self.kept:
            self.kept = bytes(board.nvm)
            self.page.keep(self.image())
        if end >= self.collect_at:
            self.collect_at = end + _COLLECT_MS
            gc.collect()
        return self.handheld.table is not None

    def key(self, number: int, pressed: bool, cancelled: bool) -> None:
        self.keys.waiting.append((number, pressed, cancelled))
        self.due = supervisor.now

    def image(self) -> str:
        return self.kept.hex()

    def _cancel(self, key: int) -> None:
        if key < CORNERS:
            self.handheld.buttons.cancel(self.board.places[key])


def refusal(image: str) -> str:
    """Why this image should not take the place of anyone's saves, or "" if it may."""
    nvm = bytearray(bytes.fromhex(image))
    if set(nvm) in ({0x00}, {0xFF}):
        return "it is blank"
    return {
        "foreign": "it is not a Tin Tavern save",
        "newer": "a newer Tin Tavern wrote it",
        "damaged": "it is damaged",
    }.get(Store(nvm, True).notice, "")
