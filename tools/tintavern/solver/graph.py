"""Every position of solo and two-player Skulduggery, found by playing the real engine.

Each node has an owner, the seat that is about to roll or to choose, and its value is the owner's
chance of winning. A *link* to node n is 2n, or 2n + 1 for the chance of the owner's rival.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from engine import skulduggery as rules
from engine.bots.skulduggery_perfect import place
from engine.skulduggery import Skulduggery

WON, SHARED = 0, 1  # the two nodes that end a game
SPIRITS = (1, 4)  # one low and one high; the table treats the others as these


@dataclass(frozen=True)
class Choice:
    node: int
    keep: int  # the link for passing
    spend: int  # the link for shattering or banishing
    depth: int  # how many more choices can follow before a roll
    example: Skulduggery


class Graph:
    def __init__(self) -> None:
        self.size = 2
        self.places: dict[tuple[int, int], int] = {}  # the node at each place in the table
        self.rolls: dict[int, list[tuple[int, int]]] = {}  # node: (ways in 216, link) of outcomes
        self.choices: dict[int, Choice] = {}
        self._choice_nodes: dict[tuple[int, int], int] = {}
        self._unrolled: list[tuple[int, Skulduggery]] = []
        for game in _turn_starts():
            self.link(game, 0)
        while self._unrolled:
            node, game = self._unrolled.pop()
            self.rolls[node] = [
                (ways, self.link(after(game, move), game.turn()))
                for move, ways in _kinds_of_roll(game.spirit(), game.dice())
            ]

    def link(self, game: Skulduggery, seat: int) -> int:
        """The link to `seat`'s chance in this position."""
        if game.phase() == rules.ROLLING:
            return 2 * self._roll_node(game) + (seat != game.turn())
        if winners := game.winners():
            return 2 * SHARED if len(winners) > 1 else 2 * WON + (seat not in winners)
        return 2 * self._choice_node(game) + (seat != game.mover())

    def _roll_node(self, game: Skulduggery) -> int:
        node = self.places.setdefault(place(game), self.size)
        if node == self.size:
            self.size += 1
            self._unrolled.append((node, game))
        return node

    def _choice_node(self, game: Skulduggery) -> int:
        """Choices between the same two outcomes are one node."""
        keep, spend = (self.link(after(game, move), game.mover()) for move in game.legal_moves())
        node = self._choice_nodes.setdefault((keep, spend), self.size)
        if node == self.size:
            self.size += 1
            later = [self.choices[link // 2] for link in (keep, spend) if link // 2 in self.choices]
            depth = max((choice.depth + 1 for choice in later), default=0)
            self.choices[node] = Choice(node, keep, spend, depth, game)
        return node


def position(
    players: int,
    spirit: int,
    turn: int = 0,
    scores: tuple[int, ...] = (0, 0),
    skulls: tuple[int, ...] | None = None,
    coin: bool = False,
) -> Skulduggery:
    """The start of a turn; by default, of the first."""
    game = Skulduggery(players)
    game.start_at(spirit, turn, scores, skulls or (game.skulls(0), game.skulls(1)), coin)
    return game


def _turn_starts() -> Iterator[Skulduggery]:
    """All that a record's `start` line can set up."""
    for players, turn, rival_skulls in ((2, 0, 2), (1, 0, 4), (1, 1, 4)):
        for spirit, scores, skulls, coin in product(
            SPIRITS,
            product(range(rules.GOAL), repeat=2),
            product(range(2), range(rival_skulls)),
            (False, True),
        ):
            yield position(players, spirit, turn, scores, skulls, coin)


def after(game: Skulduggery, move: int) -> Skulduggery:
    copy = game.view(0)
    copy.apply(move)
    return copy


@cache
def _kinds_of_roll(spirit: int, dice: int) -> list[tuple[int, int]]:
    """One roll of each kind, with its ways in 216. Rolls are alike if the engine reports so."""
    probe = position(2, spirit, scores=(1, 2), skulls=(0, 0))  # runs and triples all show here
    probe.state[rules._DICE] = dice
    kinds = defaultdict(list)
    for move in probe.legal_moves():
        kinds[tuple(probe.view(0).apply(move)[1:])].append(move)
    return [(moves[0], len(moves) * 6 ** (3 - dice)) for moves in kinds.values()]
