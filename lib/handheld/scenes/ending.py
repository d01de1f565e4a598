"""The end of a game: who won, the scores, and one press to play again."""

from micropython import const

from handheld import tallies
from handheld.lights import VICTORY
from handheld.ui import menu
from handheld.ui.art import Art
from handheld.ui.screen import BIG, GOLD, GOLDEN, GROUND, PLACE_INK, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld
    from handheld.table import Table
    from handheld.ui.layout import Box

_FANFARE = (523, 7, 659, 7, 784, 7, 1047, 12, 0, 3, 784, 7, 1047, 26)
_DIRGE = (392, 14, 370, 14, 349, 14, 330, 32)
_PARTY_FRAMES = const(300)
_SPECK_FRAMES = const(24)
_DEAF_FRAMES = const(45)  # so that a late tap for the last roll does not start another game
_MOST_NAMED = const(4)


def winner(app: "Handheld") -> "Frames[str]":
    table, words = app.table, app.words("winner")
    assert table
    winners, lesson = table.game.winners(), app.learning or table.pupil >= 0
    if table.saved:
        _count(app, table, winners)
    # Only a lesson leaves a game paused, and the table's screen warns before replacing that.
    onward = "options" if lesson or app.store.paused(app.chosen) else "begin"
    labels = "", words("title"), words("real" if lesson else "again"), words("new")
    body = menu.Page(app, labels).body
    cheer = not table.humans or any(map(table.human, winners))
    sides = _draw_result(table, body, winners, cheer)
    app.sound.play(_FANFARE if cheer else _DIRGE)
    app.lights.show(table.seating.lights(winners), VICTORY if cheer else 0)
    ink, frame = PLACE_INK + table.place(winners[0]), 0
    while True:
        yield
        if frame <= _PARTY_FRAMES:
            frame += 1
            if cheer and not app.lights.calm():
                _confetti(sides, frame, ink)
        if frame < _DEAF_FRAMES:
            app.buttons.listen(0)
        elif menu.command(app) > menu.UP:
            scene = ("title", onward, "join")[menu.command(app) - menu.BACK]
            app.learning = False
            if scene != "begin":  # playing again needs the same code
                app.close_game()
            app.table = None
            return scene


def _count(app: "Handheld", table: "Table", winners: "list[int]") -> None:
    """Close the saved game and add it to the statistics, once."""
    first, counts = app.chosen * tallies.GAME, table.counts
    counts[first] = 1
    for seat in winners:
        if seat < len(table.places):
            counts[first + 1 + table.places[seat]] = 1
    table.stage.tally_end(counts)
    app.store.finish(counts)
    table.saved = False


def _draw_result(
    table: "Table", body: "Box", winners: "list[int]", cheer: bool
) -> "tuple[Box, Box]":
    """Returns the bare wood on each side of the picture."""
    app, words, scores = table.app, table.app.words("winner"), table.stage.final_scores()
    art, screen = Art(app.board.panel, "title"), app.screen
    picture = (art, art.find("crown" if cheer else "snuffed"))
    art, sprite = picture if cheer else table.stage.portrait(winners[0]) or picture
    line, pitch, widest = ((36, 24, 84), (17, 12, 50), (8, 8, 42))[screen.size]
    across = len(scores) if len(scores) < 4 else (len(scores) + 1) // 2
    rows = (len(scores) > 0) + (len(scores) > across)
    body = body.middle(0, art.height(sprite) + line + rows * pitch)
    top = body.cut_top(art.height(sprite))
    top.put(sprite, art)
    if len(winners) > _MOST_NAMED:
        verdict = words("many", len(winners))
    else:
        key = "win" if len(winners) > 1 else "wins" if cheer else "beats"
        verdict = words(key, table.seating.symbols(winners))
    body.cut_top(line).say(verdict, BIG)
    for first in range(0, len(scores), across or 1):
        width = min(body.w // across, widest)
        row = body.cut_top(pitch).middle(across * width)
        for seat in range(first, min(len(scores), first + across)):
            text = "%s %d|%s%d" % (2 * (table.symbol(seat), scores[seat]))
            row.cut_left(width).say(text, GOLDEN if seat in winners else PLAIN)
    side = (top.w - art.width(sprite)) // 2
    return top.cut_left(side), top.cut_right(side)


def _confetti(sides: "tuple[Box, Box]", frame: int, ink: int) -> None:
    """Each frame a speck lights beside the crown, and an older one goes out."""
    for lit in range(2):
        speck = frame if lit else frame - _SPECK_FRAMES
        if 0 < speck < _PARTY_FRAMES - _SPECK_FRAMES:
            box = sides[speck & 1]
            surface = box.surface
            width = 2 if surface.size else 4
            height = 8 if surface.mono else width
            x = box.x + speck * speck * 37 % 211 * (box.w - width) // 211
            y = box.y + speck * 71 % 97 % (box.h // height) * height
            surface.fill(x, y, width, height, (ink if speck & 2 else GOLD) if lit else GROUND)
