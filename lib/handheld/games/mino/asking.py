"""Gets each seat's bid or pick."""

from micropython import const

from engine import mino as rules
from handheld.annotations import Frames, T
from handheld.games.mino.layout import CHOOSING
from handheld.games.mino.view import View
from handheld.stage import PAUSE, briskly
from handheld.ui.chooser import NOTHING

_THINKING_FRAMES = const(24)
_THINKING_MS = const(8)  # in each of them


def at_leisure(thoughts: "Frames[T]") -> "Frames[T]":
    """Think for a fixed time, as the time that it really takes would tell of the hand."""
    yield  # saying so was this frame's work
    return (yield from briskly(thoughts, _THINKING_MS, _THINKING_FRAMES - 1))


def announce(view: View, seat: int) -> None:
    """Say what a bot is about to do."""
    view.watch()
    view.mark_turn(seat)
    if view.game.phase() == rules.BIDDING:
        view.say(view.about(seat, "bids"), view.words("sealed"))
    elif not view.verdict_stands:
        view.say(view.about(seat, "rolls"), _colour(view, seat, "colour"))


def ask(view: View, seat: int) -> "Frames[int]":
    game = view.game
    if game.phase() == rules.BIDDING:
        return _bid(view, seat)
    # Where hands are secret, only a last die is known to be forced.
    if (game.size(seat) if view.secrets.kept else len(game.legal_moves())) == 1:
        return _roll_forced(view, seat)
    return _pick(view, seat)


def _colour(view: View, seat: int, key: str) -> str:
    """Words about the trick's colour, or about its having none."""
    colour = view.game.colour()
    return view.about(seat, key if colour else key + " any", view.words("die %d" % colour))


def _bid(view: View, seat: int) -> "Frames[int]":
    words, hand = view.words, view.game.hand()
    bids = view.secrets.order(hand + 1)
    title = view.about(seat, "bid order", words("order %d" % view.column(seat)))

    def offer(move: int) -> "tuple[str, str, str]":
        bid = move - rules.BID
        view.offer_bids(bids, -1 if move == NOTHING else bids.index(bid))
        if move != NOTHING:
            return title, words("pays", bid, rules.points(hand, bid, bid)), words("bid", bid)
        question = words("how many")
        return (question, words("jumbled"), "") if view.secrets.kept else (title, question, "")

    view.corners.mark_turn(seat)
    moves = [rules.BID + bid for bid in bids]
    return view.secrets.choose_unseen(moves, offer, view.about(seat, "bids"))


def _roll_forced(view: View, seat: int) -> "Frames[int]":
    def offer(move: int) -> "tuple[str, str, str]":
        view.watch()
        view.mark_turn(seat)
        bound = len(set(view.hand(seat))) > 1  # only the colour can bar a kind of die
        why = _colour(view, seat, "bound") if bound else view.words("forced")
        return view.about(seat, "rolls"), why, ""

    return view.secrets.choose(view.game.legal_moves(), offer)


def _pick(view: View, seat: int) -> "Frames[int]":
    """From the kinds that may be picked; or in public from every kind, held or not."""
    game, words, public = view.game, view.words, view.secrets.kept
    legal, short = game.legal_moves(), game.bid(seat) - game.tricks(seat)
    moves = range(rules.PICK, rules.PICK + len(rules.DICE)) if public else legal
    duty = "picks"
    if game.colour() and not public:
        duty = "follow" if game.held(seat)[game.colour()] else "lacks"
    wanted = "short" if short > game.size(seat) else "needs"
    need = wanted if short > 0 else "over" if short else "enough"

    def offer(move: int) -> "tuple[str, str, str]":
        die = move - rules.PICK
        view.arrange(CHOOSING)
        view.mark_turn(seat)
        view.set_status(view.about(seat, need, short))
        if not public:
            view.draw_tray(-1 if move == NOTHING else view.hand(seat).index(die))
        elif move == NOTHING:
            view.lay_out([view.cloth.find("back")] * game.size(seat))
        else:
            view.lay_out([view.cloth.find("kind") + kind for kind in range(len(moves))], die)
        if move == NOTHING:
            return _colour(view, seat, duty), words("look?") * public, ""
        return _colour(view, seat, duty), words("faces %d" % die), words("roll")

    while True:
        move = yield from view.secrets.choose(moves, offer)
        if move == PAUSE or move in legal:
            return move
        # This says only what the whole table could work out.
        die = move - rules.PICK
        free = die < rules.RED or game.colour() in (0, die)
        why = words("not held") if free else _colour(view, seat, "not that")
        view.secrets.refuse(NOTHING, view.about(seat, "refused", words("die %d" % die)), why)
