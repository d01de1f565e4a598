"""Puts cards and moves into words, and recalls the latest from the list of moves."""

from engine import aliens as rules
from handheld.annotations import Words


def spent(move: int) -> "list[int]":
    """The cards that pay for a claim."""
    _, card, count, wilds = rules.payment(move)
    return [card] * count + [rules.WILD] * wilds


def cards(words: "Words", card: int, count: int) -> str:
    return words("cards %d" % card, count)


def payment(words: "Words", move: int) -> str:
    """Such as "3 brains + 1 wild"."""
    _, card, count, wilds = rules.payment(move)
    if count and wilds:
        return words("price", cards(words, card, count), cards(words, rules.WILD, wilds))
    return cards(words, card, count or wilds)  # the card is WILD if it is all wilds


def reward(words: "Words", game: rules.Aliens, move: int) -> str:
    """What a claim would bring the seat whose turn it is. No secret goes into this."""
    award = rules.payment(move)[0]
    points = rules.worth(award)
    return words("pays %d" % (game.gain(move) - points), points, words("award %d" % award))


def use(words: "Words", game: rules.Aliens, card: int) -> str:
    """What a card in the row is good for."""
    if card == rules.WILD:
        return words("wild?" if rules.TAKE + card in game.legal_moves() else "too late")
    if game.dead(card):
        return words("dead pair" if game.left()[rules.EXTRA] else "dead")
    return words("use", cards(words, card, rules.COSTS[card]), rules.worth(card))


def drawn(words: "Words", game: rules.Aliens) -> str:
    """The mover's own face-down draws, or "" if there were none."""
    moves = game.moves[_turn_start(game.moves, len(game.moves)) :]
    kinds = [moves[at] for at in range(1, len(moves)) if moves[at - 1] == rules.DRAW]
    if len(kinds) == 2 and kinds[0] == kinds[1]:
        return words("drew 1", cards(words, kinds[0], 2))
    return words("drew %d" % len(kinds), *[words("card %d" % card) for card in kinds])


def affordable(words: "Words", game: rules.Aliens) -> str:
    """The awards that the mover can pay for, each by the points on its tile."""
    awards = [rules.payment(move)[0] for move in game.claims(game.turn())]
    points = ["+%d" % rules.worth(award) for award in range(len(rules.AWARDS)) if award in awards]
    return words("can claim" if points else "no set", " ".join(points))


def last_turn(game: rules.Aliens) -> "list[int]":
    """The takes and draws of the last whole turn, and then its claim or miss."""
    end = _turn_start(game.moves, len(game.moves))
    moves = game.moves[_turn_start(game.moves, max(0, end - 1)) : end]
    return [move for move in moves if move >= rules.TAKE]


def _turn_start(moves: bytearray, count: int) -> int:
    """How many of the first `count` moves belong to turns that are over."""
    while count and moves[count - 1] != rules.MISS and moves[count - 1] < rules.CLAIM:
        count -= 1
    return count
