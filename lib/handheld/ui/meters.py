"""A bar down the screen's edge at each corner. It shows a press at once, and a hold filling."""

from handheld.annotations import Buttons, Screen
from handheld.seating import corner_of, is_left, is_top
from handheld.ui.screen import GROUND, IVORY, PLACE_INK


class Meters:
    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.step = (4, 2, 8)[screen.size]  # pixels
        self.least = (24, 12, 8)[screen.size]
        self.lengths = [0] * 4
        self.showing = 0  # a bit for each place

    def show(self, buttons: "Buttons") -> None:
        places, self.showing = self.showing | buttons.live, buttons.live
        place = 0
        while places >> place:
            if places >> place & 1:
                room = self.screen.h // 2 - self.least
                length = self.least + room * buttons.charge(place) // 248
                self._set(place, length // self.step * self.step * (buttons.live >> place & 1))
            place += 1

    def _set(self, place: int, new: int) -> None:
        screen, corner = self.screen, corner_of(place)
        new = min(new, screen.h // 2)
        old, self.lengths[corner] = self.lengths[corner], new
        x = 0 if is_left(corner) else screen.w - screen.edge
        y = min(old, new) if is_top(corner) else screen.h - max(old, new)
        ink = GROUND if new < old else IVORY if screen.mono else PLACE_INK + place
        screen.fill(x, y, screen.edge, abs(new - old), ink)
