"""What a finished game changes: the counters, the table's score, the streak and the ladder."""

import struct

from micropython import const

from engine.bots import REGULARS
from handheld import notes, tallies
from handheld.annotations import Table

_RECORD = const("<HH")  # games won and lost
_RECORD_SIZE = const(4)
_MOST_GAMES = const(65535)


def record(kept: bytearray, regular: int) -> "tuple[int, int]":
    """How many games the people have won and lost against one of the regulars."""
    won, lost = struct.unpack_from(_RECORD, kept, notes.RECORDS + regular * _RECORD_SIZE)
    return won, lost


def count(table: "Table") -> None:
    """Close the saved game, and add it to everything that is kept, in one write."""
    app, counts, winners = table.app, table.counts, table.game.winners()
    first = app.chosen * tallies.GAME
    counts[first] = 1
    for seat in winners:
        if seat < len(table.places):
            counts[first + 1 + table.places[seat]] = 1
    table.host.tally_end(counts)

    kept = notes.read(app)
    champion = _add_to_score(kept, table, winners)
    if table.humans:
        _add_to_streak(kept, table, winners)
        _add_to_records(kept, table, winners)
        _climb(kept, table, [champion] if table.seating.goal else winners)
    app.store.finish(counts, notes.packed(kept))
    table.saved, table.counted = False, True


def _add_to_score(kept: bytearray, table: "Table", winners: "list[int]") -> int:
    """Returns the seat that has now won the match, or -1."""
    seating, seats = table.seating, table.game.seats
    wins = (notes.running_score(table.app, seating) + [0] * seats)[:seats]
    kept[notes.TABLE : notes.WINS] = seating.company() + bytes((seats,))
    for seat in range(seats):
        wins[seat] += seat in winners
        _put(kept, notes.WINS + seat, wins[seat])
    return notes.champion(wins, seating.goal)


def _add_to_streak(kept: bytearray, table: "Table", winners: "list[int]") -> None:
    """A shared win keeps a streak going. A lone person's follows them to any place."""
    people = [seat for seat in winners if table.human(seat)]
    owners = [notes.ALONE if table.humans == 1 else table.place(seat) for seat in people]
    length, owner = notes.number(kept, notes.STREAK) + 1, kept[notes.STREAK + 1]
    if owner not in owners:
        length, owner = (1, owners[0]) if owners else (0, owner)
    for at in (notes.STREAK, notes.BEST_STREAK):
        if at == notes.STREAK or length > notes.number(kept, at):
            _put(kept, at, length)
            kept[at + 1] = owner


def _put(kept: bytearray, at: int, number: int) -> None:
    kept[notes.high(at)], kept[at] = divmod(min(number, _MOST_GAMES), 256)


def _add_to_records(kept: bytearray, table: "Table", winners: "list[int]") -> None:
    """A game counts against a regular if it or a person won, but not both."""
    person_won = any(map(table.human, winners))
    seated = [table.regular(seat) for seat in range(table.game.seats)]
    for regular in range(len(REGULARS)):
        if regular in seated and person_won != (regular in [seated[seat] for seat in winners]):
            games = list(record(kept, regular))
            games[not person_won] = min(_MOST_GAMES, games[not person_won] + 1)
            struct.pack_into(_RECORD, kept, notes.RECORDS + regular * _RECORD_SIZE, *games)


def _climb(kept: bytearray, table: "Table", winners: "list[int]") -> None:
    """A lone person goes up a rung by winning outright, with its regular at the table."""
    outright = len(winners) == 1 and winners[0] >= 0 and table.human(winners[0])
    seated = [table.regular(seat) for seat in range(table.game.seats)]
    if outright and table.humans == 1 and kept[notes.BEATEN] in seated:
        kept[notes.BEATEN] += 1
        table.climbed = True
