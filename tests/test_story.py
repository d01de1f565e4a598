"""The story that the last screen offers, by button, and on MicroPython."""

import itertools
import re
from itertools import count

import numpy as np
import pytest

import test_micropython
from engine import GAMES
from engine.bots import skulduggery_coach as coach
from engine.skulduggery import PIRATES
from evenings import FIZZ, ended, played
from eyes import legible
from handheld.ui.graph import Graph
from handheld.ui.layout import Box
from player import BACK, OK, PERSON, UP, Player, after, random_game, save
from tintavern.match import decide, open_file

BOARDS = ["tin", "picosystem", "pybadge", "macropad"]


def open_story(player):
    assert "Look back" in player.at_corner(UP)
    player.tap(UP)
    player.choose("Story")
    player.run(2200)
    assert player.scene == "story" and not player.eyes.problems()


@pytest.mark.parametrize("board", BOARDS)
def test_a_race_is_drawn_and_its_turning_point_told(board):
    moves = after(3, 335, 355, 246, 355, 335, 355, 335, 355, 355, 355)
    with ended(board, [0, 2, 4], moves) as player:
        player.tap(UP)
        player.choose("Story")
        before = np.asarray(player.panel.picture())
        player.run(2200)
        assert {"[2] rolled 3-5-5", "15", "0"} <= set(player.lines) and "7 to 6" in player.text
        assert not player.eyes.problems()
        rows, columns = np.nonzero((np.asarray(player.panel.picture()) != before).any(axis=2))
        first, last = (rows[columns == column].min() for column in (columns.min(), columns.max()))
        assert np.ptp(columns) > player.panel.width // 2
        assert first - last > player.panel.height // 4  # it climbs
        player.tap(BACK)
        assert player.row == ["Story"]
        player.tap(BACK)
        assert "[2] WINS!" in player.lines
        player.hold(OK)
        assert player.scene == "play"


@pytest.mark.parametrize(
    ("steps", "says"),
    [
        ((355, 246, 333, 335), "[2]'s triple, 3-3-3"),
        ((355, 246, 333, "pass", "shatter", 33, 33), "[4] shattered [2]'s 3-3-3"),
        ((355, 246, 333, "shatter", 33, 33), "[2] shattered own 3-3-3"),
        ((333, 555, 246, 246, 222, 335), "[0]'s 2-2-2: Skulduggery!"),
    ],
)
def test_the_turning_point_says_what_happened(steps, says):
    with ended("macropad", [0, 2, 4], after(3, *steps)) as player:
        open_story(player)
        said = player.text.replace(" rolled a triple", "'s triple")
        assert says in said and "[2] led from here" in said


@pytest.mark.parametrize("board", BOARDS)
def test_every_seat_is_in_the_key(board):
    with ended(board, list(range(8)), after(8, 335, 335, 335)) as player:
        open_story(player)
        key = "".join(line for line in player.lines if re.fullmatch(r"(\[\d\])+", line))
        assert sorted(re.findall(r"\d", key)) == list("01234567")


def test_a_solved_game_tells_luck_from_skill():
    # The first seat lets a double and then a triple go, and so loses.
    with ended("macropad", {0: PERSON, 4: FIZZ}, after(2, 246, 335, 333)) as player:
        open_story(player)
        assert {"[0]'s chance", "Turning point"} <= set(player.lines)
        assert "[4] rolled 3-3-3" in player.lines or "[0] didn't shatter" in player.lines
        player.tap(OK)
        assert "Luck and skill" in player.lines
        coach.prepare(open_file)
        review = decide(coach.review(player.game, 0))
        luck, mine, theirs = (round(abs(n) / 100) for n in (review.luck, *review.lost))
        assert f"Bad luck cost [0] {luck}%" in player.lines
        assert f"Choices cost [0] {mine}% [4] {theirs}%" in player.lines and mine > 5
        player.tap(OK)
        assert {"Worst slip", "[0] didn't shatter"} <= set(player.lines)
        assert "More" not in player.text and not player.eyes.problems()
        player.tap(OK)
        player.tap(UP)
        assert "Luck and skill" in player.lines


