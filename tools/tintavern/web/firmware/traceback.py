"""CircuitPython's name for what MicroPython keeps in `sys`."""

import sys


def print_exception(error: BaseException) -> None:
    sys.print_exception(error)  # type: ignore[attr-defined]
