"""Bots play each other, in any game."""

import math
import random
import signal
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from io import BytesIO
from multiprocessing import Pool
from typing import TypeVar

from engine import new_game
from engine.bots import seated
from engine.game import CHANCE, NOBODY, Game
from tintavern import DEVICE

_BATCH = 100  # games sent to a worker at once
_Z = 1.96  # margins are for 95 % confidence

T = TypeVar("T")


@dataclass(frozen=True)
class Match:
    name: str
    levels: tuple[int, ...]  # by seat
    options: int = 0
    seed: int = 0


def play(match: Match, number: int) -> Game:
    """One game. It has its own dice, so it is the same whichever process plays it."""
    below = random.Random(f"{match.seed} {number}").randrange
    game = new_game(match.name, len(match.levels), match.options)
    think = seated(game, match.levels, open_file)
    while (mover := game.mover()) != NOBODY:
        if mover == CHANCE:
            outcomes = game.legal_moves()
            game.apply(outcomes[below(len(outcomes))])
        else:
            game.apply(decide(think(match.levels[mover], game.view(mover), mover, below)))
    return game


def play_all(match: Match, games: int, jobs: int = 1) -> Iterator[Game]:
    """The games in order, played by `jobs` processes."""
    if jobs == 1 or games <= _BATCH:
        yield from (play(match, number) for number in range(games))
        return
    # Ctrl-C reaches every process. Only this one heeds it, and ends the others on its way out.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        step = _BATCH * jobs * 20  # `imap` queues all that it is given, so it gets a part at a time
        for first in range(0, games, step):
            numbers = range(first, min(first + step, games))
            yield from pool.imap(partial(play, match), numbers, chunksize=_BATCH)
        pool.close()  # a worker that has inherited a handler of SIGTERM cannot be terminated
        pool.join()


def decide(thinking: Generator[None, None, T]) -> T:
    """Let a bot think without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result


class Tally:
    """Wins by seat. A shared win is split evenly."""

    def __init__(self) -> None:
        self.games = 0
        self._outcomes: dict[tuple[int, ...], int] = {}

    def add(self, winners: Sequence[int]) -> None:
        self.games += 1
        self._outcomes[tuple(winners)] = self._outcomes.get(tuple(winners), 0) + 1

    def rate(self, seat: int) -> float:
        wins = sum(n / len(winners) for winners, n in self._outcomes.items() if seat in winners)
        return wins / self.games

    def margin(self, seat: int) -> float:
        """By Agresti and Coull's method, which stays honest for few games, or no wins at all."""
        games = self.games + _Z**2
        rate = (self.rate(seat) * self.games + _Z**2 / 2) / games
        return _Z * math.sqrt(rate * (1 - rate) / games)


@cache
def open_file(path: str) -> BytesIO:
    """A file of the device's, for the engine to read. Each is read from the disk once."""
    return BytesIO((DEVICE / path).read_bytes())
