"""Tells what a move reported, one thought at a time: in words, lights and sound."""

from micropython import const

from engine import mino as rules
from handheld import buttons
from handheld.games.mino import animations
from handheld.games.mino.layout import WATCHING
from handheld.lights import PULSE
from handheld.ui import menu
from handheld.ui.screen import GOLD, GROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Report
    from handheld.app import Frames
    from handheld.games.mino.view import View

_GLANCE_FRAMES = const(30)  # how long a lone person gets. A table gets twice as long
_READ_FRAMES = const(60)
_LANDED_FRAMES = const(8)
_SEAL = const((784, 2))
_REVEAL = const((523, 4, 659, 4, 784, 8))
_TAKEN = const((659, 3, 784, 3, 1047, 8))
_BONUS = const((1047, 3, 1319, 3, 1568, 10))
_SPOILT = const((311, 6, 233, 10))


def tell(view: "View", reports: "list[Report]") -> "Frames[None]":
    told = {kind: (seat, number) for kind, seat, number in reports}
    if rules.DEALT in told:
        yield from _deal(view)
    view.arrange(WATCHING)
    if rules.SEALED in told:
        yield from _seal(view, told[rules.SEALED][0])
    if rules.ROLLED in told:
        yield from _roll(view, view.game.trick(rules.TOOK in told))
    if rules.COLOUR in told:
        view.draw_tray()  # it may have barred some dice
    if rules.TOOK in told:
        yield from _take(view, told)


def _linger(view: "View", frames: int) -> "Frames[None]":
    return view.stage.wait(frames if view.table.humans == 1 else 2 * frames)


def _deal(view: "View") -> "Frames[None]":
    game, words = view.game, view.words
    view.clear()
    yield from animations.deal(view)
    view.catch_up()
    view.arrange(WATCHING)
    each = words("dealt %d" % min(2, game.hand()), game.hand(), view.about(game.lead(), "leads"))
    view.say(words("new hand", game.hand(), game.hands), each)
    yield from _linger(view, _READ_FRAMES)


def _seal(view: "View", seat: int) -> "Frames[None]":
    """Show that a bid is in, and after the last one show them all."""
    app, game = view.stage.app, view.game
    view.catch_up()
    for bidder in (seat,) if view.sealed else range(game.players):
        view.draw_head(bidder)
    app.sound.play(_SEAL if view.sealed else _REVEAL)
    if not view.sealed:
        view.set_status()
        view.say(view.words("shown"), view.words("total", sum(view.bids), game.hand()))
        app.lights.show(app.lights.seated)
        yield from _linger(view, _READ_FRAMES)


def _roll(view: "View", trick: "list[tuple[int, int, int]]") -> "Frames[None]":
    seat, die, face = trick[-1]
    if seat == view.secrets.viewer:
        view.draw_tray()
    view.say("")
    yield from animations.throw(view, seat, die, face)
    view.mark_best(GROUND)
    view.rolls = trick
    view.mark_best(GOLD)
    yield from view.stage.wait(_LANDED_FRAMES)


def _verdict(view: "View") -> "tuple[int, list[str]]":
    """Who takes the trick that is showing, and why."""
    words, faces = view.reasons, [roll[2] for roll in view.rolls]
    column, why = rules.judge(faces)
    face = faces[column]
    tied = face in faces[:column]
    if why == rules.HIGHEST_NUMBER:
        reasons = [words("tied number" if tied else "number", face)]
    else:
        reasons = [words("%d %d" % (why, face))] + [words("tied")] * tied
    return view.rolls[column][0], reasons


def _take(view: "View", told: "dict[int, tuple[int, int]]") -> "Frames[None]":
    app, words = view.stage.app, view.words
    taker, reasons = _verdict(view)
    plain = told[rules.TOOK][1] == rules.HIGHEST_NUMBER and rules.TIED not in told
    view.corners.mark_turn(taker)
    app.lights.show(1 << view.table.place(taker), PULSE)
    app.sound.play(_TAKEN)
    for reason in reasons:
        yield from _dwell(view, view.about(taker, "took"), reason, plain)
    for kind, key, tune in ((rules.BONUS, "bonus", _BONUS), (rules.CANCELLED, "spoilt", _SPOILT)):
        if kind in told:
            app.sound.play(tune)
            yield from _dwell(view, words(key, told[kind][1]), view.about(taker, key + "?"), False)
    yield from animations.gather(view, taker)
    if rules.SCORED not in told:
        view.catch_up()
        view.draw_trick()
        yield
        view.draw_tray()
        view.say(view.about(taker, "had"), reasons[0])
        view.verdict_stands = True


def _dwell(view: "View", verdict: str, note: str, briefly: bool) -> "Frames[None]":
    """Leave something to be read. A pupil says when they have."""
    if view.table.pupil < 0:
        view.say(verdict, note)
        yield from _linger(view, _GLANCE_FRAMES if briefly else _READ_FRAMES)
    else:
        corner = menu.BACK if view.cloth.mono else menu.OK  # there the note has the lower row
        view.say(verdict, note, {corner: view.stage.app.common("next")})
        yield from view.stage.press(buttons.ANY)


def last_trick(view: "View") -> "Frames[None]":
    """Lay the last trick out again, for the pause menu."""
    game, app = view.game, view.stage.app
    view.rolls = game.trick(True)
    view.leader = view.rolls[0][0]
    if view.sealed:  # it ended the hand before
        view.sealed = False
        view.bids = [game.sheet(seat)[0] for seat in range(game.players)]
        view.won = [game.sheet(seat)[1] for seat in range(game.players)]
    taker, reasons = _verdict(view)
    view.arrange(WATCHING)
    labels = {menu.BACK: app.common("back")}
    view.say(view.about(taker, "had"), reasons[-1], labels)
    app.buttons.listen(0)
    while (yield from menu.tapped(app)) < 0:
        pass
