"""Stand-ins for `keypad` and `rotaryio`. They work out what scans would find, without scanning."""

from collections import deque
from collections.abc import Callable, Sequence

from tintavern.simulator.clock import TICKS_PERIOD, Clock
from tintavern.simulator.pins import Peripheral, Pin

_EDGES_IN_A_STEP = 4


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number, self.timestamp = key_number, timestamp
        self.pressed, self.released = pressed, not pressed


class EventQueue:
    """Bounded: when it is full, later events are lost."""

    def __init__(self, clock: Clock, size: int) -> None:
        self._clock, self._size = clock, size
        self._events: deque[tuple[int, bool, int]] = deque()
        #: Keys that have changed, but not yet for long enough: key -> (when that is, pressed).
        self.settling: dict[int, tuple[float, bool]] = {}

    def settle(self) -> None:
        for key, (due, pressed) in sorted(self.settling.items(), key=lambda i: (i[1][0], i[0])):
            if due > self._clock.now:
                break
            del self.settling[key]
            if len(self._events) < self._size:
                self._events.append((key, pressed, int(due + self._clock.zero) % TICKS_PERIOD))

    def get_into(self, event: Event) -> bool:
        if self.settling:
            self.settle()
        if not self._events:
            return False
        event.key_number, event.pressed, event.timestamp = self._events.popleft()
        event.released = not event.pressed
        return True


class Scanner(Peripheral):
    def _start(
        self, read: Callable[[], list[bool]], interval: float, scans: int | None, max_events: int
    ) -> None:
        old = self.circuit.version < (9, 1, 0)
        if old and scans is not None:
            self.deinit()
            raise TypeError("unexpected keyword argument 'debounce_threshold'")
        self._read = read
        self._wait_ms = interval * (scans or 1) * 1000
        self.key_count = len(read())
        self.events = EventQueue(self.circuit.clock, max_events)
        self.circuit.on_keys.append(self._scan)
        self._last = [False] * self.key_count if old else read()  # a held key goes unreported
        self._scan()

    def reset(self) -> None:
        """Take every key to be up, so that one which is held is reported again.

        From 9.1.0 to 9.2.0 the firmware takes them all to be down instead.
        """
        self.events.settle()
        self.events.settling.clear()
        self._last = [(9, 1, 0) <= self.circuit.version <= (9, 2, 0)] * self.key_count
        self._scan()

    def _scan(self) -> None:
        self.events.settle()
        now = self._read()
        for key, pressed in enumerate(now):
            # A change that is undone before it has settled is a bounce, and is never reported.
            if pressed != self._last[key] and not self.events.settling.pop(key, None):
                self.events.settling[key] = self.circuit.clock.now + self._wait_ms, pressed
        self._last = now

    def deinit(self) -> None:
        if self._scan in self.circuit.on_keys:
            self.circuit.on_keys.remove(self._scan)
        super().deinit()


class Keys(Scanner):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int | None = None,
    ) -> None:
        super().__init__(*pins)
        level, resting = self.circuit.level, float(pull and not value_when_pressed)

        def read() -> list[bool]:
            return [(level(pin.gpio, resting) > 0.5) == value_when_pressed for pin in pins]

        self._start(read, interval, debounce_threshold, max_events)


class ShiftRegisterKeys(Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        value_to_latch: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int | None = None,
    ) -> None:
        super().__init__(clock, data, latch)
        names = clock.name, data.name, latch.name
        wired = names == ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH") and value_to_latch
        shifted = self.circuit.shifted

        def read() -> list[bool]:
            return [(wired and shifted(bit)) == value_when_pressed for bit in range(key_count)]

        self._start(read, interval, debounce_threshold, max_events)


class IncrementalEncoder(Peripheral):
    """With its pins the other way round it counts backwards, and on other pins not at all."""

    def __init__(self, pin_a: Pin, pin_b: Pin, divisor: int = _EDGES_IN_A_STEP) -> None:
        super().__init__(pin_a, pin_b)
        given, knob = [pin_a.gpio, pin_b.gpio], self.circuit.wiring.knob
        self._gain = ((given == knob) - (given[::-1] == knob)) * _EDGES_IN_A_STEP / divisor
        self._start = self.circuit.knob_steps

    @property
    def position(self) -> int:
        return int((self.circuit.knob_steps - self._start) * self._gain)
