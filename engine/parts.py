"""Loads code by name, and drops it again: CircuitPython keeps a module's code on the heap.

This works alike on source and on the parts that `deploy` links it into.
"""

import sys

from engine.annotations import Any

_EMPTIED = ("tavern", "handheld")  # the linked parts, and the bulk of the source


def find(package: str, name: str, attribute: str) -> "Any":
    """`attribute` of the module `package.name`, or None if either is missing.

    The linker follows this call, so `package` and `attribute` must be written out in quotes.
    """
    path = package + "." + name
    try:
        __import__(path)
    except ImportError as error:
        if not str(error).endswith(path + "'"):  # it is there, but needs something that is not
            raise
        return None
    return getattr(sys.modules[path], attribute, None)


def loaded() -> "list[str]":
    return list(sys.modules)


def drop_all_but(kept: "list[str]", finished: bool = True) -> None:
    """Forget every other module. The next import of one reads it from the drive again.

    One stale word on the processor's stack can keep a whole part from being collected. So
    if all that they made is `finished` with, they are emptied too. Drivers never are.
    """
    for name in loaded():
        if name not in kept:
            module = sys.modules.pop(name)
            package, _, child = name.rpartition(".")
            if getattr(sys.modules.get(package), child, None) is module:
                delattr(sys.modules[package], child)
            if finished and package.split(".")[0] in _EMPTIED and not child.startswith("drivers"):
                module.__dict__.clear()
