"""The regulars' tempers, each shown where it parts from `casual` or `sharp`."""

import random

import pytest

import test_aliens
import test_mino
from engine import aliens, mino, new_game
from engine.bots import (
    CASUAL,
    FIZZ,
    MARROW,
    NETTLE,
    REGULARS,
    SHARP,
    TALLOW,
    VESPER,
    WICK,
    seated,
)
from engine.bots.skulduggery_puzzles import set_up
from engine.skulduggery import PASS
from tintavern.cli import main
from tintavern.match import Match, Tally, decide, open_file, play_all

EVERYONE = (CASUAL, FIZZ, WICK, NETTLE, MARROW, TALLOW, VESPER)
SINGLE, DOUBLE = 3 * 6 + 3 * 36, 3 * 36  # rolls, when the spirit number is 1


def move(level, game):
    seat = game.mover()
    return decide(seated(game, [level], open_file)(level, game.view(seat), seat, lambda _: 0))


def who(game, made):
    return {level for level in EVERYONE if move(level, game) == made}


@pytest.mark.parametrize(
    ("turn", "mine", "theirs", "coin", "roll", "spenders"),
    [
        (1, 0, 0, 0, SINGLE, {FIZZ}),
        (1, 0, 3, 0, SINGLE, {FIZZ, NETTLE}),
        (1, 5, 0, 0, DOUBLE, {CASUAL, FIZZ, WICK}),
        (1, 5, 14, 0, SINGLE, set(EVERYONE)),
        (0, 14, 0, 0, DOUBLE, set(EVERYONE) - {MARROW, TALLOW}),
        (0, 0, 0, 1, PASS, {FIZZ, WICK}),
        (0, 13, 0, 1, PASS, {FIZZ, WICK, TALLOW, VESPER}),
    ],
)
def test_who_spends_the_skull(turn, mine, theirs, coin, roll, spenders):
    game = set_up(2, 1, turn, mine, theirs, 0, coin, roll)
    assert who(game, game.legal_moves()[1]) == spenders


def test_tempers_at_a_row_of_cards():
    game = test_aliens.table("cow cow", row="ufo cow brain brain wild")
    game.state[aliens._SHOWN + 5 + 3] = 1  # the rival took a brain
    take = {name: aliens.TAKE + card for card, name in ((2, "cow"), (3, "brain"), (4, "wild"))}
    wanted = [take["cow"], take["wild"], aliens.DRAW, take["brain"], take["cow"]]
    assert [move(level, game) for level in EVERYONE[:5]] == wanted


def test_marrow_keeps_a_wild_and_tallow_claims_by_the_points():
    game = test_aliens.claiming("ufo ufo cow cow wild")
    dearer = who(game, test_aliens.named(game)["claim abduction cow cow wild"])
    assert {CASUAL, TALLOW} <= dearer and not {MARROW, VESPER} & dearer


def test_tempers_at_a_trick():
    game = test_mino.dealt("red purple", "yellow grey", "yellow grey", bids=(0, 0, 0))
    assert who(game, mino.PICK + test_mino.RED) & set(EVERYONE[:5]) == {FIZZ}
    game = test_mino.dealt("red purple", "yellow grey", "yellow grey", bids=(0, 1, 0))
    game._set_score(1, 20)  # the leader needs a trick
    assert who(game, mino.PICK + test_mino.RED) & set(EVERYONE[:5]) == {FIZZ, NETTLE}
    game = test_mino.dealt("red" + " purple" * 4, "grey " * 5, "yellow " * 5, bids=(1, 0, 0))
    assert who(game, mino.PICK + test_mino.PURPLE) & set(EVERYONE[:5]) == {MARROW}


def test_only_fizz_and_wick_bid_on_a_purple():
    game = new_game("mino", 3)
    game.start_at(1, 0, (0, 0, 0))
    for _ in range(3):
        game.apply(mino.DEAL + test_mino.PURPLE)
    assert who(game, mino.BID + 1) == {FIZZ, WICK}


@pytest.mark.parametrize(
    ("name", "rivals", "games"), [("skulduggery", 3, 700), ("mino", 3, 150), ("aliens", 1, 100)]
)
def test_the_ladder_rises(name, rivals, games):
    """Neighbouring rungs take thousands of games to tell apart: see docs/strategy.md."""
    rates = []
    for level in (FIZZ, MARROW):
        tally = Tally()
        for game in play_all(Match(name, (level,) + (CASUAL,) * rivals), games):
            tally.add(game.winners())
        rates.append((tally.rate(0), tally.margin(0)))
    (low, low_margin), (high, high_margin) = rates
    assert low + low_margin < high - high_margin


@pytest.mark.parametrize("best_first", [False, True])
def test_casual_uses_the_row_and_beats_one_button(best_first):
    games, taken, tally = 100, 0, Tally()
    for seed in range(games):
        game, rng = new_game("aliens", 2), random.Random(seed)
        while moves := [each for each in game.legal_moves() if each != aliens.STOP]:
            if game.mover() < 0:
                made = rng.choice(moves)
            elif game.mover() == 1:
                made = move(CASUAL, game)
                taken += aliens.TAKE <= made < aliens.DRAW
            elif best_first and moves[0] >= aliens.CLAIM:
                made = max(moves, key=game.gain)
            else:
                made = aliens.DRAW if aliens.DRAW in moves else moves[0]
            game.apply(made)
        tally.add(game.winners())
    assert taken >= 6 * games and tally.rate(0) + tally.margin(0) < 0.5


def test_a_match_takes_the_regulars_by_name(capsys):
    assert (
        main(["match", "skulduggery", "--seats", ",".join(REGULARS).title(), "--games", "2"]) == 0
    )
    assert [line.split()[2] for line in capsys.readouterr().out.splitlines()[1:]] == [*REGULARS]
    assert len(REGULARS) == VESPER - SHARP and max(map(len, REGULARS)) <= 6
