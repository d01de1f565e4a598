"""Paused games, settings, statistics and notes, kept in `nvm`. The format is in docs/saves.md.

A Store reads the chip once and then holds all that it found. Each change is made there first, and
appended to the chip if it can be. If it cannot, the chip is `behind` until it is rewritten whole.
"""

import struct
from binascii import crc32

from micropython import const

from handheld.saves import format as fmt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Nvm(Protocol):
        def __len__(self) -> int: ...
        def __getitem__(self, where: slice) -> bytearray: ...
        def __setitem__(self, where: slice, data: "bytes | bytearray") -> None: ...


POSITION_EVERY = const(160)  # moves; replaying that many takes about 110 ms

_GAMES = const(8)
_COUNTERS = const(64)
_LONGEST_SETUP = const(16)
_LONGEST_NOTES = const(48)
_LONGEST_POSITION = const(220)
_LONGEST_APPEND = const(15)
_LINK = const(6)
_CHUNK = const(256)  # moves in a block of a rewrite, so that a cut in a long game keeps its start
_FEWEST_WAITING = const(32)  # moves that a chip without appends lets pile up
_MOST_WAITING = const(256)

# Bytes of journal.
_KEPT_FOR_FINISH = const(160)  # so that the erase does not fall just as people switch off
_KEPT_FOR_MOVES = const(480)  # what a position must leave free
_LONG_GAME = const(1500)  # Mino Dice, with some to spare
_WORTH_ERASING = const(1000)  # in use besides the paused games' moves


