"""Keeps a half-copied drive from hanging the board, and tells the owner why the game stopped.

This file stays as source, since importing an .mpy that was cut short can hang the board. It
checks two files, and leaves the rest to one of them, boards/damage.py.
"""

import time

import board
import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Guard:
    def __enter__(self) -> "Any":
        suspect = "boards/sizes.txt"
        try:
            entries: Any = storage.getmount("/").ilistdir
            with open(suspect) as file:
                heading, _ = file.readline().split("\n")
            package, package_size, checker, checker_size = heading.split()
            sizes = {"boards/" + entry[0]: str(entry[3]) for entry in entries("/boards")}
            for suspect, size in (package, package_size), (checker, checker_size):
                if suspect.endswith(".mpy") and sizes.get(suspect, size) != size:
                    raise ValueError("its size is wrong")
            suspect = package
            import boards  # noqa: F401

            suspect = checker
            from boards.damage import Drive

            self.drive = Drive(entries)
            problem = self.drive.problem()
        except Exception as error:
            _last_resort(f"{suspect} is missing or damaged ({error}). Copy it to the drive again.")
        if problem:
            _stop(problem)
        return self.drive

    def __exit__(self, _kind: object, error: "BaseException | None", _trace: object) -> None:
        import boards

        if boards.found:
            boards.found.tend(False)  # however it ends, saving a file must restart the board
        if isinstance(error, Exception):
            _stop(self.drive.blame(error))


def _stop(problem: str) -> None:
    import boards

    try:
        if problem:
            boards.explain(problem)
        boards.leave_message()
    except Exception as error:  # the code that draws messages is damaged too
        _last_resort(problem or str(error))


def _last_resort(problem: str) -> None:
    """A built-in display shows the console. It goes dark after two minutes."""
    print("Tin Tavern:", problem)
    time.sleep(120)
    if display := getattr(board, "DISPLAY", None):
        display.brightness = 0
    while True:
        time.sleep(60)


guard = Guard()  # last, so that a copy which was cut short cannot be imported
