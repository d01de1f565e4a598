"""Asks people for their moves. Where hands are secret, nothing that is offered depends on one."""

from engine import aliens as rules
from handheld.annotations import Frames
from handheld.games.aliens import phrases
from handheld.games.aliens.view import DECK, EMPTY, View
from handheld.stage import PAUSE
from handheld.ui.chooser import NOTHING


def draw(view: View, ending: bool) -> "Frames[int]":
    """The cursor stops once on each kind of card in the row, and on the deck."""
    game, words, legal = view.game, view.words, view.game.legal_moves()
    cards = [card for slot, card in enumerate(view.row[:DECK]) if view.row.index(card) == slot]
    moves = [rules.TAKE + card for card in cards if card != EMPTY]
    if not [move for move in moves if move in legal]:
        moves = []
    moves += [rules.DRAW] * (rules.DRAW in legal)
    key = "draw %d" % game.draws() + " last" * ending + " who" * (view.table.humans > 1)

    def offer(move: int) -> "tuple[str, str, str]":
        card = move - rules.TAKE
        slot = -1 if move == NOTHING else DECK if move == rules.DRAW else view.row.index(card)
        view.point_at_slot(slot, legal)
        if move == NOTHING:
            name, note, label = words("which"), "", ""
        elif move == rules.DRAW:
            name, note = words("the deck"), words("deck %d" % game.draws())
            label = words("draw") * (len(moves) > 1)
        else:
            name, note = words("card %d" % card), phrases.use(words, game, card)
            label = words("take") * (move in legal)
        return words(key, name, view.table.symbol(game.turn())), note, label

    return view.secrets.choose(moves, offer)


def claim(view: View) -> "Frames[int]":
    """From the claims that the hand can pay for, starting with the one that adds most."""
    game = view.game
    if view.secrets.kept:
        return _claim_in_public(view)
    moves = [move for move in game.legal_moves() if move != rules.STOP]
    gains = [game.gain(move) if move >= rules.CLAIM else 0 for move in moves]
    first = moves[gains.index(max(gains))]  # of equals, it has the fewest wilds
    return view.secrets.choose(sorted(moves), lambda move: _offer_claim(view, move), first)


def _offer_claim(view: View, move: int) -> "tuple[str, str, str]":
    game, words, claims = view.game, view.words, move >= rules.CLAIM
    view.point_at_tile(rules.payment(move)[0] if claims else -1)
    if not view.secrets.kept:
        view.draw_hand(move * claims)
    if claims:
        price = phrases.payment(words, move)
        headline = words("pay", price, rules.payment(move)[3])
        return headline, phrases.reward(words, game, move), words("claim")
    if move == NOTHING:
        return words("which award", view.table.symbol(game.turn())), "", ""
    return words("pass" if game.options else "no set"), words("pass?"), words("miss")


def _claim_in_public(view: View) -> "Frames[int]":
    """Offer every award, and then every way to pay for it, held or not."""
    game, words, secrets, legal = view.game, view.words, view.secrets, view.game.legal_moves()
    ways = rules.affordable(bytearray(rules.DECK), game.left())  # as if all were held
    awards = [rules.payment(way)[0] for way in ways]
    options = [ways[awards.index(award)] for award in range(len(rules.AWARDS)) if award in awards]
    if rules.MISS in legal and not game.options:  # which the rules are about to make public
        options = []
    options += [rules.MISS] * (rules.MISS in legal)
    question, common = words("which award", view.table.symbol(game.turn())), view.stage.app.common

    def offer_award(move: int) -> "tuple[str, str, str]":
        headline, note, label = _offer_claim(view, move)
        return (headline, note, label) if move < rules.CLAIM else (question, note, common("ok"))

    def offer_way(move: int) -> "tuple[str, str, str]":
        headline, _, label = _offer_claim(view, move)
        return headline, words("ways"), label

    while True:
        move = yield from secrets.choose(options, offer_award)
        if move < rules.CLAIM:
            return move
        alike = [way for way, award in zip(ways, awards) if award == rules.payment(move)[0]]
        while move != PAUSE:
            move = yield from secrets.browse(alike, offer_way, NOTHING, move, common("back"))
            if move in legal:
                return move
            if move != PAUSE:
                secrets.refuse(move, words("cannot"), words("cannot?"))
