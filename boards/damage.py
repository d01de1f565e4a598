"""Names the files that a copy left missing or short, and says why the game stopped.

A list of sizes starts with totals, for the quick check in code.py. Each line after that gives a
file's path, its size, its owner (a game, "art" or "shell"), and the checksum of its last line.
This file is never compiled, so that it is safe to import.
"""

import os
import sys
import time
from binascii import crc32

SIZES = "boards/sizes.txt"
ART_SIZES = "art/sizes.txt"  # a list of its own, since the art can be changed by itself
END = "\nend"
SHELL, ART = "shell", "art"

_SECTOR = 512
_SECONDS_TO_READ = 120


def last_line(text: bytes) -> int:
    return crc32(text.rstrip().rpartition(b"\n")[2]) & 0xFFFF


def _is_whole(path: str, size: int, last: int) -> bool:
    """Source and words may be edited. An edit keeps the last line, or ends a line of its own."""
    try:
        found = os.stat(path)[6]
        if found == size or path.rpartition(".")[2] not in ("py", "txt"):
            return found == size
        with open(path, "rb") as file:
            text = file.read()
    except OSError:
        return False
    return found > size or last_line(text) == last or bool(found % _SECTOR and text[-1:] == b"\n")


def _survey() -> "dict[str, str]":
    """The first damaged file of each owner that has one."""
    damaged: dict[str, str] = {}
    for listing, keeper in (SIZES, SHELL), (ART_SIZES, ART):
        try:
            with open(listing) as file:
                lines, whole, _ = file.read().partition(END)
        except (OSError, UnicodeError):
            whole = ""
        if not whole:
            damaged[keeper] = listing
            continue
        for line in lines.split("\n")[1:]:
            path, size, owner, last = line.split()
            if not _is_whole(path, int(size), int(last)):
                damaged.setdefault(owner, path)
                if owner == SHELL:  # a blank takes its place, so that no message can import it
                    name = path.rpartition(".")[0].replace("lib/", "").replace("/__init__", "")
                    sys.modules.setdefault(name.replace("/", "."), object())  # type: ignore[arg-type]
    return damaged


def _stop(problem: str) -> None:
    try:
        import boards

        boards.halt(problem)
    except Exception:  # what draws messages is damaged too. A built-in display shows the console
        import board

        print("Tin Tavern:", problem)
        if display := getattr(board, "DISPLAY", None):
            display.auto_refresh = True
            time.sleep(_SECONDS_TO_READ)
            display.brightness = 0
        while True:
            time.sleep(_SECONDS_TO_READ)


def check() -> "dict[str, str]":
    """A damaged file for each game that has one. If all the games need one, say so and stop."""
    damaged = _survey()
    if SHELL in damaged:
        _stop(damaged[SHELL] + " is missing or damaged. Copy it to the drive again.")
    return damaged


def explain(error: Exception) -> None:
    """Say why this error has stopped the game. It never returns."""
    import traceback

    if type(error).__name__ == "WiringError":  # which says what to change
        _stop(str(error))
    traceback.print_exception(error)
    _stop("The game stopped (%s). Undo any edit, or copy it to the drive again." % error)
