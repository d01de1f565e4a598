"""Tells what a move reported, one thought at a time: in words, lights and sound."""

from micropython import const

from engine import mino as rules
from engine.annotations import Trick
from handheld.annotations import Frames, Report
from handheld.games.mino import animations
from handheld.games.mino.view import View
from handheld.lights import PULSE
from handheld.ui.screen import GOLD, GROUND
from handheld.words import Words

_READ_FRAMES = const(70)  # for a lone person. A table gets twice as long
_LANDED_FRAMES = const(8)
_SEAL = const((784, 2))
_REVEAL = const((523, 4, 659, 4, 784, 8))
_TAKEN = const((659, 3, 784, 3, 1047, 8))
_BONUS = const((1047, 3, 1319, 3, 1568, 10))
_SPOILT = const((311, 6, 233, 10))


def tell(view: View, reports: "list[Report]") -> "Frames[None]":
    game, words = view.game, view.words
    told = {kind: number for kind, _, number in reports}
    if rules.DEALT in told:
        view.say("")
        view.clear()
        yield from animations.deal(view)
        view.watch()
        each = view.about(game.lead(), "dealt", game.hand())
        yield from _dwell(view, words("new hand", game.hand(), game.hands), each)
    elif rules.SEALED in told:
        revealed = rules.REVEALED in told
        for seat in range(game.players) if revealed else (reports[0][1],):
            view.redraw_head(view.column(seat), seat, view.tally(seat))
        view.stage.app.sound.play(_REVEAL if revealed else _SEAL)
        if revealed:
            view.set_status()
            view.stage.app.lights.show(view.table.seating.lights())
            total = sum([game.bid(seat) for seat in range(game.players)])
            yield from _dwell(view, words("shown"), words("total", total, game.hand()))
    else:
        trick = game.trick(rules.TOOK in told)
        view.say("")
        view.draw_tray()
        yield from animations.throw(view, trick)
        view.frame_best(trick[:-1], GROUND)
        view.frame_best(trick, GOLD)
        yield from view.stage.wait(_LANDED_FRAMES)
        if rules.TOOK in told:
            yield from _take(view, trick, told)


def verdict(trick: "Trick") -> "tuple[int, list[str]]":
    """Who takes a trick, and why."""
    words, faces = Words("mino", "tricks"), [roll[2] for roll in trick]
    column, why = rules.judge(faces)
    face = faces[column]
    tied = face in faces[:column]
    if why == rules.HIGHEST_NUMBER:
        return trick[column][0], [words("tied number" if tied else "number", face)]
    reasons = [words("%d %d" % (why, face))]
    if why == rules.MERMAID_OVER_MINOTAUR and rules.GRIFFIN in faces:
        reasons.append(words("all three"))
    return trick[column][0], reasons + [words("tied")] * tied


def _take(view: View, trick: "Trick", told: "dict[int, int]") -> "Frames[None]":
    app, game, (taker, reasons) = view.stage.app, view.game, verdict(trick)
    scored, column = rules.SCORED in told, [roll[0] for roll in trick].index(taker)
    bid, tricks = game.sheet(taker)[:2] if scored else (game.bid(taker), game.tricks(taker))
    view.redraw_head(column, taker, "%d/%d" % (tricks, bid))
    view.corners.mark_turn(taker)
    app.lights.show(1 << view.table.place(taker), PULSE)
    app.sound.play(_TAKEN)
    for reason in reasons:
        yield from _dwell(view, view.about(taker, "took"), reason)
    points = told.get(rules.BONUS) or told.get(rules.CANCELLED)
    if points:
        key = "earned" if scored else "bonus"
        if rules.CANCELLED in told:
            key = "spoilt"
        elif not 0 <= bid - tricks <= game.size(taker):  # a bonus needs an exact bid
            key = "missed"
        lost = key in ("spoilt", "missed")
        app.sound.play(_SPOILT if lost else _BONUS)
        headline = view.words("no bonus" if lost else key, points)
        yield from _dwell(view, headline, view.about(taker, key + "?"))
    yield from animations.gather(view, trick)
    if not scored:
        view.layout.heads.fill()
        view.draw_trick()
        yield
        view.draw_tray()
        view.say(view.about(taker, "had"), reasons[0])
        view.verdict_stands = True


def _dwell(view: View, headline: str, note: str) -> "Frames[None]":
    view.say(headline, note)
    return view.stage.linger(_READ_FRAMES if view.table.humans == 1 else 2 * _READ_FRAMES)
