"""Hints are `sharp`'s moves, and every reason is true of its move."""

import random
from itertools import product

import pytest

from engine import aliens, mino, new_game
from engine.bots import SHARP, aliens_hint, mino_hint, seated
from engine.bots.mino_strength import STRENGTH
from engine.game import NOBODY
from player import reasons
from tintavern.match import decide, open_file


def positions(name, players, options, games):
    """Each choice in games of random moves, which wander further than good play does."""
    for seed in range(games):
        game, rng = new_game(name, players, options), random.Random(seed)
        while game.mover() != NOBODY:
            if game.mover() >= 0:
                yield game
            moves = game.legal_moves()
            game.apply(rng.choice([m for m in moves if (name, m) != ("aliens", aliens.STOP)]))


def after(game, move):
    copy = type(game)(game.players, game.options)
    copy.state[:] = game.state
    copy.apply(move)
    return copy


def mino_truths(game, seat, move):
    if game.phase() == mino.BIDDING:
        bid, strong = move - mino.BID, sum(game.held(seat)[:4])
        return {"bid-none": bid == 0, "bid-strong": 0 < bid <= strong, "bid-hopeful": bid > strong}
    down = [face for *_, face in game.trick()]
    endings = list(product(range(11), repeat=game.players - len(down) - 1))
    takes = any(
        mino.judge([*down, face, *rest])[0] == len(down)
        for face in set(mino.DICE[move - mino.PICK][1])
        for rest in endings
    )
    dice = sorted(game.legal_moves(), key=lambda pick: STRENGTH[pick - mino.PICK])
    short = game.tricks(seat) < game.bid(seat)
    return {
        "only-choice": dice == [move],
        "bid-lost": game.bid(seat) == 0 < game.tricks(seat),
        "throw-away": short and not takes and move != dice[-1],
        "go-for-it": short and takes and move == dice[-1],
        "save-strong": short and takes and move != dice[-1],
        "out-of-reach": short and not takes and move == dice[-1],
        "safe": not short and not takes,
        "duck": not short and move == dice[0],
        "shed-strong": not short and move != dice[0],
    }


def aliens_truths(game, seat, move):
    held, legal = game.held(seat), game.legal_moves()
    if move == aliens.MISS:
        return {"no-claim": not game.claims(seat)}
    if move >= aliens.CLAIM:
        gains = {m: after(game, m).score(seat) - game.score(seat) for m in game.claims(seat)}
        assert gains == {claim: game.gain(claim) for claim in gains}
        better = [aliens.payment(claim)[3] for claim in gains if gains[claim] > gains[move]]
        return {
            "wins-meeples": after(game, move).meeples(seat) > game.meeples(seat),
            "most-points": not better,
            "keeps-wild": better and min(better) > aliens.payment(move)[3],
            "plans-ahead": better,
        }
    if move == aliens.DRAW:
        row = [take - aliens.TAKE for take in legal if take < aliens.DRAW]
        joins = [
            c for c in row if c == aliens.WILD or (held[c] % aliens.COSTS[c] and game.left()[c])
        ]
        return {"only-draw": not row, "row-no-help": row and not joins, "better-odds": row}
    card, then = move - aliens.TAKE, after(game, move)
    live, cost, count = game.left()[card], aliens.COSTS[card], then.held(seat)[card]
    could, can = ({aliens.payment(m)[0] for m in each.claims(seat)} for each in (game, then))
    return {
        "takes-wild": card == aliens.WILD,
        "completes-set": live and count % cost == 0,
        "wild-completes": card in can - could and count < cost,
        "builds-set": live and count % cost > 1,
        "starts-set": live and count % cost == 1,
        "makes-pair": not live and count % 2 == 0 and aliens.EXTRA in can,
        "spare-card": not live,
    }


@pytest.mark.parametrize(
    ("module", "truths", "table"),
    [
        (mino_hint, mino_truths, ("mino", 3, 0, 12)),
        (aliens_hint, aliens_truths, ("aliens", 2, 1, 40)),
    ],
    ids=["mino", "aliens"],
)
def test_every_listed_reason_is_given_and_true(module, truths, table):
    given = set()
    for game in positions(*table):
        seat = game.mover()
        move, reason = decide(module.hint(game.view(seat), seat))
        think = seated(game, [SHARP], open_file)
        assert move == decide(think(SHARP, game.view(seat), seat, lambda _: 0))
        assert truths(game, seat, move)[reason], reason
        given.add(reason)
    assert given == set(reasons(table[0]))
