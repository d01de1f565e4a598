"""Picks the puzzles that engine/bots/skulduggery_puzzles.py sets."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from engine import skulduggery as rules
from engine.bots import CASUAL
from engine.bots.skulduggery import think
from engine.bots.skulduggery_perfect import SURE
from engine.bots.skulduggery_puzzles import REASONS, set_up
from engine.skulduggery import GOAL, PASS, Skulduggery
from tintavern.match import decide
from tintavern.solver import ONE, Solution
from tintavern.solver.graph import after

DATA = "engine/bots/skulduggery_puzzle_data.py"

# For each reason, the gaps between the two chances to look for, in hundredths of a percent.
# Spending is rarely right, so the gaps for keeping are put among those that spending has.
_GAPS = {
    "stop-swap": (4400, 3100, 2150, 1500, 900, 400),
    "guard-lead": (290, 250, 190, 170, 150, 85),
    "end-turn": (140, 120, 100, 70),
    "swap-scores": (6500, 3600, 1800, 460),
    "cheap-bust": (1400, 800, 270, 160, 90),
    "save-for-win": (1000, 600, 340, 230, 130, 60),
    "near-the-top": (1200, 700, 360, 200, 105),
}
_ROW = ">10B2H"
_LEAST_GAP = 50
_DOUBLE = 5  # points

_HEAD = '''"""Written by `tintavern puzzles`. skulduggery_puzzles.py reads it."""

ROWS = (
'''


@dataclass(frozen=True)
class Candidate:
    setting: tuple[int, ...]  # what `set_up` takes
    reason: str
    answer: int
    keep: int  # the chance after each choice, out of SURE
    spend: int

    @property
    def gap(self) -> int:
        return abs(self.keep - self.spend)

    @property
    def players(self) -> int:
        return self.setting[0]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.setting[3:5]

    @property
    def leads(self) -> bool:
        return self.scores[0] >= self.scores[1] + _DOUBLE


def pick(solution: Solution) -> list[Candidate]:
    """Easiest first. Solo and two-player take turns where both have a gap near the one sought."""
    candidates = list(_candidates(solution))
    picked: list[Candidate] = []
    for reason, gaps in _GAPS.items():
        for gap in gaps:
            players = 1 + len(picked) % 2
            seen = {(puzzle.players, puzzle.scores) for puzzle in picked}
            misses = {
                c: abs(c.gap - gap) + (c.players != players) * gap // 10
                for c in candidates
                if c.reason == reason and (c.players, c.scores) not in seen
            }
            # Spending is right only for a leader, so leading alone must not give the answer away.
            leading = [c for c in misses if c.leads and misses[c] < gap // 3]
            picked.append(min(leading or misses, key=misses.__getitem__))
    return sorted(picked, key=lambda puzzle: -puzzle.gap)


def module(puzzles: list[Candidate]) -> str:
    """The text of DATA."""
    lines = []
    for puzzle in puzzles:
        answer = (REASONS.index(puzzle.reason), puzzle.answer, puzzle.keep, puzzle.spend)
        row = "".join(f"\\x{byte:02x}" for byte in struct.pack(_ROW, *puzzle.setting, *answer))
        lines.append(f'    b"{row}"  # {puzzle.reason}\n')
    return _HEAD + "".join(lines) + ")\n"


def _candidates(solution: Solution) -> Iterator[Candidate]:
    for setting in _settings():
        game = set_up(*setting)
        if game.mover() != 0 or (game.phase() == rules.BANISHING) != (setting[-1] == PASS):
            continue
        if game.phase() == rules.SHATTERING and (game.dice() < 3 or not game.worth()):
            continue  # the Spectre has struck first, which is more than one picture can show
        moves = game.legal_moves()
        keep, spend = (
            (int(solution.perfect[solution.graph.link(after(game, move), 0)]) * SURE + ONE // 2)
            // ONE
            for move in moves
        )
        answer = moves[spend > keep]
        natural = decide(think(CASUAL, game, 0, lambda count: 0))
        wrong = natural != answer and abs(keep - spend) >= _LEAST_GAP
        if wrong and (reason := _reason(game, answer)):
            yield Candidate(setting, reason, answer, keep, spend)


def _settings() -> Iterator[tuple[int, ...]]:
    """Each score, with a single, a double, a triple or the coin. The spirit number varies."""
    for players, mine, theirs, coin in product((1, 2), range(GOAL), range(GOAL), (0, 1)):
        for skulls in range(4 if players == 1 else 2):
            hit = (mine + 2 * theirs + skulls) % 6
            miss = (hit + 3) % 6
            rolls = [hit * 37 + middle * 6 for middle in (hit, miss)] + [miss * 37 + hit * 6]
            for turn, roll in [*product((0, 1), rolls), (0, PASS)]:
                yield players, hit + 1, turn, mine, theirs, skulls, coin, roll


def _reason(game: Skulduggery, answer: int) -> str | None:
    """Which reason is true, going by what each choice really leads to."""
    mine, theirs, points = game.score(0), game.score(1), game.worth()
    kept, spent = (after(game, move) for move in game.legal_moves())
    if rules.SHATTERING in (kept.phase(), spent.phase()):
        return None  # the rival has yet to answer
    scores = (kept.score(0), kept.score(1))
    swapped = mine != theirs and scores == (theirs, mine)
    if answer == rules.BANISH:
        return "guard-lead" if mine > theirs else None
    if answer != PASS:
        if mine > theirs and swapped and spent.score(1) > theirs:
            return "stop-swap"
        ends = spent.turn() == 0 and kept.turn() == 1 and game.coin_out()
        return "end-turn" if mine > theirs and points == 1 and ends else None
    if game.turn() == 0:
        if swapped:
            return "swap-scores" if theirs > mine else None
        return "cheap-bust" if scores == (mine, theirs) and points == _DOUBLE else None
    if theirs < scores[1] < GOAL:
        return "near-the-top" if scores[1] + _DOUBLE > GOAL else "save-for-win"
    return None
