"""Puzzles: positions of solved Skulduggery in which the choice that `casual` makes is wrong.

They go from easy to hard, and need no table. The solver is always seat 0. Each of the REASONS is a
key of text/skulduggery-puzzles.txt, which explains an answer by it.
"""

from micropython import const

from engine.bots.skulduggery_puzzle_data import ROWS
from engine.skulduggery import BANISHING, PASS, Skulduggery

REASONS = (
    "swap-scores",
    "cheap-bust",
    "save-for-win",
    "near-the-top",
    "stop-swap",
    "end-turn",
    "guard-lead",
)
# A row is what `set_up` takes, then the reason, the answer, and two chances of two bytes each.
_ROW = const(14)
_SETTING = const(8)
COUNT = len(ROWS) // _ROW


class Puzzle:
    """Puzzle `number`, from 0 to COUNT - 1. `game` waits for seat 0 to choose."""

    def __init__(self, number: int) -> None:
        if not 0 <= number < COUNT:
            raise ValueError("puzzles are numbered from 0 to %d" % (COUNT - 1))
        row = ROWS[number * _ROW : (number + 1) * _ROW]
        reason, self.answer, keep_high, keep_low, spend_high, spend_low = row[_SETTING:]
        self.game = game = set_up(*row[:_SETTING])
        self.reason = REASONS[reason]
        # Your chance after passing and after spending, by move, in hundredths of a percent.
        self.chances = {
            PASS: 256 * keep_high + keep_low,
            game.legal_moves()[1]: 256 * spend_high + spend_low,
        }
        self.mine, self.theirs = game.score(0), game.score(1)
        self.points = game.worth()  # what the roll pays as it lies
        self.left = game.worth(game.spirit()) if self.points else 0  # and after a shatter


def set_up(
    players: int, spirit: int, turn: int, mine: int, theirs: int, skulls: int, coin: int, roll: int
) -> Skulduggery:
    """You hold a skull, and the rival holds `skulls`. With PASS for `roll`, nobody has rolled."""
    game = Skulduggery(players)
    game.start_at(spirit, turn, (mine, theirs), (1, skulls), bool(coin))
    if roll != PASS:
        if game.phase() == BANISHING:
            game.apply(PASS)
        game.apply(roll)
        if game.mover() == turn == 1:  # a roller is asked first
            game.apply(PASS)
    return game
