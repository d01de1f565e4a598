"""Which of the save's counters holds what. Saves depend on these numbers."""

from micropython import const

GAME = const(9)  # game n has nine from n * GAME: games finished, then the wins at each place
SPARE = const(54)  # after six games' come ten more, which the first game has for its own
