"""The score sheet: how each seat's bid went in the last hand, and the totals."""

from micropython import const

from engine import mino as rules
from handheld.annotations import Frames, Stage
from handheld.ui import glyphs, menu
from handheld.ui.layout import LEFT, RIGHT, Box
from handheld.ui.screen import LABEL, PLAIN
from handheld.words import Words

_COLUMNS = const((18, 18, 21, 11, 30, 26))  # their shares of the width
_ROW_FRAMES = const(12)
_UNWATCHED_FRAMES = const(200)  # with only bots at the table
_MADE = const((988, 3))
_MISSED = const((330, 3, 262, 4))


def show(stage: "Stage", game: rules.Mino, fresh: bool) -> "Frames[None]":
    """A `fresh` sheet is written a row at a time, and leads on. Any other is only looked up."""
    app, table, words = stage.app, stage.table, Words("mino", "sheet")
    hand, mono = game.hand() - (game.phase() != rules.FINISHED), stage.screen.mono
    back, on = "" if fresh or mono else app.common("back"), app.common("next" if fresh else "ok")
    title = words("title", hand, game.hands)
    page = menu.Page(app, ("", back, on, ""), "" if mono else title)
    page.label(menu.OK, "")  # until there is all of it to read
    widest, pitch = ((248, 26), (156, 14), (124, 8))[stage.screen.size]
    body = page.body.middle(min(widest, page.body.w), pitch * (game.players + (not mono)))
    who, bid, won, result, points, total = _cells(page.heading if mono else body.cut_top(pitch))
    who.w += bid.w  # two columns have no heading, and lend their room
    won.w += result.w
    who.say(words("bid") + " ", LABEL, RIGHT)
    won.say(words("won"), LABEL)
    points.say(words("points"), LABEL, RIGHT)
    total.say(words("total"), LABEL, RIGHT)
    app.lights.show(0)
    for seat in range(game.players):
        made = _write_row(stage, game, seat, body.cut_top(pitch))
        if fresh:
            app.sound.play(_MADE if made else _MISSED)
            yield from stage.wait(_ROW_FRAMES)
        if table.humans == 1 and table.human(seat):
            title = words("made" if made else "missed")
    page.label(menu.OK, on)
    page.footer.say(title if mono or table.humans == 1 else "")
    if fresh and not table.humans:
        yield from stage.wait(_UNWATCHED_FRAMES)
    else:
        app.buttons.ask(all_keys=True)
        while (yield from menu.tapped(app)) not in (menu.OK, menu.BACK if back else menu.OK):
            pass


def _cells(row: Box) -> "list[Box]":
    width, row = row.w, row.middle()
    return [row.cut_left(width * share // sum(_COLUMNS)) for share in _COLUMNS]


def _write_row(stage: "Stage", game: rules.Mino, seat: int, row: Box) -> bool:
    """Returns whether the bid was made."""
    bid, tricks, bonus, points = game.sheet(seat)
    who, bid_cell, won_cell, result, points_cell, total = _cells(row)
    leads = game.score(seat) == max([game.score(other) for other in range(game.players)])
    who.say(stage.table.symbol(seat) + glyphs.CROWN * leads, PLAIN, LEFT)
    bid_cell.say("%d " % bid, PLAIN, RIGHT)
    won_cell.say("%d " % tricks, PLAIN, RIGHT)
    result.put(stage.cloth.find("result") + (bid == tricks), stage.cloth)
    parts = "%d+%d|" % (points - bonus, bonus) if bonus else ""
    points_cell.say(parts + "%+d" % points, PLAIN, RIGHT)
    total.say(str(game.score(seat)), PLAIN, RIGHT)
    return bid == tricks
