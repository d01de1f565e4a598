"""Puts into words what the sharp bot would do with a person's cards."""

from engine import aliens as rules
from engine.bots.aliens_hint import hint
from handheld.annotations import Advice, Frames
from handheld.games.aliens import phrases
from handheld.games.aliens.view import View
from handheld.words import Words


def advice(view: View, seat: int) -> "Frames[Advice]":
    words = Words("aliens", "hint")
    view.say(words("thinking"))
    move, reason = yield from hint(view.game.view(seat), seat)
    if move >= rules.CLAIM:
        price = phrases.payment(view.words, move)
        headline = words("claim", price, rules.worth(rules.payment(move)[0]))
    elif move >= rules.DRAW:
        headline = words("draw" if move == rules.DRAW else "miss")
    else:
        headline = words("take", view.words("card %d" % (move - rules.TAKE)))
    return move, headline, words(reason)
