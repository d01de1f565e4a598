"""CircuitPython keeps a module's code on the heap, so what is no longer needed is dropped.

That happens at two seams: opening or closing a game, and leaving a rare screen.
"""

import sys


def loaded() -> "list[str]":
    return list(sys.modules)


def drop(name: str) -> None:
    """Forget a module. The next import of it reads it from the drive again."""
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        if package in sys.modules and child in sys.modules[package].__dict__:
            delattr(sys.modules[package], child)


def drop_all_but(kept: "list[str]") -> None:
    for name in set(sys.modules).difference(kept):
        drop(name)