def test_each_page_of_the_story_marks_its_own_moment():
    with ended("tin", {0: PERSON, 4: FIZZ}, after(2, 246, 335, 333)) as player:
        open_story(player)
        graphs = set()
        for _ in ("turning point", "luck", "slip"):
            player.run(2000)
            graphs.add(player.screenshot().crop((0, 30, 320, 150)).tobytes())
            player.tap(OK)
        assert len(graphs) > 1


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("skulduggery", 1, 0),
        ("skulduggery", 2, 0),
        ("skulduggery", 8, 15),
        ("mino", 6, 0),
        ("aliens", 2, 0),
    ],
)
def test_any_game_has_a_story_that_fits_the_smallest_screen(game, seats, options):
    for seed in range(2):
        moves = played(game, seats, seed, options).moves
        with ended("macropad", list(range(seats)), moves, options, game) as player:
            assert not player.eyes.problems()
            open_story(player)
            assert "Turning point" in player.lines
            while "More" in player.text:
                player.tap(OK)
                assert not player.eyes.problems()


def test_pirates_is_not_won_by_a_race_so_it_has_no_story():
    games = (played("skulduggery", 2, seed, PIRATES) for seed in count())
    game = next(game for game in games if len(game.winners()) == 1)
    with ended("macropad", [0, 4], game.moves, PIRATES) as player:
        player.tap(UP)
        assert "Story" not in player.text and player.row == ["Print record"]


@pytest.mark.parametrize(
    ("board", "game", "seats"), [("tin", "skulduggery", 2), ("macropad", "mino", 3)]
)
def test_the_screens_after_a_game_run_on_micropython(board, game, seats, tmp_path):
    sitting = {2 * seat: FIZZ + seat - 1 if seat else PERSON for seat in range(seats)}
    nvm = save(board, sitting, played(game, seats, 1).moves, game=game)
    lines = [
        f"machine.event_at = 1 << 29; visit({GAMES.index(game)}, 'resume')",
        "play_for(20_000); run_for(500); handheld = program['handheld']",
        "for scene in ('story', 'review', 'winner', 'title', 'ladder', 'statistics', 'join'):",
        "    handheld.go(scene)",
        "    handheld.start(); run_for(3000); assert get(handheld, 'name') == scene",
    ]
    report = test_micropython.on_board(tmp_path, board, nvm, *lines)
    assert test_micropython.finished(report["nvm"], game) == 1


def test_a_lead_joins_each_symbol_of_the_key_to_the_graph():
    with Player.resuming("tin", range(6), random_game("skulduggery", 6)) as player:
        player.run(1000)
        player.answer(UP)
        player.choose("Story")
        player.until("Turning point")
        key = [m for m in player.eyes.marks() if re.fullmatch(r"\[\d\]", legible(str(m.what)))]
        picture = player.panel.picture()
        assert len(key) == 6
        for mark in key:
            middle = mark.y + player.eyes.size(mark)[1] // 2
            assert picture.getpixel((mark.x - 4, middle)) != picture.getpixel((0, 0))


def test_the_graph_shows_a_point_that_is_won_and_lost_again_at_once():
    with Player() as player:
        app = player.handheld
        line = [0, 6, 7, 6, 7, 8, 7, 8, 9, 14, 15]
        graph = Graph(Box(app.screen, 0, 0, 176, 120), [line], [0], 0, 15)
        rows = [graph.row(line, column) for column in range(graph.columns)]
        assert sum(after > before for before, after in itertools.pairwise(rows)) == 2


def test_back_leaves_a_story_that_is_still_being_worked_out():
    def endless():
        while True:
            clock[0] += 1
            yield

    with ended("macropad", {0: PERSON, 4: FIZZ}, after(2, 246, 335, 333)) as player:
        clock = [0]
        player.modules["handheld.stage"].ticks_ms = lambda: clock[0]
        player.handheld.table.host.story = endless
        open_story(player)
        player.tap(BACK)
        assert player.scene == "review" and clock[0] > 1000
