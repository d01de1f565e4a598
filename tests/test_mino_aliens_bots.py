"""The bots of Mino Dice and Mint Tin Aliens: legal, blind to secrets, and as strong as billed."""

import random

import pytest

import test_aliens
import test_mino
from engine import aliens, mino, new_game
from engine.bots import VESPER
from engine.bots import aliens as aliens_bots
from engine.bots import mino as mino_bots
from engine.game import CHANCE, NOBODY

RANDOM, CASUAL, SHARP = range(3)
BOTS = {"mino": mino_bots, "aliens": aliens_bots}
DISGUISES = {"mino": test_mino.disguise, "aliens": test_aliens.disguise}


def decide(level, game, seed=0):
    seat = game.mover()
    thinking = BOTS[game.NAME].think(level, game.view(seat), seat, random.Random(seed).randrange)
    try:
        while True:
            assert next(thinking) is None
    except StopIteration as done:
        return done.value


def decisions(game, levels, seed):
    """Play `game` to its end, yielding each bot's move before it is made."""
    rng = random.Random(seed)
    while game.mover() != NOBODY:
        if game.mover() == CHANCE:
            move = rng.choice(game.legal_moves())
        else:
            yield (move := decide(levels[game.mover()], game, len(game.moves)))
        game.apply(move)


@pytest.mark.parametrize("level", [RANDOM, CASUAL, SHARP])
@pytest.mark.parametrize(
    "setup", [("mino", 3), ("mino", 6), ("aliens", 2), ("aliens", 2, aliens.MAY_MISS)], ids=str
)
def test_hidden_dice_and_cards_change_no_decision(setup, level):
    game, rng, changed = new_game(*setup), random.Random(1), 0
    for move in decisions(game, [level] * game.players, seed=level):
        other = new_game(*setup)
        other.state[:] = game.state
        DISGUISES[game.NAME](other, game.mover(), rng)
        changed += other.state != game.state
        assert decide(level, other, len(game.moves)) == move
    assert changed > 20


@pytest.mark.parametrize("level", range(CASUAL, VESPER + 1))
@pytest.mark.parametrize("position", [test_aliens.table, test_aliens.claiming])
def test_how_long_a_bot_thinks_tells_nothing_of_its_cards(position, level):
    hands = ("ufo crop cow brain", "ufo ufo cow brain", "ufo ufo wild wild")
    steps = {len([*aliens_bots.think(level, position(hand).view(0), 0, None)]) for hand in hands}
    assert len(steps) == 1


@pytest.mark.parametrize("level", [RANDOM, CASUAL, SHARP])
def test_no_bot_stops_a_game_early(level):
    for seed in range(5):
        game = new_game("aliens", 2, aliens.MAY_MISS)
        assert aliens.STOP not in list(decisions(game, [level, level], seed))
        assert not any(game.left())


@pytest.mark.parametrize(
    ("name", "levels", "games", "share"),
    [
        ("mino", [CASUAL, RANDOM, RANDOM, RANDOM], 80, 0.8),
        ("mino", [SHARP, CASUAL, CASUAL, CASUAL], 80, 0.33),
        ("aliens", [SHARP, CASUAL], 60, 0.65),
    ],
)
def test_the_better_bot_wins_its_share(name, levels, games, share):
    wins = 0
    for seed in range(games):
        game = new_game(name, len(levels))
        list(decisions(game, levels, seed))
        wins += game.winners() == [0]
    assert wins >= share * games


def test_casual_takes_what_helps_and_claims_the_best_award_with_fewest_wilds():
    assert decide(CASUAL, test_aliens.table("cow cow")) == aliens.TAKE + test_aliens.COW
    assert decide(CASUAL, test_aliens.table("ufo", "cow cow brain brain wild")) == aliens.DRAW
    game = test_aliens.claiming("ufo ufo cow cow wild wild")
    assert decide(CASUAL, game) == test_aliens.named(game)["claim abduction cow cow wild"]


def test_sharp_takes_the_award_that_wins_the_meeples():
    def choice(won):
        game = test_aliens.claiming("ufo ufo crop crop", won=(won, [0] * 5))
        return aliens.payment(decide(SHARP, game))[0]

    assert choice([0, 1, 1, 1, 0]) == test_aliens.UFO
    assert choice([1, 0, 1, 1, 0]) == test_aliens.CROP


def test_sharp_sheds_a_strong_die_under_a_character_when_it_bid_nothing():
    game = test_mino.dealt("griffin grey", "mermaid grey", "red purple", bids=(1, 0, 0))
    test_mino.roll(game, "griffin", "mermaid")
    assert decide(SHARP, game) == mino.PICK + test_mino.RED
    assert decide(CASUAL, game) == mino.PICK + test_mino.PURPLE
