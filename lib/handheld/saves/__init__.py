"""Paused games, settings, statistics and notes, kept in `nvm`. The format is in docs/saves.md.

A Store reads the chip once and then holds all that it found. Each change is made there first, and
appended to the chip if it can be. If it cannot, the chip is `behind` until it is rewritten whole.
"""

import struct
from binascii import crc32

from micropython import const

from handheld.annotations import Callable, Iterable, Nvm
from handheld.saves import format as fmt

POSITION_EVERY = const(160)  # moves; replaying that many takes about 110 ms

_GAMES = const(8)
_COUNTERS = const(64)
_LONGEST_SETUP = const(16)
_LONGEST_NOTES = const(96)
_LONGEST_APPEND = const(15)
_CHUNK = const(256)  # moves in a block of a rewrite, so that a cut in a long game keeps its start
_LINKED = const(18)  # that block's bytes besides them
_FEWEST_WAITING = const(32)  # moves that a chip without appends lets pile up
_MOST_WAITING = const(256)

# Bytes of journal.
_KEPT_FOR_FINISH = const(192)  # so that the erase does not fall just as people switch off
_NEARLY_FULL = const(416)  # a rewrite and a position leave this much free
_WORTH_ERASING = const(512)  # appended since the last rewrite


class Store:
    """`appends` is False for a chip that rewrites everything at each write.

    Nothing is erased while `battery_low()` says that the cell may not finish an erase.
    A game is its index in `engine.GAMES`. The current game is the last one begun or resumed.
    Making a Store only reads. It may scribble in `scratch`, if that is as large as the chip.
    """

    def __init__(
        self,
        nvm: "Nvm",
        appends: bool,
        battery_low: "Callable[[], bool] | None" = None,
        scratch: "memoryview | None" = None,
    ) -> None:
        from handheld.saves.journal import Journal  # here, so that it can be dropped afterwards

        found = Journal(bytes(nvm[0 : len(nvm)]))
        self.notice = found.notice  # "", "damaged", "foreign" or "newer"
        self.blank = not found.top  # a new board, or one whose power went during an erase
        self.settings = bytearray(found.settings)
        self.last = found.last
        self.longest = found.longest  # a paused game that was found to crowd the others, or -1
        self.unsaved = False  # something is waiting that cannot be written
        self.crowded = False  # and that is the end of a game which has outgrown its share

        self.nvm = nvm
        self.appends = appends
        self.behind = False  # only a rewrite can bring the chip up to date
        self.end = found.next  # where the next write goes; 0 on a blank chip
        self._torn = self.end - found.end  # how many bytes before `end` a power cut spoiled
        self._chain = -1  # the checksum so far, while moves may follow the last block
        self._battery_low = battery_low
        # Blanking a full journal takes one write of its whole length, in the middle of a game,
        # when the heap may have no such room in one piece.
        self._room = (
            scratch if scratch and len(scratch) >= len(nvm) else bytearray(len(nvm) * appends)
        )
        self._locked = found.notice == "newer"
        self._overdue = False  # a rewrite was needed and not allowed
        self._rewritten = 0  # where the last rewrite ended
        self._shares: dict[int, int] = {}  # the moves that fitted, for each game that did not

        self._settings = found.settings  # as last saved
        self._counts = found.counts
        self._setups = found.setups
        self._notes = found.notes
        self._positions = found.positions
        self._moves = found.moves
        self._written = {game: len(found.moves[game]) for game in found.moves}  # moves on the chip

    def setup(self, game: int) -> bytes:
        """The game's last set-up, which outlives it; empty if it was never played."""
        return self._setups[game][1 : 1 + _LONGEST_SETUP]

    def carried(self, game: int) -> bytes:
        """What the paused game's moves follow from, if it has been through `carry_over`."""
        return self._setups[game][1 + _LONGEST_SETUP :]

    def paused(self, game: int) -> bool:
        return game in self._moves

    def begin(self, game: int, revision: int, setup: bytes) -> None:
        """Start a game, in place of its paused one."""
        if not 0 <= game < _GAMES or len(setup) > _LONGEST_SETUP:
            raise ValueError("a save has room for games 0 to 7, and a set-up of 16 bytes")
        self._setups[game] = bytes((revision,)) + bytes(setup)
        self.last, self._moves[game], self._written[game] = game, bytearray(), 0
        self._vacate(game)
        self._add(fmt.BEGIN | game, self._setups[game])
        self._settle(self.appends)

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
        count = min(len(known), self._shares.get(game, len(known)))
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

    def carry_over(self, carried: bytes, moves: bytearray, counts: "dict[int, int]") -> None:
        """Replace the current game's early moves by what they led to, and count them: all, or none.

        `moves` are those that follow.
        """
        game = self.last
        padded = self._setups[game] + bytes(_LONGEST_SETUP)
        self._setups[game] = padded[: 1 + _LONGEST_SETUP] + carried
        self._moves[game], self._written[game] = bytearray(moves), 0
        self._counts += _packed(sorted(counts.items()))
        self.behind = True
        self._settle(True)

    def renew(self) -> None:
        """Erase if that is nearly due. Call this when a hand is on a button, and not the switch."""
        due = max(len(self.nvm) - _NEARLY_FULL, self._rewritten + _WORTH_ERASING)
        if self.appends and due < self.end < len(self.nvm) and self._may_erase():
            self.behind = True
            self._settle(True)

    def checkpoint(self, lazy: bool = False) -> None:
        """Write whatever is waiting; if `lazy`, only once enough moves have piled up."""
        written = self._written.get(self.last, 0)
        waiting = len(self._moves.get(self.last, b"")) - written
        enough = waiting >= min(max(written // 2, _FEWEST_WAITING), _MOST_WAITING)
        self._settle(self.appends or not lazy or enough)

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
        packed = _packed(sorted(counts.items()))
        self._counts += packed
        del self._moves[game], self._written[game]
        self._vacate(game)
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
        return (count, payload[fmt.LINK :]) if payload and count >= 0 else (0, b"")

    def keep_position(self, count: int, data: bytes) -> None:
        """Say where the current game's first `count` moves lead. This never causes an erase."""
        game = self.last
        moves = self._moves.get(game)
        if moves is None or not 0 <= count <= len(moves):
            raise ValueError("a position follows recorded moves")
        if count > len(self.nvm):
            return  # so many moves could never be kept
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

    def _vacate(self, game: int) -> None:
        self._positions.pop(game, None)
        self._shares.pop(game, None)
        self.behind |= self.crowded  # another game may want the room that this one has left

    def _note(self, game: int, data: bytes) -> bool:
        """Take these notes, and say whether they are new."""
        if not 0 <= game < _GAMES or len(data) > _LONGEST_NOTES:
            raise ValueError("a save has room for games 0 to 7, and notes of 96 bytes")
        new = data != self.notes(game)
        if new:
            self._notes[game] = bytes(data)
        return new

    def _position_fits(self, game: int, at: int) -> bool:
        """Whether the game's position follows moves that are on the chip, and has room at `at`."""
        count, data = self.position(game)
        free = len(self.nvm) - at - fmt.OVERHEAD - fmt.LINK - len(data)
        return bool(data) and count <= self._written[game] and free >= _NEARLY_FULL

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

    def _may_erase(self) -> bool:
        return not (self._locked or (self._battery_low and self._battery_low()))

    def _settle(self, now: bool) -> None:
        """Rewrite the chip if it is behind and that is wanted `now`."""
        blank = self.appends and not self.end  # so writing it takes no erase
        refused = self.behind and not (blank or self._may_erase())
        if self.behind and not refused and (now or self._overdue):
            self._rewrite()
        self._overdue = refused
        self.crowded = False
        for game in self._shares:
            self.crowded |= len(self._moves[game]) > self._shares[game]
        self.unsaved = self._overdue or self.crowded

    def _rewrite(self) -> None:
        """The one moment at risk. A cut keeps what comes first, so the order is that of worth."""
        image, at = self._room or bytearray(), 0

        def put(data: bytes) -> None:
            nonlocal at
            image[at : at + len(data)] = data
            at += len(data)

        def add(head: int, payload: bytes) -> None:
            put(fmt.block(at, 0, head, payload))

        put(fmt.HEADER)
        for game in sorted(self._notes):
            add(fmt.NOTES | game, self._notes[game])
        self._counts = _packed(enumerate(self.counters()))
        add(fmt.COUNTS | fmt.NO_GAME, self._counts)
        self._settings = bytes(self.settings)
        add(fmt.SETTINGS | fmt.NO_GAME, self._settings)
        paused, written = self._moves, self._written
        games = sorted(paused, key=lambda game: (len(paused[game]), game))
        free = len(self.nvm) - _NEARLY_FULL - at - fmt.OVERHEAD
        free -= sum([fmt.OVERHEAD + len(setup) for setup in self._setups if setup])
        self._shares.clear()
        for before, game in enumerate(games):  # each has an equal share of what shorter ones leave
            share = free // (len(games) - before) - _LINKED
            written[game] = min(len(paused[game]), share * _CHUNK // (_CHUNK + _LINKED))
            free -= written[game] + (written[game] // _CHUNK + 1) * _LINKED
            if written[game] < len(paused[game]):
                self._shares[game] = written[game]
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
            if self._position_fits(game, at):
                add(fmt.POSITION | game, self._positions[game])
        add(fmt.LAST | self.last & fmt.NO_GAME, b"")
        end, used = at, min(self.end, len(self.nvm))  # the rest is blank
        while at < used:
            put(b"\xff" * min(used - at, 64))
        self.nvm[0:at] = memoryview(image)[:at]
        self.end = self._rewritten = end
        self._torn, self._chain, self.behind = 0, -1, False


def _packed(counts: "Iterable[tuple[int, int]]") -> bytes:
    return b"".join([struct.pack("<BI", at, min(n, 0xFFFFFFFF)) for at, n in counts if n])
