"""Skulduggery's puzzles, by button."""

import re

import pytest

from engine.bots.skulduggery_puzzles import COUNT, Puzzle
from engine.skulduggery import PASS
from evenings import with_notes
from player import BACK, DOWN, OK, UP, Player, after, save


def open_puzzles(player):
    player.tap(BACK)
    player.choose("Puzzles")


def answer(player, keep):
    assert "keep" in player.at_corner(DOWN) and "Hold" in player.at_corner(OK)
    player.answer(DOWN) if keep else player.hold(OK)


@pytest.mark.parametrize("board", ["tin", "macropad", "pybadge"])
def test_every_puzzle_can_be_solved_and_is_explained(board):
    with Player(board) as player:
        open_puzzles(player)
        for number in range(COUNT):
            puzzle = Puzzle(number)
            while "Hold" not in player.text:
                player.tap(OK)
            assert re.search(rf"(Puzzle|No\.) {number + 1}\b", player.text)
            assert not player.eyes.problems()
            answer(player, puzzle.answer == PASS)
            assert "Right" in player.text
            assert f"{(puzzle.chances[PASS] + 5) // 10 / 10:.1f}%" in player.text
        player.tap(BACK)
        assert f"{COUNT} of {COUNT} solved" in player.lines


def test_a_wrong_answer_can_be_tried_again_and_what_is_solved_outlasts_the_power():
    with Player(nvm=save("tin", [0, 4], after(2, 331))) as player:
        open_puzzles(player)
        player.choose("Puzzle 1")
        answer(player, False)
        assert "No: keep it" in player.lines and "your 8 swaps with their 14" in player.text
        player.tap(BACK)
        assert f"0 of {COUNT} solved" in player.lines
        player.tap(OK)
        answer(player, False)
        assert "Retry" in player.at_corner(UP)
        player.tap(UP)
        answer(player, True)
        player.power_cycle()
        open_puzzles(player)
        assert f"1 of {COUNT} solved" in player.lines and player.row == ["Puzzle 2"]
        player.tap(UP)
        assert player.row == ["Puzzle 1", "[tick]"]
        for _ in range(2):
            player.tap(BACK)
        player.carry_on()
        assert player.scores() == [5, 0]


@pytest.mark.parametrize("gap", [100, 450, 1500])
def test_taps_on_next_stop_at_the_next_puzzle(gap):
    with Player("macropad", with_notes(save("macropad"), own=20)) as player:
        open_puzzles(player)
        player.tap(OK)
        assert f"Puzzle 21 of {COUNT}" in player.lines
        answer(player, True)
        for _ in range(6):
            player.tap(OK)
            player.run(gap)
        assert f"Puzzle 22 of {COUNT}" in player.lines


def test_a_puzzle_solved_on_a_low_battery_is_kept():
    with Player("pybadge") as player:
        player.battery_volts = 3.45
        player.power_cycle()
        open_puzzles(player)
        player.choose("Puzzle 1")
        answer(player, True)
        player.power_cycle()
        open_puzzles(player)
        assert f"1 of {COUNT} solved" in player.lines
