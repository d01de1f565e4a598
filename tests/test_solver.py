"""The solver's figures, the shipped table and puzzles, and that `sharp` plays perfectly."""

import io
import random

import pytest

from engine import new_game
from engine.bots import skulduggery as bots
from engine.bots.skulduggery_perfect import reckon
from engine.bots.skulduggery_puzzles import COUNT, REASONS, Puzzle
from engine.game import CHANCE, NOBODY
from engine.skulduggery import BANISH, PASS
from tintavern import DEVICE
from tintavern.cli import main
from tintavern.match import decide
from tintavern.solver import ONE, TIE, Solution
from tintavern.solver.graph import after
from tintavern.solver.puzzles import DATA

SHIPPED = (DEVICE / bots.TABLE).read_bytes()

pytestmark = pytest.mark.xdist_group("solver")


@pytest.fixture(scope="module")
def solution():
    bots.use_table(io.BytesIO(SHIPPED))
    return Solution()


def test_solve_prints_the_known_figures_and_writes_the_shipped_table(
    solution, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr("tintavern.commands.solve.Solution", lambda: solution)  # solve only once
    assert main(["solve", "--write", str(tmp_path / "table")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[-2] for line in lines[:3]] == ["39.43", "22.43", "50.97"]
    assert (tmp_path / "table").read_bytes() == SHIPPED, f"tintavern solve --write {bots.TABLE}"
    assert len(SHIPPED) < 96_000


def test_sharp_makes_the_best_move_at_every_choice(solution):
    assert len(solution.graph.choices) > 40_000
    for choice in solution.graph.choices.values():
        game = choice.example
        move = decide(bots.think(2, game, game.mover(), None))
        made = choice.keep if move == PASS else choice.spend
        assert solution.perfect[2 * choice.node] - solution.perfect[made] <= TIE


@pytest.mark.parametrize("players", [1, 2])
def test_the_solution_holds_for_every_spirit_and_roll_in_real_games(solution, players):
    """The solver merges positions and rolls that play alike. Here none is merged."""

    def exact(game):
        return solution.perfect[solution.graph.link(game, 0)] / ONE

    rng = random.Random(players)
    for spirit in range(1, 7):
        game = new_game("skulduggery", players)
        game.start_at(spirit, 0, (0, 0), (1, game.skulls(1)), False)
        while game.mover() != NOBODY:
            moves = game.legal_moves()
            if game.mover() == CHANCE:
                mean = sum(exact(after(game, move)) for move in moves) / len(moves)
                assert exact(game) == pytest.approx(mean, abs=1e-9)
            game.apply(rng.choice(moves))
            assert decide(reckon(game, 0)) == pytest.approx(10_000 * exact(game), abs=2)
            assert decide(reckon(game, 0)) + decide(reckon(game, 1)) == 10_000


def test_the_shipped_puzzles_are_what_the_tool_picks(solution, monkeypatch, tmp_path):
    monkeypatch.setattr("tintavern.commands.puzzles.Solution", lambda: solution)
    assert main(["puzzles", "--write", str(tmp_path / "data")]) == 0
    shipped = (DEVICE / DATA).read_text()
    assert (tmp_path / "data").read_text() == shipped, f"tintavern puzzles --write {DATA}"


@pytest.mark.parametrize("number", range(COUNT))
def test_a_puzzle_has_the_solvers_answer_and_a_true_reason(solution, number):
    puzzle = Puzzle(number)
    game, mine, theirs = puzzle.game, puzzle.mine, puzzle.theirs
    ends = {move: after(game, move) for move in game.legal_moves()}
    exact = {move: solution.perfect[solution.graph.link(ends[move], 0)] / ONE for move in ends}
    assert game.mover() == 0 and puzzle.answer == max(exact, key=exact.get)
    assert puzzle.chances == {move: round(10_000 * exact[move]) for move in exact}
    assert decide(bots.think(1, game, 0, None)) != puzzle.answer
    kept, spent = ((end.score(0), end.score(1)) for end in ends.values())
    keeps, left, total = puzzle.answer == PASS, puzzle.left, theirs + puzzle.points
    ahead = not keeps and mine > theirs and game.coin_out()
    assert {
        "swap-scores": keeps and game.turn() == 0 and kept == (theirs, mine) > (mine, theirs),
        "cheap-bust": keeps and kept == (mine, theirs) and spent == (mine + left, theirs),
        "save-for-win": keeps and kept == (mine, total) and total <= 10,
        "near-the-top": keeps and kept == (mine, total) and 11 <= total <= 14,
        "stop-swap": ahead and kept == (theirs, mine) and spent == (mine, theirs + left),
        "end-turn": ahead and [end.turn() for end in ends.values()] == [1, 0],
        "guard-lead": ahead and puzzle.answer == BANISH,
    }[puzzle.reason]


def test_the_puzzles_get_harder_and_no_habit_solves_them():
    puzzles = [Puzzle(number) for number in range(COUNT)]
    gaps = [max(each.chances.values()) - min(each.chances.values()) for each in puzzles]
    assert COUNT == 36 and gaps == sorted(gaps, reverse=True)
    assert {each.reason for each in puzzles} == set(REASONS)
    for third in (puzzles[:12], puzzles[12:24], puzzles[24:]):
        assert 4 <= sum(each.answer == PASS for each in third) <= 8
        assert {each.game.players for each in third} == {1, 2}
    with pytest.raises(ValueError, match="0 to 35"):
        Puzzle(COUNT)