class Store:
    """`appends` is False for a chip that rewrites everything at each write.

    Nothing is erased while `battery_low()` is true or `may_erase` is false.
    A game is its index in `engine.GAMES`. The current game is the last one begun or resumed.
    Making a Store only reads.
    """

    def __init__(
        self, nvm: "Nvm", appends: bool, battery_low: "Callable[[], bool] | None" = None
    ) -> None:
        from handheld.saves.journal import Journal  # here, so that it can be dropped afterwards

        found = Journal(bytes(nvm[0 : len(nvm)]))
        self.notice = found.notice  # "", "damaged", "foreign" or "newer"
        self.settings = bytearray(found.settings)
        self.last = found.last
        self.may_erase = True
        self.unsaved = False

        self.nvm = nvm
        self.appends = appends
        self.behind = False  # only a rewrite can bring the chip up to date
        self.end = 0  # where the next write goes; 0 on a blank chip
        if found.end and not found.notice:
            self.end = found.top + fmt.TORN_GAP if found.top > found.end else found.end
        elif found.top:
            self.end = len(nvm)  # as good as full: the next write starts afresh
        self._torn = self.end - found.end  # how many bytes before `end` a power cut spoiled
        self._chain = -1  # the checksum so far, while moves may follow the last block
        self._battery_low = battery_low
        self._locked = found.notice == "newer"
        self._overdue = False  # a rewrite was needed and not allowed

        self._settings = found.settings  # as last saved
        self._counts = found.counts
        self._setups = found.setups
        self._notes = found.notes
        self._positions = found.positions
        self._moves = found.moves
        self._written = {game: len(found.moves[game]) for game in found.moves}  # moves on the chip

    def setup(self, game: int) -> bytes:
        """The game's last set-up, which outlives it; empty if it was never played."""
        return self._setups[game][1:]

    def paused(self, game: int) -> bool:
        return game in self._moves

    def begin(self, game: int, revision: int, setup: bytes) -> None:
        """Start a game, in place of its paused one. This is the usual moment to erase."""
        if not 0 <= game < _GAMES or len(setup) > _LONGEST_SETUP:
            raise ValueError("a save has room for games 0 to 7, and a set-up of 16 bytes")
        self._setups[game] = bytes((revision,)) + bytes(setup)
        self.last, self._moves[game], self._written[game] = game, bytearray(), 0
        self._positions.pop(game, None)
        self._add(fmt.BEGIN | game, self._setups[game])
        cramped = self.appends and len(self.nvm) - self.end < _LONG_GAME
        worth_it = self.end - sum(self._written.values()) > _WORTH_ERASING
        self._settle(self.appends, make_room=cramped and worth_it)

    def resume(self, game: int) -> "tuple[int, bytes, bytes]":
        """Make a paused game current, and give its revision, set-up and moves."""
        if game not in self._moves:
            raise ValueError("game %d is not paused" % game)
        if self.notice == "damaged" and self.end == len(self.nvm):
            self.behind = True  # mend it before play starts, so that the notice is given once
        if game != self.last:
            self.last = game
            self._add(fmt.LAST | game, b"")
        self._settle(self.appends)
        return self._setups[game][0], self.setup(game), bytes(self._moves[game])

    def record(self, moves: "bytes | bytearray") -> None:
        """Take the current game's whole move list, after it has grown or been cut short."""
        game = self.last
        known, written = self._moves[game], self._written[game]
        same = min(len(known), len(moves))
        if memoryview(known)[:same] != memoryview(moves)[:same]:
            same = 0
        known[same:] = moves[same:]
        count = min(len(known), self._room(game))
        start = min(same, written, count)
        undone, new = start < written, bytes(known[start:count])
        if self._chain >= 0 and not undone and 0 < len(new) <= _LONGEST_APPEND:
            data = fmt.append(new, self._chain)
            self._chain = crc32(data, self._chain)
            self._write(data, len(data) - 1, _KEPT_FOR_FINISH)
        elif undone or new:
            self._add(fmt.MOVES | game, fmt.link(self._setups[game], known, start) + new)
        self._written[game] = start if self.behind else count
        self._settle(self.appends or undone)

    def checkpoint(self, lazy: bool = False) -> None:
        """Write whatever is waiting; if `lazy`, only once enough moves have piled up."""
        for game, moves in self._moves.items():
            if self._written[game] < min(len(moves), self._room(game)):
                self.behind = True  # it may have been too long, until another game ended
        written = self._written.get(self.last, 0)
        waiting = len(self._moves.get(self.last, b"")) - written
        enough = waiting >= min(max(written // 2, _FEWEST_WAITING), _MOST_WAITING)
        self._settle(self.appends or not lazy or enough)

    def waits_for_charge(self) -> bool:
        """Whether a `checkpoint` has work to do as soon as the battery allows."""
        return self._overdue and self.may_erase and not self._locked

    def finish(self, counts: "dict[int, int]", notes: "bytes | None" = None) -> None:
        """End the current game, add to the statistics and replace its notes: all, or none."""
        if any(not 0 <= index < _COUNTERS or counts[index] < 0 for index in counts):
            raise ValueError("counters run from 0 to 63, and only go up")
        game = self.last
        if game not in self._moves:
            return  # it has been counted already
        kind, payload = fmt.FINISH, b""
        if notes is not None and self._note(game, notes):
            kind, payload = fmt.FINISH_NOTED, bytes((len(notes),)) + self._notes[game]
        packed = _packed(counts)
        self._counts += packed
        del self._moves[game], self._written[game]
        self._positions.pop(game, None)
        self._add(kind | game, payload + packed, spare=0)
        self._settle(True)

    def counters(self) -> "list[int]":
        counters = [0] * _COUNTERS
        for at in range(0, len(self._counts) - 4, 5):
            index, amount = struct.unpack_from("<BI", self._counts, at)
            counters[index % _COUNTERS] += amount
        return counters

    def notes(self, game: int) -> bytes:
        """What was last noted about this kind of game. It outlives each game."""
        return self._notes.get(game, b"")

    def keep_notes(self, game: int, data: bytes) -> None:
        if self._note(game, data):
            self._add(fmt.NOTES | game, self._notes[game])
            self._settle(True)

    def position(self, game: int) -> "tuple[int, bytes]":
        """A count of the paused game's moves and the position after them, or `(0, b"")`."""
        payload = self._positions.get(game)
        count = fmt.linked(payload, self._setups[game], self._moves[game]) if payload else -1
        return (count, payload[_LINK:]) if payload and count >= 0 else (0, b"")

    def keep_position(self, count: int, data: bytes) -> None:
        """Say where the current game's first `count` moves lead. This never causes an erase."""
        game = self.last
        moves = self._moves.get(game)
        if moves is None or not 0 <= count <= len(moves) or len(data) > _LONGEST_POSITION:
            raise ValueError("a position follows recorded moves, and has up to 220 bytes")
        payload = fmt.link(self._setups[game], moves, count) + bytes(data)
        if payload != self._positions.get(game):
            self._positions[game] = payload
            if self.appends and not self.behind and self._position_fits(game, self.end):
                self._add(fmt.POSITION | game, payload)

    def save_settings(self) -> None:
        if self.settings != self._settings:
            self._settings = bytes(self.settings)
            self._add(fmt.SETTINGS | fmt.NO_GAME, self._settings)
            self._settle(True)

    def replace(self) -> None:
        """The player agrees to lose a newer version's save."""
        if self._locked:
            self.notice, self._locked, self.behind = "", False, True
            self._settle(True)

    def _note(self, game: int, data: bytes) -> bool:
        """Take these notes, and say whether they are new."""
        if not 0 <= game < _GAMES or len(data) > _LONGEST_NOTES:
            raise ValueError("a save has room for games 0 to 7, and notes of 48 bytes")
        new = data != self.notes(game)
        if new:
            self._notes[game] = bytes(data)
        return new

    def _room(self, game: int) -> int:
        """How many moves this game may keep, so that a rewrite always has space for them all."""
        others = sum(self._written.values()) - self._written.get(game, 0)
        notes = len(self._notes) * (fmt.OVERHEAD + _LONGEST_NOTES)
        return max(len(self.nvm) * 3 // 4 - others - notes, 0)

    def _position_fits(self, game: int, at: int) -> bool:
        """Whether the game's position follows moves that are on the chip, and has room at `at`."""
        count, data = self.position(game)
        free = len(self.nvm) - at - fmt.OVERHEAD - _LINK - len(data)
        return bool(data) and count <= self._written[game] and free >= _KEPT_FOR_MOVES

    def _add(self, head: int, payload: bytes, spare: int = _KEPT_FOR_FINISH) -> None:
        """Append a block, if that leaves `spare` bytes free."""
        data = fmt.block(self.end, self._torn, head, payload)
        self._chain = crc32(data[3:-4], self.end) if head < fmt.FINISH else -1
        self._write(data, 1, spare)

    def _write(self, data: bytes, seal: int, spare: int) -> None:
        """Append `data`, or else fall behind. The byte at `seal` goes last, and commits it."""
        at = self.end
        if self.behind or not (self.appends and 0 < at <= len(self.nvm) - len(data) - spare):
            self.behind = True
            return
        self.end, self._torn = at + len(data), 0
        self.nvm[at : self.end] = data[:seal] + b"\xff" + data[seal + 1 :]
        self.nvm[at + seal : at + seal + 1] = data[seal : seal + 1]

    def _settle(self, now: bool, make_room: bool = False) -> None:
        """Rewrite the chip if it is behind and that is wanted `now`. Nothing else erases."""
        if self.behind or make_room:
            low = not self.may_erase or bool(self._battery_low and self._battery_low())
            blank = self.appends and not self.end  # so writing it takes no erase
            allowed = not self._locked and (blank or not low)
            if allowed and (now or self._overdue):
                self._rewrite()
            self._overdue = self.behind and not allowed
        too_long = len(self._moves.get(self.last, b"")) > self._room(self.last)
        self.unsaved = self._overdue or too_long

    def _rewrite(self) -> None:
        """The one moment at risk. A cut keeps what comes first, so the order is that of worth."""
        image = bytearray(fmt.HEADER)

        def add(head: int, payload: bytes) -> None:
            image.extend(fmt.block(len(image), 0, head, payload))

        for game in sorted(self._notes):
            add(fmt.NOTES | game, self._notes[game])
        self._counts = _packed(dict(enumerate(self.counters())))
        add(fmt.COUNTS | fmt.NO_GAME, self._counts)
        self._settings = bytes(self.settings)
        add(fmt.SETTINGS | fmt.NO_GAME, self._settings)
        paused, written = self._moves, self._written
        games = sorted(paused, key=lambda game: (len(paused[game]), game))
        for game in reversed(games):  # new notes take their room from the longest game
            written[game] = min(written[game], self._room(game))
        for game in games:
            written[game] = min(len(paused[game]), self._room(game))
        if self.last in paused:
            games.remove(self.last)
            games.insert(0, self.last)
        for game in games:
            moves, setup = paused[game], self._setups[game]
            add(fmt.BEGIN | game, setup)
            for start in range(0, written[game], _CHUNK):
                chunk = bytes(moves[start : min(start + _CHUNK, written[game])])
                add(fmt.MOVES | game, fmt.link(setup, moves, start) + chunk)
        for game, setup in enumerate(self._setups):
            if setup and game not in paused:
                add(fmt.SETUP | game, setup)
        for game in games:
            if self._position_fits(game, len(image)):
                add(fmt.POSITION | game, self._positions[game])
        add(fmt.LAST | self.last & fmt.NO_GAME, b"")
        end = len(image)
        used = min(self.end, len(self.nvm))  # the rest is blank, and the heap may have no room
        image.extend(b"\xff" * max(0, used - end))
        self.nvm[0 : len(image)] = image
        self.end, self._torn, self._chain, self.behind = end, 0, -1, False


def _packed(counts: "dict[int, int]") -> bytes:
    return b"".join(
        struct.pack("<BI", index, min(counts[index], 0xFFFFFFFF))
        for index in sorted(counts)
        if counts[index]
    )
