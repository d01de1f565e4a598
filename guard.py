"""Checks quickly that the drive is whole. If not, or if the game stops, damage.py says why.

Both files stay as source, since importing an .mpy that was cut short can hang the board.
"""

import sys

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_drive: "Any" = storage.getmount("/")


def _adds_up(listing: str) -> bool:
    """A list's first line gives folders and lone files, each with its size in all."""
    with open(listing, "rb") as file:
        words = file.read().split(b"\n", 1)[-2].split()
    for at in range(0, len(words), 2):
        path, size = words[at], int(words[at + 1])
        if b"." in path:
            size -= _drive.stat(path)[6]
        else:
            size -= sum([entry[3] for entry in _drive.ilistdir(path) if entry[0][:1] != b"."])
        if size:
            return False
    return True


def _examiner() -> "Any":
    try:
        from damage import Examiner, WHOLE  # noqa: F401, I001
    except (ImportError, SyntaxError):
        print("Tin Tavern: damage.py is missing or damaged. Copy it to the drive again.")
        raise
    del sys.modules["damage"]  # so that it leaves the heap
    return Examiner(_drive)


class Guard:
    damaged: "dict[str, str]" = {}  # noqa: RUF012  (a path for each game that has a bad file)

    def __enter__(self) -> None:
        try:
            if _adds_up("boards/sizes.txt") and _adds_up("art/sizes.txt"):
                return
        except (OSError, IndexError, ValueError):
            pass
        self.damaged = _examiner().check()

    def look_closely(self) -> None:
        self.damaged = _examiner().survey(thorough=True)

    def __exit__(self, _kind: object, error: "BaseException | None", _trace: object) -> None:
        if "boards" in sys.modules:
            sys.modules["boards"].finish()
        if isinstance(error, Exception):
            _examiner().explain(error)


guard = Guard()  # last, so that a copy which was cut short cannot be imported
