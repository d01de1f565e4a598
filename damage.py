"""Names the files that a copy left missing, short or foreign, and says why the game stopped.

`deploy` and the zips list each file's size. After its first, which is for guard.py, each line of
a list gives an owner (a game, "art" or "shell"), a folder, and then names and sizes.
"""

import sys
import time
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIZES = "boards/sizes.txt"
ART_SIZES = "art/sizes.txt"  # a list of its own, since the art can be changed by itself
MARKS = "boards/marks.txt"  # the path and the `marks` of each file that can be edited
EDITABLE = (".py", ".txt")
END = b"\nend"  # of a list that is whole
SHELL, ART = "shell", "art"

_MPY = b"C\x06"  # how a file compiled for CircuitPython 9 and 10 starts
_SECONDS_TO_READ = 120


def marks(text: bytes) -> bytes:
    """A letter for the first byte, then for each line a letter that depends on all up to it."""
    chain = text[0] if text else 0
    letters = bytearray((48 + chain % 64,))
    for line in text.split(b"\n"):
        if line.strip():
            chain = crc32(line, chain)
            letters.append(48 + chain % 64)
    return bytes(letters)


def _is_edited(folder: str, name: str, size: int, sizes: "dict[str, int]") -> bool:
    """Whether a file that is not as listed is someone's own work, rather than damage."""
    stem, _, kind = name.rpartition(".")
    path = folder + name
    if kind == "mpy":
        return sizes.get(stem + ".py", 0) > 0  # which is imported in its place
    if kind == "py" and name not in sizes and stem + ".mpy" in sizes:
        return not _is_foreign(folder + stem + ".mpy")
    if "." + kind not in EDITABLE or path == MARKS or not sizes.get(name):
        return False
    if sizes[name] > size:
        return True
    # A file that was cut off has fewer lines than ours, and its whole lines are ours.
    ours = _read(MARKS).partition(f"\n{path} ".encode())[2].partition(b"\n")[0]
    text = _read(path)
    whole_lines = marks(text[: text.rfind(b"\n") + 1]) if b"\n" in text else marks(text)[:1]
    return marks(text) == ours or not ours.startswith(whole_lines) or whole_lines == ours


def _is_foreign(path: str) -> bool:
    return path.endswith(".mpy") and _read(path, len(_MPY)) != _MPY


def _read(path: str, count: int = -1) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(count)
    except OSError:
        return b""


class Examiner:
    """`drive` is the mounted file system, whose folders give sizes without opening a file."""

    def __init__(self, drive: "Any") -> None:
        self.drive = drive

    def check(self) -> "dict[str, str]":
        """The `survey`; but if a file that all the games need is damaged, say so and stop."""
        damaged = self.survey(thorough=False)
        if SHELL in damaged:
            _stop(_advice(damaged[SHELL]))
        return damaged

    def explain(self, error: Exception) -> None:
        """Say why this error has stopped the game. It never returns."""
        import traceback

        path = self.survey(thorough=True).get(SHELL)
        if path:
            _stop(_advice(path))
        if type(error).__name__ == "WiringError":  # `boards.find` has explained it
            _stop("")
        traceback.print_exception(error)
        _stop(f"The game stopped ({error}). Undo any edit, or copy it to the drive again.")

    def survey(self, thorough: bool) -> "dict[str, str]":
        """The first damaged file of each owner that has one.

        Opening every file is slow, so only a `thorough` look finds an .mpy of the right size and
        the wrong format. Importing one of those raises an error, and does no harm.
        """
        damaged: dict[str, str] = {}
        for listing, keeper in (SIZES, SHELL), (ART_SIZES, ART):
            text = _read(listing).rstrip()
            if not text.endswith(END):
                damaged[keeper] = listing
                continue
            for line in text.decode().split("\n")[1:-1]:
                owner, folder, names = line.split(" ", 2)
                for path in self._look(folder[1:], names.split(), thorough):
                    damaged.setdefault(owner, path)
                    if owner == SHELL and not path.endswith(".txt"):
                        _forbid(path)
        return damaged

    def _look(self, folder: str, listed: "list[str]", thorough: bool) -> "list[str]":
        try:
            sizes = {entry[0]: entry[3] for entry in self.drive.ilistdir("/" + folder[:-1])}
        except OSError:
            sizes = {}
        paths = []
        for at in range(0, len(listed), 2):
            name, size = listed[at], int(listed[at + 1])
            odd = sizes.get(name) != size or (thorough and _is_foreign(folder + name))
            if odd and not _is_edited(folder, name, size, sizes):
                paths.append(folder + name)
        return paths


def _advice(path: str) -> str:
    return path + " is missing or damaged. Copy it to the drive again."


def _forbid(path: str) -> None:
    """Put an empty module in this one's place, so that showing a message cannot import it."""
    module = path.rpartition(".")[0].replace("lib/", "", 1).replace("/__init__", "")
    sys.modules.setdefault(module.replace("/", "."), object())  # type: ignore[arg-type]


def _stop(problem: str) -> None:
    try:
        import boards

        if problem:
            boards.explain(problem)
        boards.leave_message()
    except Exception:  # what draws messages is damaged too. A built-in display shows the console
        import board

        print("Tin Tavern:", problem)
        time.sleep(_SECONDS_TO_READ)
        if display := getattr(board, "DISPLAY", None):
            display.brightness = 0
        while True:
            time.sleep(_SECONDS_TO_READ)


WHOLE = True  # last, so that guard.py can tell a copy which was cut short
