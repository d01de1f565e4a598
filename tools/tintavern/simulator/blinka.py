"""Blinka's displayio, as a simulated board's built-in modules.

Each start of the program loads a private copy, which finds the stand-in buses and the virtual
clock when it imports them. So no display is shared, no thread starts and nothing really sleeps.
"""

import importlib
import importlib.util
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tintavern.simulator import page_cache
from tintavern.simulator.importer import Importer

#: What Blinka supplies to the program.
MODULES = ("adafruit_pixelbuf", "bitmaptools", "busdisplay", "displayio", "rainbowio", "vectorio")

_GLYPH_WIDTH, _GLYPH_HEIGHT = 6, 12
_PRINTABLE = range(0x20, 0x7F)


def _installed(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    assert spec and spec.origin, f"{name} is a dependency"
    return Path(spec.origin)


@cache
def _sources() -> dict[str, bytes]:
    sources = {}
    for name in MODULES:
        origin = _installed(name)
        for file in origin.parent.glob("*.py") if origin.stem == "__init__" else [origin]:
            folder = "" if origin.stem == name else f"{name}/"
            sources[f"blinka/{folder}{file.name}"] = file.read_bytes()
    return sources


@cache
def glyph_rows() -> dict[int, bytes]:
    """Terminus, which is the firmware's font too, from the BDF file that comes with Blinka."""
    font = (_installed("displayio").parent / "resources" / "ter-u12n.bdf").read_text("latin-1")
    return {
        int(entry.split()[0]): bytes.fromhex(entry.split("BITMAP")[1].split("ENDCHAR")[0])
        for entry in font.split("\nENCODING ")[1:]
    }


class _NoThread(threading.Thread):
    def start(self) -> None:
        """The simulator calls `Blinka.background` instead."""


class BuiltinFont:
    """`terminalio.FONT` as the firmware has it: one sheet of 6x12 tiles, for ASCII only."""

    def __init__(self, displayio: Any) -> None:
        self.bitmap = displayio.Bitmap(_GLYPH_WIDTH * len(_PRINTABLE), _GLYPH_HEIGHT, 2)
        self._glyphs: dict[int, SimpleNamespace] = {}
        for tile, code in enumerate(_PRINTABLE):
            for y, row in enumerate(glyph_rows()[code]):
                for x in range(_GLYPH_WIDTH if row else 0):
                    if row << x & 0x80:
                        self.bitmap[tile * _GLYPH_WIDTH + x, y] = 1
            size = {"width": _GLYPH_WIDTH, "height": _GLYPH_HEIGHT, "shift_x": _GLYPH_WIDTH}
            self._glyphs[code] = SimpleNamespace(
                bitmap=self.bitmap, tile_index=tile, dx=0, dy=0, shift_y=0, **size
            )

    def get_bounding_box(self) -> tuple[int, int]:
        return _GLYPH_WIDTH, _GLYPH_HEIGHT

    def get_glyph(self, codepoint: int) -> SimpleNamespace | None:
        return self._glyphs.get(codepoint)


class Blinka:
    """`stand_in` gives the simulated board's module of a name, or None."""

    def __init__(self, stand_in: Callable[[str], Any]) -> None:
        self._stand_in = stand_in
        self._importer = Importer(_sources(), self._outside, ["blinka"])

    def load(self, name: str) -> Any:
        if name in ("busdisplay", "vectorio"):
            self._importer.load("displayio")  # they import each other, and only this order works
        module = self._importer.load(name)
        if name == "busdisplay" and module.BusDisplay.__module__ == name:
            module.BusDisplay = _as_in_firmware(module.BusDisplay)
        return module

    def register(self, bus: object) -> None:
        """Let `release_displays` free this bus's pins."""
        self.load("displayio").allocate_display_bus(bus)

    def background(self) -> None:
        """Redraw the displays that refresh by themselves."""
        displayio = self._importer.modules.get("displayio")
        for display in getattr(displayio, "displays", ()):
            if getattr(display, "ready", False) and display.auto_refresh:
                display.refresh()

    def _outside(self, name: str) -> Any:
        if name.partition(".")[0] in MODULES:
            return None
        if name == "threading":
            return SimpleNamespace(Thread=_NoThread, Event=threading.Event, RLock=threading.RLock)
        if name == "circuitpython_typing":
            return SimpleNamespace(ReadableBuffer=bytes, WriteableBuffer=bytearray)
        if name == "paralleldisplaybus":
            return SimpleNamespace(ParallelBus=type("ParallelBus", (), {}))
        return self._stand_in(name) or importlib.import_module(name)


class Released:
    """What is left of a display after `release_displays`: an object with no attributes."""

    def __getattribute__(self, name: str) -> Any:
        if name == "__class__":
            return Released
        raise AttributeError(f"'NoneType' object has no attribute '{name}'")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"can't set attribute '{name}'")


def _as_in_firmware(blinkas: Any) -> type:
    """Blinka's BusDisplay, put right where it differs from CircuitPython's."""

    class BusDisplay(blinkas):  # type: ignore[misc]
        def __init__(self, *args: Any, backlight_pwm_frequency: int = 0, **options: Any) -> None:
            super().__init__(*args, **options)
            self._core.fill_area = page_cache.remembering(self._core, self._core.fill_area)
            self.ready = True

        def _refresh_area(self, area: Any) -> Any:
            if self._core.sh1107_addressing:  # Blinka loses the high bits of the first column
                area = type(area)(0, area.y1, self._core.area.x2, area.y2)
            return super()._refresh_area(area)

        def _release(self) -> None:
            if hasattr(self, "ready"):
                super()._release()
            if hasattr(self, "_backlight"):
                self._backlight.deinit()
            self.__class__ = Released  # type: ignore[assignment]

    return BusDisplay
