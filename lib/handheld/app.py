"""The main loop. It steps one scene at a time, and only that scene's code is in memory."""

import gc
import sys
import time

from micropython import const
from supervisor import ticks_ms

from handheld import buttons, settings
from handheld.lights import Lights
from handheld.saves import Store
from handheld.screen import PLACE_INK, Bar, Screen
from handheld.sound import Sound
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    from boards import Board
    from engine.game import Game
    from handheld.table import Table

    T = TypeVar("T")
    Frames = Generator[None, None, T]  # yields once a frame, and returns a T

_TICKS = const(0x1FFFFFFF)
_FRAME_MS = const(16)
_POLL_MS = const(8)
_LOW_BATTERY = const(10)
_DIM_FRAMES = const(30_000 // _FRAME_MS)
_SLEEP_FRAMES = const(120_000 // _FRAME_MS)
_UNLOADED = ("handheld", "engine", "adafruit_display_text")  # packages that go between scenes
_TABLE = ("table", "stage", "hands")  # with the engine and the game, these stay during a game


class Handheld:
    screen: Screen  # made by the first `clear`, so that messages work without the art

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.buttons = buttons.Buttons(board, ticks_ms())
        self.resident = list(sys.modules)
        self.store = Store(board.nvm, board.nvm_appends, self.battery_low)
        self.settings = self.store.settings
        self.lights = Lights(board, self.settings)
        self.sound = Sound(board, self.settings[settings.MUTED] == 1)
        self.gesture = 0  # what was pressed since the last frame; `buttons.place` says by whom
        self.meter: Bar | None = None  # shows a press at once, and a hold filling
        self.chosen = max(self.store.last, 0)  # which game
        self.setup = bytearray(10)  # of the next game; see Table
        self.table: Table | None = None
        self.games_started = 0
        self.notice = self.store.notice  # a message that is waiting to be shown
        self.warned = ""
        self.fault = ""
        self.faults = 0  # since the last move that was made
        self.idle = self.frames = 0
        self.name = "title" if self.settings[settings.TESTED] and not self.notice else "boot"
        self.scene: Frames[str] | None = None
        self.fresh = not board.woke  # a key held at power-on mutes; one that woke it does not

    @property
    def game(self) -> "Game | None":
        return self.table.game if self.table else None

    def run(self) -> None:
        self.start()
        while True:
            time.sleep(self.step(ticks_ms()) / 1000)

    def start(self) -> None:
        """Draw the first screen, light it, and print the ready line."""
        self.frame_at = ticks_ms()
        self._frame()
        self.light()
        print("Tin Tavern on %s ready, %d bytes free" % (self.board.name, gc.mem_free()))  # type: ignore[attr-defined]

    def step(self, now: int) -> int:
        """Do whatever is due at this tick, and return how many milliseconds it may rest."""
        self.gesture = self.buttons.poll(now)
        late = (now - self.frame_at) & _TICKS
        if not self.gesture and late < _FRAME_MS:
            return min(_FRAME_MS - late, _POLL_MS)
        on_time = _FRAME_MS <= late < 2 * _FRAME_MS
        self.frame_at = (self.frame_at + _FRAME_MS) & _TICKS if on_time else now
        self._frame()
        return 0

    def clear(self) -> Screen:
        """Begin a streamed screen, with the meter in the middle of its bottom edge."""
        if not hasattr(self, "screen"):
            self.screen = Screen(self.board)
        screen = self.screen
        screen.fill(0, 0, screen.w, screen.h)
        width, height = screen.pick(48, 20, 16), screen.pick(8, 4, 8)
        self.meter = Bar(screen, (screen.w - width) // 2, screen.h - height, width, height)
        return screen

    def words(self, section: str) -> Words:
        """A section of the shell's own words."""
        return Words("shell", section)

    def battery_low(self) -> bool:
        """An erase that the battery could not finish would lose every save."""
        charge = self.board.battery()
        return charge is not None and charge <= _LOW_BATTERY

    def light(self) -> None:
        self.board.panel.light((100, 60, 35, 15)[self.settings[settings.DIMMER] & 3])

    def mute(self) -> None:
        """Turn the sound off, or on again."""
        self.settings[settings.MUTED] = self.sound.muted = not self.sound.muted
        self.sound.play((1047, 3, 1568, 5))
        self.store.save_settings()

    def load(self, name: str) -> "Any":
        __import__(name)
        return sys.modules[name]

    def borrow(self, name: str) -> "Any":
        """Load a module whose heap is freed as soon as the caller lets go of it."""
        module = self.load(name)
        self._forget(name)
        return module

    def unload(self, prefix: str) -> None:
        """Forget the modules whose names begin so. Their heap is freed once nothing uses them."""
        for name in [name for name in sys.modules if name.startswith(prefix)]:
            self._forget(name)

    def _forget(self, name: str) -> None:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)

    def _frame(self) -> None:
        try:
            self._heed()
            while True:
                try:
                    next(self.scene or self._enter())
                    break
                except StopIteration as finished:
                    self.name, self.scene = finished.value, None
            self.lights.tick()
            self.sound.tick()
        except Exception as error:
            if self.name == "fault":
                raise
            __import__("traceback").print_exception(error)
            self.fault = str(error)
            self.name, self.scene = "fault", None

    def _enter(self) -> "Frames[str]":
        keys = self.buttons
        self.gesture = keys.live = keys.armed = keys.holds = self.lights.seated = 0
        keys.crowded, self.meter = True, None
        self.lights.show(0)
        if self.name == "title":
            self.table = None
        for name in list(sys.modules):
            if name not in self.resident:
                path = name.split(".")
                in_play = path[0] == "engine" or path[-1] in _TABLE or "games" in path
                if path[0] in _UNLOADED and not (self.table and in_play):
                    self._forget(name)
        gc.collect()
        if self.table and self.name == "play":
            self.scene = self.table.looks.play(self, self.table)
        else:
            self.scene = self.load("handheld.scenes." + self.name).run(self)
        return self.scene  # type: ignore[no-any-return]

    def _heed(self) -> None:
        """What a press, or the lack of one, means on every screen."""
        keys, gesture = self.buttons, self.gesture
        self.frames = (self.frames + 1) % (1000 // _FRAME_MS)
        if not self.frames:
            self.board.tend(self.table is not None)
            if self.board.flat_battery():
                self.store.checkpoint()
                self.board.shut_down()
        if self.meter and (keys.live or self.meter.length):
            self.meter.show(max(keys.filled, 32) if keys.live else 0, PLACE_INK + keys.place)
        if gesture and self.idle >= _DIM_FRAMES:
            self.light()
        self.idle = 0 if gesture else self.idle + 1
        if gesture == buttons.PAUSE and self.name == "play":
            self.name, self.scene = "pause", None
        elif gesture == buttons.MUTE:
            self.mute()
        elif gesture == buttons.EARLY and self.fresh:
            self.sound.muted = True
        elif self.idle == _DIM_FRAMES:
            self.store.checkpoint()
            self.board.panel.light(6)
        elif self.idle >= _SLEEP_FRAMES:
            self.scene = None
            self.load("handheld.power").sleep(self)
