"""What each CircuitPython build offers: its pins, its modules, its nvm and its own display.

The facts are in chips.json, and were read from the source of CircuitPython 10.2.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

#: Modules that all of these builds have. chips.json lists the optional ones.
CORE_MODULES = frozenset(
    {"__future__", "array", "board", "builtins", "busio", "collections", "digitalio", "errno"}
    | {"fontio", "gc", "io", "math", "microcontroller", "micropython", "re", "sys", "time"}
    | {"traceback"}
)


@dataclass(frozen=True)
class BuiltInDisplay:
    """A panel that the firmware starts by itself, as `board.DISPLAY`."""

    driver: str
    width: int
    height: int
    madctl: int
    colstart: int
    baudrate: int
    pins: list[str]  # clock, data, command, chip select, reset
    backlight: str | None


@dataclass(frozen=True)
class Chip:
    """One build of CircuitPython, for one board."""

    board_id: str
    chip: str
    ram_kib: int
    drive_kib: int
    nvm_size: int
    nvm_appends: bool  # whether a write onto blank bytes spares the erase
    modules: frozenset[str]
    pins: dict[str, str]  # the name in `board` -> the chip's own name, such as GPIO6
    objects: list[str]  # the other names in `board`, such as SPI and DISPLAY
    display: BuiltInDisplay | None


def _chip(board_id: str, entries: dict[str, Any]) -> Chip:
    """An entry that is `like` another gives only what differs."""
    own = dict(entries[board_id])
    facts = entries.get(own.pop("like", ""), {}) | own
    facts["modules"] = CORE_MODULES.union(facts["modules"])
    facts["display"] = facts["display"] and BuiltInDisplay(**facts["display"])
    return Chip(board_id, **facts)


_ENTRIES = json.loads(Path(__file__).with_suffix(".json").read_bytes())

#: By `board.board_id`.
CHIPS = {board_id: _chip(board_id, _ENTRIES) for board_id in _ENTRIES}
