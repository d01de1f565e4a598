"""Finds the game's files that a copy left missing, short or foreign.

`deploy` and the zips list each file's size. A line of a list gives an owner (a game, "art" or
"shell"), a folder, and then names and sizes. Reading a folder gives sizes without opening a file.
"""

import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

SIZES = "boards/sizes.txt"
ART_SIZES = "art/sizes.txt"  # a list of its own, since the art can be changed by itself
MARKS = "boards/marks.txt"  # the path and the `marks` of each file that can be edited
EDITABLE = (".py", ".txt")
END = b"\nend"  # of a list that is whole
SHELL, ART = "shell", "art"
ADVICE = "%s is missing or damaged. Copy it to the drive again."

_STOPPED = "The game stopped (%s). Undo any edit, or copy it to the drive again."
_MPY = b"C\x06"  # how a file compiled for CircuitPython 9 and 10 starts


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
    ours = _read(MARKS).partition(("\n%s " % path).encode())[2].partition(b"\n")[0]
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


class Drive:
    """`entries` is the file system's `ilistdir`."""

    def __init__(self, entries: "Callable[[str], Iterable[tuple[str, int, int, int]]]") -> None:
        self._entries = entries
        self._known: dict[str, str] = {}

    def problem(self, thorough: bool = False) -> str:
        """What to say if a file that all the games need is damaged, or else ""."""
        paths = self._look(SIZES, SHELL, thorough)
        for path in paths:  # so that showing the message cannot import one of them, and hang
            module = path.rpartition(".")[0].replace("lib/", "", 1).replace("/__init__", "")
            sys.modules.setdefault(module.replace("/", "."), object())  # type: ignore[arg-type]
        return ADVICE % paths[0] if paths else ""

    def blame(self, error: Exception) -> str:
        """What to say when this error has stopped the game; "" if it has been said already."""
        import traceback

        from boards import WiringError

        problem = self.problem(thorough=True)
        if isinstance(error, WiringError):
            return problem
        traceback.print_exception(error)
        return problem or _STOPPED % error

    def damaged(self, owner: str) -> str:
        """The first damaged file of a game, or of the art that they share; or ""."""
        if owner not in self._known:
            self._known[owner] = self._first(owner, False)
        return self._known[owner]

    def at_fault(self, game: str) -> str:
        """A damaged file that could explain an error while this game was chosen; or ""."""
        self._known[game] = self._first(game, True)
        return self.damaged(ART) or self._first(SHELL, True) or self._known[game]

    def _first(self, owner: str, thorough: bool) -> str:
        paths = self._look(ART_SIZES, owner, thorough)
        if owner != ART:
            paths += self._look(SIZES, owner, thorough)
        return paths[0] if paths else ""

    def _look(self, listing: str, owner: str, thorough: bool) -> "list[str]":
        """Opening every file is slow, so only a `thorough` look finds an .mpy of the right size
        and the wrong format. Importing one of those raises an error, and does no harm."""
        text = _read(listing).rstrip()
        if not text.endswith(END):
            return [listing]
        paths = []
        for line in text.decode().split("\n"):
            if line.startswith(owner + " "):
                words = line.split()
                folder = words[1].lstrip("/")
                try:
                    sizes = {entry[0]: entry[3] for entry in self._entries("/" + folder[:-1])}
                except OSError:
                    sizes = {}
                for at in range(2, len(words), 2):
                    name, size = words[at], int(words[at + 1])
                    odd = sizes.get(name) != size or (thorough and _is_foreign(folder + name))
                    if odd and not _is_edited(folder, name, size, sizes):
                        paths.append(folder + name)
        return paths
