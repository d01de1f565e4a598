"""CircuitPython keeps a module's code on the heap, so what is no longer needed is dropped.

That happens at two seams: closing a game, and leaving a rare screen.
"""

import gc
import sys


def loaded() -> "list[str]":
    return list(sys.modules)


def drop_all_but(kept: "list[str]") -> None:
    """Forget every other module. The next import of one reads it from the drive again."""
    if len(sys.modules) == len(kept):
        return
    for name in loaded():
        if name not in kept:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in kept and child in sys.modules[package].__dict__:
                delattr(sys.modules[package], child)


def make_room() -> None:
    """Collect before a game is loaded, so that its code does not lie scattered among garbage."""
    gc.collect()
