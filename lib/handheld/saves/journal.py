"""Reads what an image of `nvm` holds. A Store does this once, at power-on."""

import struct
from binascii import crc32

from micropython import const

from handheld.annotations import Run
from handheld.saves import format as fmt

_HEAD = const(3)  # where, in a block, the part that its checksum covers starts
_PAYLOAD = const(8)
_TOO_LONG = const(1500)  # moves: half of all the room that an RP2040 has
_HEADER_1 = b"TinTav\x01\xfe"
_SETTINGS_SIZE_1 = const(12)
_AIDS_1 = const((4, 6, 7, 8, 9, 10))  # where its settings held each game's aids
_AIDS = const(12)  # where a set-up holds them, counting the revision in front of it


class Journal:
    def __init__(self, image: bytes) -> None:
        self.notice = ""
        self.settings = bytes(fmt.SETTINGS_SIZE)
        self.last = self.longest = -1
        self.counts = b""  # every amount that was ever added, five bytes each
        self.setups = [b""] * 8  # each with its revision in front
        self.notes: dict[int, bytes] = {}
        self.moves: dict[int, bytearray] = {}  # of each paused game
        self.positions: dict[int, bytes] = {}  # each with its link in front
        self.top = len(image.rstrip(b"\xff"))  # nothing is programmed from here on
        self.end = 0  # of the sound bytes; 0 if nothing may be appended to them
        self._image = image
        self._runs: dict[int, list[Run]] = {}
        self._complete = False  # the last rewrite reached its final block
        if image[:6] == fmt.HEADER[:6] and image[6] > fmt.HEADER[6] and image[6] ^ image[7] == 0xFF:
            self.notice = "newer"
        elif self.top:
            self._read()
        if len(self.settings) == _SETTINGS_SIZE_1:  # which shows even if the header is damaged
            self._upgrade()
        self.next = len(image) if self.top else 0  # as good as full, or blank
        if self.end and not self.notice:
            self.next = self.top + fmt.TORN_GAP if self.top > self.end else self.end

    def _upgrade(self) -> None:
        """From format 1: each game's aids move into its set-up, and the settings grow."""
        for game, at in enumerate(_AIDS_1):
            old, aids = self.setups[game], self.settings[at]
            if aids and 0 < len(old) <= _AIDS:
                new = self.setups[game] = old + bytes(_AIDS - len(old)) + bytes((aids,))
                place, moves = self.positions.pop(game, b""), self.moves.get(game, bytearray())
                if place and (count := fmt.linked(place, old, moves)) >= 0:
                    self.positions[game] = fmt.link(new, moves, count) + place[fmt.LINK :]
        self.settings += bytes(fmt.SETTINGS_SIZE - len(self.settings))
        self.end = 0

    def _read(self) -> None:
        image, chain = self._image, 0
        blocks_end = self._read_blocks()
        for game, runs in self._runs.items():
            moves = self.moves[game] = bytearray()
            for run in runs:
                payload, seed, first, stop = run
                if run is not runs[0]:
                    kept = fmt.linked(payload, self.setups[game], moves)
                    if kept < 0:
                        self.notice = "damaged"
                        continue
                    moves[kept:] = payload[fmt.LINK :]
                more, end = _appended(image, first, stop, seed)
                if first == blocks_end:  # the very end, where a cut may explain a bad append
                    self.end, chain = end, crc32(image[first:end], seed)
                if end != stop:
                    from handheld.saves import damage

                    if first != blocks_end or not damage.is_cut(image, end, chain):
                        self.notice, end = "damaged", damage.sound_until(image, first, stop, seed)
                    more = _appended(image, first, end, seed)[0]
                moves.extend(more)
            if len(moves) > _TOO_LONG:
                self.longest = game
        whole = self._complete and image[: len(fmt.HEADER)] in (fmt.HEADER, _HEADER_1)
        if self.top > self.end or not whole:
            from handheld.saves import damage

            if not whole:
                self.notice = "damaged" if blocks_end > len(fmt.HEADER) else damage.blockless(image)
                self.end = 0
            elif not damage.is_cut(image, self.end, chain):
                self.notice = "damaged"

    def _read_blocks(self) -> int:
        """Take in every sound block, and say where the last one ends."""
        image, done = self._image, len(fmt.HEADER)
        last_start = min(self.top, len(image) - fmt.OVERHEAD)
        runs = None  # of the game whose appends may follow the last block
        at = image.find(b"\xff", done)
        while 0 <= at <= last_start:
            head, size, follows = struct.unpack_from("<BHH", image, at + _HEAD)
            end = at + fmt.OVERHEAD + size
            sound = image[at + 1] != 0xFF and follows <= at and end <= len(image)
            crc = crc32(image[at + _HEAD : end - 4], at) if sound else 0
            if sound and crc == struct.unpack_from("<I", image, end - 4)[0]:
                # Appends hold no 0xFF and every block starts with one, so a lost block shows here.
                lost = image.find(b"\xff", done, follows)
                if lost >= 0:
                    self.notice, follows = "damaged", lost
                if runs:
                    runs[-1] = runs[-1][:3] + (follows,)
                payload = image[at + _PAYLOAD : end - 4]
                runs = self._take(head & 0xF0, head & 0x0F, payload)
                if runs is not None:
                    runs.append((payload, crc, end, max(end, self.top)))
                done = end
            at = image.find(b"\xff", max(done, at + 1))
        self.end = done
        return done

    def _take(self, kind: int, game: int, payload: bytes) -> "list[Run] | None":
        """Act on a block. If appends may follow it, give its game's runs."""
        if kind == fmt.MOVES and game in self._runs:
            self.last = game
            return self._runs[game]
        if kind == fmt.SETTINGS and len(payload) in (_SETTINGS_SIZE_1, fmt.SETTINGS_SIZE):
            self.settings = payload
        elif kind == fmt.LAST:
            self._complete, self.last = True, game if game < len(self.setups) else -1
        elif kind == fmt.NOTES:
            self.notes[game] = payload
        elif kind == fmt.POSITION and game in self._runs:
            self.positions[game] = payload
        elif kind in (fmt.FINISH, fmt.FINISH_NOTED, fmt.COUNTS):
            if kind == fmt.FINISH_NOTED and payload:
                self.notes[game], payload = payload[1 : 1 + payload[0]], payload[1 + payload[0] :]
            self.counts += payload
            self._runs.pop(game, None)
            self.positions.pop(game, None)
        elif kind in (fmt.BEGIN, fmt.SETUP) and game < len(self.setups) and payload:
            self.setups[game] = payload
            if kind == fmt.BEGIN:
                self.last, self._runs[game] = game, []
                self.positions.pop(game, None)
                return self._runs[game]
        return None


def _appended(image: bytes, first: int, stop: int, seed: int) -> "tuple[bytes, int]":
    """The moves in a run of appends, and where it stops being sound: `stop`, if all is well.

    Each check covers all the appends before it, so testing the last three tests them all.
    """
    blank = image.find(b"\xff", first, stop)
    run = image[first : stop if blank < 0 else blank]
    moves, size = bytearray(run), len(run)
    at = third = second = latest = 0
    while at < size:  # no move is 0xFF, so that marks each count and check, with no allocation
        third, second, latest = second, latest, at
        moves[at] = moves[at - 1] = 0xFF
        at += (run[at] & 15) + 2
    at, chain = third, crc32(run[:third], seed)
    while at < size:
        found = run[at : at + (run[at] & 15) + 2]
        if found != fmt.append(found[1:-1], chain):
            break
        at, chain = at + len(found), crc32(found, chain)
    return bytes(moves).replace(b"\xff", b""), first + at
