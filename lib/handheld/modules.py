"""CircuitPython keeps a module's code on the heap, so what is no longer needed is dropped.

That happens at two seams: opening or closing a game, and leaving a rare screen.
"""

import gc
import sys

_ROOM = 80_000  # bytes that the largest game needs beyond the shell, with some to spare


def loaded() -> "list[str]":
    return list(sys.modules)


def drop(*names: str) -> None:
    """Forget these modules. The next import of one reads it from the drive again."""
    for name in names:
        if sys.modules.pop(name, None):
            package, _, child = name.rpartition(".")
            if package in sys.modules and child in sys.modules[package].__dict__:
                delattr(sys.modules[package], child)


def drop_all_but(kept: "list[str]") -> None:
    drop(*set(sys.modules).difference(kept))


def cramped() -> bool:
    """Whether another game might not fit. Dropped code leaves its names behind until a restart."""
    gc.collect()
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    return free < _ROOM
