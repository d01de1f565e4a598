"""Skulduggery's bots, and `tintavern match`."""

import random
import subprocess
import sys

import pytest

from engine import new_game, pirates
from engine.bots import LEVELS, skulduggery_table
from engine.bots import skulduggery as bots
from engine.bots.skulduggery_perfect import reckon
from engine.game import CHANCE, NOBODY
from engine.skulduggery import PASS, SHATTER
from tintavern import DEVICE, records
from tintavern.cli import main
from tintavern.match import Match, Tally, decide, play, play_all

CASUAL, SHARP = LEVELS.index("casual"), LEVELS.index("sharp")


@pytest.fixture(autouse=True)
def table():
    lent = skulduggery_table.file
    with (DEVICE / bots.TABLE).open("rb") as file:
        bots.use_table(file)
        yield
    bots.use_table(lent)


@pytest.mark.parametrize(
    ("score", "spirits", "seat", "shatters"),
    [
        (0, 2, 0, False),
        (12, 2, 0, True),  # its own bust
        (12, 3, 0, False),  # one shatter would not end it
        (0, 1, 1, False),
        (14, 1, 1, True),  # a rival's win
        (0, 2, 1, True),
        (0, 3, 1, True),
        (12, 2, 1, False),  # a rival's bust
    ],
)
def test_casual(score, spirits, seat, shatters):
    game = new_game("skulduggery", 2)
    game.start_at(1, 0, (score, 0), (1 - seat, seat), False)
    game.apply((0, 3 * 6 + 3 * 36, 3 * 36, 0)[spirits])
    if game.mover() != seat:  # the triple gave the roller a skull
        game.apply(PASS)
    assert decide(bots.think(CASUAL, game, seat, None)) == (SHATTER + 1 if shatters else PASS)


@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_bots_finish_games_with_every_option_and_table(level):
    for players in range(1, 9):
        for options in range(16):
            assert play(Match("skulduggery", (level,) * players, options), options).winners()


@pytest.mark.parametrize("level", [CASUAL, SHARP])
def test_bots_play_the_inner_games_of_pirates(level):
    rng, crews = random.Random(level), 0
    for options in range(16, 128):
        if options & 16:
            game = new_game("skulduggery", 2, options)
            game.apply(pirates.DOUBLES + rng.randint(1, 6))
            while game.phase() != pirates.AT_SEA:
                seat = game.mover()
                assert seat != NOBODY
                if seat == CHANCE:
                    game.apply(rng.choice(game.legal_moves()))
                else:
                    game.apply(decide(bots.think(level, game.view(seat), seat, rng.randrange)))
            crews += game.crew(0)
    assert crews


@pytest.mark.parametrize(
    ("players", "options", "games"), [(2, 15, 1500), (3, 0, 500), (3, 12, 300), (4, 3, 500)]
)
def test_sharp_wins_more_than_its_share_against_casual(players, options, games):
    tally = Tally()
    for game in play_all(
        Match("skulduggery", (SHARP,) + (CASUAL,) * (players - 1), options), games
    ):
        tally.add(game.winners())
    assert tally.rate(0) - tally.margin(0) > 1 / players


@pytest.mark.parametrize(("players", "options"), [(2, 0), (3, 0), (2, 1)])
def test_there_is_no_chance_in_the_set_up_or_an_unsolved_game(players, options):
    game = new_game("skulduggery", players, options)
    assert bots.solved(game) == ((players, options) == (2, 0))
    if not bots.solved(game):
        game.start_at(1, 0, (0, 0, 0), (1, 1, 1), False)
    with pytest.raises(ValueError, match="solved"):
        decide(reckon(game, 0))


def test_a_shared_win_is_split():
    tally = Tally()
    for winners in [[0], [0, 1], [1], [1]] * 100:
        tally.add(winners)
    assert (tally.rate(0), tally.rate(1), tally.rate(2)) == (0.375, 0.625, 0)
    assert tally.margin(0) == pytest.approx(0.047, abs=0.001) and tally.margin(2) > 0


def test_a_match_is_the_same_in_one_process_or_two(capsys):
    outputs = []
    for extra in ("--jobs 1", "--jobs 2", "--jobs 1 --seed 1"):
        assert main(f"match skulduggery --seats casual --games 150 {extra}".split()) == 0
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1] != outputs[2] and "Spectre" in outputs[0]


def test_a_match_writes_records_and_overwrites_none(tmp_path):
    words = ["match", "skulduggery", "--seats", "sharp,random", "--games", "3", "--options", "sums"]
    for _ in range(2):
        assert main([*words, "--record", str(tmp_path / "new")]) == 0
    games = [records.load(path).game for path in (tmp_path / "new").iterdir()]
    assert len(games) == 6 and all(game.winners() and game.options == 4 for game in games)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--seats sharp,clever", "random, casual, sharp, fizz"),
        ("--seats ,", "1 to 8"),
        ("--seats sharp --games 0", "at least 1"),
        ("--seats sharp,sharp --options pirates", "no option 'pirates'"),
    ],
)
def test_a_bad_match_is_explained(words, message, capsys):
    assert main(["match", "skulduggery", *words.split()]) == 1
    assert message in capsys.readouterr().err


def test_a_match_ends_in_a_program_that_catches_sigterm(tmp_path):
    """As any does that has opened a window."""
    program = """
import signal
from tintavern.cli import main
signal.signal(signal.SIGTERM, lambda *_: None)
for _ in range(8):
    main("match skulduggery --seats random --games 101 --jobs 6".split())
"""
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert run.stdout.count("Spectre") >= 8, run.stderr


def test_a_match_draws_no_progress_bar_into_a_file(capsys):
    assert main(["match", "skulduggery", "--seats", "random,random", "--games", "3"]) == 0
    assert capsys.readouterr().err == ""


def test_a_match_refuses_more_games_than_could_be_played(capsys):
    assert main(["match", "skulduggery", "--seats", "random,random", "--games", "9" * 400]) == 1
    assert "at most 1,000,000,000" in capsys.readouterr().err
