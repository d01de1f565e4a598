"""Turns keys going down and up into taps, holds and the two-button pause.

Presses are timed by the keypad's own timestamps, so a slow frame changes none of them.
"""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from handheld.annotations import Board

# Gestures. For the first three, `place` says whose.
DOWN = const(1)  # too early to tell a tap from a hold
TAP = const(2)
HOLD = const(3)
PAUSE = const(4)
MUTE = const(5)
EARLY = const(6)  # this key was down already when the program started or woke
TURN = const(7)  # the knob; `turn` says which way
PUSH = const(8)  # the knob's switch

ANY = const(255)  # every place
HOLD_MS = const(800)

_OTHER_KEYS = (PAUSE, MUTE, PUSH)  # the board gives them the numbers after the places
_KNOB = const(10)  # the last of those
_ARROWS = const((0, -1, 1))
CHORD_MS = const(200)
GLANCE_MS = const(250)  # nobody gives up a hold sooner than this after it is offered
RUN_MS = const(600)  # a key that moved this recently is in a run of taps
_BOUNCE_MS = const(30)
_STUCK_MS = const(8000)
_WAKING_MS = const(50)


class Buttons:
    """Sets of places are bit masks, because those allocate nothing."""

    def __init__(self, board: "Board", now: int) -> None:
        self.board = board
        self.place = 0
        self.turn = 0  # -1 or 1 for the knob, and for a d-pad's Left or Right
        self.down = 0  # the places whose key is down
        self.live = 0  # those whose press is not over
        self.armed = 0  # those that may yet be a tap
        self.fresh = 0  # those that may yet be a hold
        self.raced = 0  # those that can be no half of a pause
        self.holds = 0  # the places for which holding means something
        self.unread = 0  # those whose taps do not count until they have stopped to read
        self.crowded = self.racing = self.early = self.all_keys = False
        self.hold_ms = HOLD_MS
        self.now = self.asked = self.stirred = now  # `stirred` is when any key last moved
        self.woke_at = now  # -1 once presses count
        self.since = [now] * (_KNOB + 1)  # when each key last moved
        self.position = board.knob.position if board.knob else 0

    def reset(self, long_hold: int, crowded: bool) -> None:
        """Begin a scene. If it is `crowded`, people may press at once, so a pause must be held."""
        self.hold_ms, self.crowded, self.racing = HOLD_MS << long_hold, crowded, False
        self.live = 0
        self.listen(0)

    def woke(self) -> None:
        """The keys were not watched during a sleep, and the one that ended it does nothing."""
        self.down, self.woke_at = 0, ticks_ms()

    def listen(self, holds: int, early: bool = False, all_keys: bool = False) -> None:
        """Something new is on the screen: count only presses that begin from now on.

        These places may hold. If `early`, a finger that is down already starts its hold now.
        """
        fresh = self.fresh
        self.drawn()
        self.holds, self.early, self.unread, self.fresh = holds, early, 0, fresh * early
        self.all_keys = all_keys

    def ask(self, holds: int = 0, free: int = 0, all_keys: bool = False) -> None:
        """The same for a question that must be read: a run of taps counts only at `free` places.

        Each key has its own run, unless one person may be tapping on `all_keys`.
        """
        self.listen(holds, False, all_keys)
        self.unread = ANY ^ free | 1 << _KNOB

    def drawn(self) -> None:
        """What was being listened for can be seen only now."""
        self.armed, self.fresh, self.asked = 0, 0, ticks_ms()

    def guard(self, places: int) -> None:
        """These places have a question to read, as after `ask`. Other presses carry on."""
        self.unread |= places

    def allow(self, holds: int) -> None:
        """Change which places may hold, while the same question stands."""
        self.holds = holds

    def race(self, racing: bool) -> None:
        """While people may hold at once, no keys pause; nor do those that are down as it ends."""
        if self.racing:
            self.raced |= self.down
        self.racing = racing

    def cancel(self, place: int) -> None:
        """End a press with no gesture. The finger must lift before it counts again."""
        rest = ~(1 << place)
        self.live &= rest
        self.armed &= rest
        self.fresh &= rest

    def no_tap(self) -> None:
        """The key that has just gone down has done its work by that."""
        self.armed &= ~(1 << self.place)

    def charging(self) -> int:
        """The places whose hold is filling."""
        return self.fresh & self.holds

    def charge(self, place: int) -> int:
        """How full a place's hold is, out of 256."""
        if not (self.fresh & self.holds & self.down) >> place & 1:
            return 0
        return max(0, min(256, self._held_ms(place, self.now) * 256 // self.hold_ms))

    def poll(self, now: int) -> int:
        """The next gesture, or 0."""
        board, self.now = self.board, now
        event = board.event
        while board.keys.events.get_into(event):
            gesture = self._moved(event.key_number, event.pressed, event.timestamp)
            if gesture:
                return gesture
        if self.woke_at >= 0 and ticks_diff(now, self.woke_at) > _WAKING_MS:
            self.woke_at = -1
        if board.knob and board.knob.position != self.position:
            self.turn = 1 if board.knob.position > self.position else -1
            self.position += self.turn
            return TURN
        return self._watch(now) if self.live else 0

    def _moved(self, key: int, pressed: bool, when: int) -> int:
        place = self.board.places[key]
        if place > _KNOB:
            return 0
        if pressed and self.woke_at >= 0:
            return EARLY
        self.turn = _ARROWS[self.board.arrows[key]] if self.board.arrows else 0
        bit, asked = 1 << place, ticks_diff(when, self.asked)
        still = ticks_diff(when, self.since[place])
        full = self.charging() & bit and min(asked, still) >= self.hold_ms
        calm = ticks_diff(when, self.stirred) if self.all_keys else still
        self.since[place] = self.stirred = when
        if pressed and asked >= GLANCE_MS * (self.holds > 0) and not 0 <= calm < RUN_MS:
            self.unread &= 0 if self.all_keys else ~bit
        taps = asked >= 0 and not self.unread & bit
        if place >= 8:
            return _OTHER_KEYS[place - 8] if pressed and taps else 0
        self.down = self.down | bit if pressed else self.down & ~bit
        if not pressed:
            if full:
                return self._end(place, HOLD)
            return 0 if self.charging() & bit else self._end(place, TAP)  # it may only have bounced
        if 0 <= still < _BOUNCE_MS:
            return 0  # the same press goes on, but a hold begins again: taps never add up to one
        gesture = self._end(place, TAP) or DOWN  # a slow frame can leave the last tap unreported
        self.place = place
        self.live |= bit
        self.raced &= ~bit
        self.armed |= bit * taps
        self.fresh |= bit * (asked >= 0 or self.early)
        return gesture if asked >= 0 else 0

    def _held_ms(self, place: int, now: int) -> int:
        held: int = min(ticks_diff(now, self.since[place]), ticks_diff(now, self.asked))
        return held

    def _end(self, place: int, gesture: int) -> int:
        counts = gesture == HOLD or self.armed >> place & 1
        self.cancel(place)
        if counts:
            self.place = place
        return gesture if counts else 0

    def _watch(self, now: int) -> int:
        """What the passing of time makes of the presses that are not over."""
        together = 0
        for place in range(8):
            bit = 1 << place
            if not self.live & bit:
                continue
            age = ticks_diff(now, self.since[place])
            if not self.down & bit:
                if age >= _BOUNCE_MS and self._end(place, TAP):
                    return TAP
            elif age > _STUCK_MS:
                self.cancel(place)
            elif self.charging() & bit and self._held_ms(place, now) >= self.hold_ms:
                return self._end(place, HOLD)
            elif (age >= CHORD_MS or not self.crowded) and not self.raced & bit:
                together += 1
        if together < 2 or self.racing:
            return 0
        self.live = self.armed = self.fresh = 0
        return PAUSE
