"""A LiPo's charge, judged from its voltage through a divider."""

import time

import supervisor
from analogio import AnalogIn
from micropython import const

_LOWEST = const(2800)  # millivolts: a protected cell has cut out by here
# The reading is against the 3.3 V supply, which sags with a cell below this and hides its fall.
_EMPTY = const(3400)
_HIGHEST = const(4400)  # above this it is USB that is being measured
_READINGS_TO_BE_SURE = const(3)  # a flash of the lights can pull a cell down for a moment
_TRUSTED_SECONDS = const(10)  # a cell that was above empty so lately can still finish an erase


class Gauge:
    def __init__(self, pin: AnalogIn, divider: int) -> None:
        self.pin = pin
        self.divider = divider
        self.empty_readings = 0
        self.trusted_until = 0.0

    def millivolts(self) -> int:
        total = 0
        for _ in range(4):  # one reading is noisy
            total += self.pin.value
        return (total * 3300 >> 18) * self.divider

    def _empty(self) -> bool:
        """Never while a computer powers the board."""
        empty = _LOWEST <= self.millivolts() < _EMPTY and not supervisor.runtime.usb_connected
        if not empty:
            self.trusted_until = time.monotonic() + _TRUSTED_SECONDS
        return empty

    def spent(self) -> bool:
        """Whether the cell may not finish an erase. One that runs down is `flat` before that."""
        return self._empty() and time.monotonic() >= self.trusted_until

    def flat(self) -> bool:
        """Whether the cell keeps reading empty, or is `spent`. Ask about once a second."""
        self.empty_readings = self.empty_readings + 1 if self._empty() else 0
        return self.empty_readings >= _READINGS_TO_BE_SURE or self.spent()

    def percent(self) -> "int | None":
        millivolts = self.millivolts()
        if not _LOWEST <= millivolts <= _HIGHEST:
            return None
        below = _EMPTY  # then a cell under light load at each tenth of its charge
        percent = 0
        for above in (3650, 3710, 3750, 3790, 3830, 3870, 3930, 4000, 4080, 4160):
            if millivolts < above:
                return max(0, percent + (millivolts - below) * 10 // (above - below))
            below = above
            percent += 10
        return percent
