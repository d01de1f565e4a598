"""What the save remembers of each kind of game, besides counters. Saves depend on these numbers."""

from micropython import const

from handheld.annotations import Handheld, Seating

OWN = const(0)  # for the game itself, such as which of its puzzles comes next
BEATEN = const(1)  # how many regulars a lone person has beaten, in order
STREAK = const(2)  # games won in a row, and then by whom: a place, or ALONE
BEST_STREAK = const(4)  # the same
RECORDS = const(6)  # for each regular, games won and lost against it, in two bytes each
TABLE = const(30)  # the `Seating.company` whose score is being kept
SEATS = const(39)  # how many it has
WINS = const(40)  # by seat
_HIGH = const(48)  # the high bytes of WINS, and then of the two streaks
OWN_BITS = const(58)  # forty for the game itself, such as one for each puzzle that is solved
SIZE = const(63)

ALONE = const(8)
_FEW = const(4)


def read(app: "Handheld") -> bytearray:
    """A copy of the chosen game's notes. What was never noted is 0."""
    kept = app.store.notes(app.chosen)
    return bytearray(kept + bytes(max(0, SIZE - len(kept))))


def packed(notes: bytearray) -> bytes:
    """As they are saved. Every byte brings an erase nearer."""
    return bytes(notes).rstrip(b"\0")


def keep(app: "Handheld", at: int, value: int, changed: "bytearray | None" = None) -> None:
    """Change one byte and save it, along with anything `changed` in a copy from `read`."""
    notes = changed or read(app)
    notes[at] = value
    app.store.keep_notes(app.chosen, packed(notes))


def high(at: int) -> int:
    """Where the high byte of a streak, or of a seat's wins, is."""
    return _HIGH + (at - WINS if at >= WINS else 7 + at // 2)


def number(notes: bytearray, at: int) -> int:
    """A streak, or a seat's wins."""
    return notes[at] + 256 * notes[high(at)]


def champion(wins: "list[int]", goal: int) -> int:
    """The seat that has won a match, or -1. Seats that reach the goal together play on."""
    most = max(wins + [0])
    return wins.index(most) if 0 < goal <= most and wins.count(most) == 1 else -1


def score(app: "Handheld", seating: "Seating") -> "list[int]":
    """Each seat's wins up to this table's last game; none if another has played since."""
    notes = read(app)
    same = notes[TABLE:SEATS] == seating.company()
    return [number(notes, WINS + seat) for seat in range(min(8, notes[SEATS]) * same)]


def running_score(app: "Handheld", seating: "Seating") -> "list[int]":
    """The score that this table's next game would add to: none, once a match is over."""
    wins = score(app, seating)
    return wins if champion(wins, seating.goal) < 0 else []


def spelled(label: str, seating: "Seating", wins: "list[int]") -> str:
    """A score as `long|shorter` words. A crowd's leaves out the seats that have not won."""
    seats = seating.left_to_right(len(wins))
    if len(seats) > _FEW and any(wins):
        seats = sorted([seat for seat in seats if wins[seat]], key=lambda seat: (-wins[seat], seat))
    parts = [seating.symbol(seat) + str(wins[seat]) for seat in seats]
    forms = [word + " " + gap.join(parts) for word in label.split("|") for gap in ("  ", " ")]
    return "|".join(forms + [" ".join(parts), " ".join(parts[:_FEW]), " ".join(parts[:2])])
