"""Puts into words what the sharp bot would do with a person's dice."""

from engine import mino as rules
from engine.bots.mino_hint import hint
from handheld.annotations import Advice, Frames
from handheld.games.mino.asking import at_leisure
from handheld.games.mino.view import View
from handheld.words import Words


def advice(view: View, seat: int) -> "Frames[Advice]":
    words = Words("mino", "hints")
    view.show_hand()
    view.say(words("thinking"))
    move, reason = yield from at_leisure(hint(view.game.view(seat), seat))
    if move < rules.PICK:
        return move, words("bid", move - rules.BID), words(reason)
    return move, words("pick", view.words("die %d" % (move - rules.PICK))), words(reason)
