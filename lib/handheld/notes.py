"""What the save remembers of each kind of game, besides counters. Saves depend on these numbers."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Handheld

OWN = const(0)  # for the game itself, such as how many of its puzzles are solved
BEATEN = const(1)  # how many regulars a lone person has beaten, in order
STREAK = const(2)  # games won in a row, and then by whom: a place, or ALONE
BEST_STREAK = const(4)  # the same
RECORDS = const(6)  # for each regular, games won and lost against it, in two bytes each
TABLE = const(30)  # the `Seating.company` whose score is being kept
WINS = const(39)  # by seat
SIZE = const(47)

ALONE = const(8)


def read(app: "Handheld") -> bytearray:
    """A copy of the chosen game's notes. What was never noted is 0."""
    kept = app.store.notes(app.chosen)
    return bytearray(kept + bytes(max(0, SIZE - len(kept))))


def keep(app: "Handheld", at: int, value: int) -> None:
    """Change one byte, and save it."""
    notes = read(app)
    notes[at] = value
    app.store.keep_notes(app.chosen, bytes(notes))
