"""The story of a finished game: a graph of the race, and its turning point in a sentence."""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from handheld.ui import menu
from handheld.ui.graph import Graph
from handheld.ui.layout import RIGHT, Box
from handheld.ui.screen import DIM, LABEL, PLACE_INK, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld
    from handheld.table import Table
    from handheld.tale import Tale

_WORK_MS = const(10)  # of each frame, while the game is played through again
_COLUMNS_A_FRAME = const(2)


def story(app: "Handheld") -> "Frames[str]":
    table, words = app.table, app.words("story")
    assert table
    app.lights.show(table.seating.lights(table.game.winners()))
    labels = "", app.common("back"), "", ""
    menu.Page(app, labels).body.say(words("wait"), LABEL)
    yield
    tale = yield from _worked_out(app, table.stage.story())
    if not tale:
        return "winner"

    pages = len(tale.captions)
    page = menu.Page(app, labels[:2] + (words("more") * (pages > 1), ""), tale.heading)
    pitch = (22, 12, 8)[app.screen.size]
    second, first = page.body.cut_bottom(pitch), page.body.cut_bottom(pitch)
    graph, column, shown, turned = _lay_out(table, tale, page.body), 0, 0, True
    app.buttons.listen(0)
    while True:
        if turned:
            name, what, more, at = tale.captions[shown]
            first.say(what)
            second.say(more, LABEL)
            page.footer.say(name, LABEL)
            graph.mark(at)
            column = 0
        yield
        for _ in range(min(_COLUMNS_A_FRAME, graph.columns - column)):
            graph.draw(column)
            column += 1
        corner = menu.command(app)
        if corner == menu.BACK or (corner == menu.OK and shown == pages - 1):
            return "winner"
        turned = corner >= 0
        if turned:
            shown = (shown + (app.buttons.turn or (-1 if corner == menu.UP else 1))) % pages
            page.label(menu.OK, words("more") * (shown < pages - 1))


def _worked_out(app: "Handheld", work: "Frames[Tale]") -> "Frames[Tale | None]":
    """The engine yields far more often than once a frame. None, if the reader has gone back."""
    while menu.command(app) != menu.BACK:
        start = ticks_ms()
        try:
            while ticks_diff(ticks_ms(), start) < _WORK_MS:
                next(work)
        except StopIteration as finished:
            tale: Tale = finished.value
            return tale
        yield
    return None


def _lay_out(table: "Table", tale: "Tale", body: Box) -> Graph:
    """Draw the scale on the left, and on the right each seat's symbol where its line ends."""
    screen = body.surface
    margin, label = (6, 2, 0)[screen.size], screen.font_height(LABEL)
    body = body.middle(body.w - 2 * margin, body.h - 2 * margin)
    scale = body.cut_left(max([screen.measure(text, LABEL) for text in tale.scale]))
    scale.cut_bottom(label).say(tale.scale[0], LABEL, RIGHT)
    scale.cut_top(label).say(tale.scale[1], LABEL, RIGHT)
    body.cut_left(2)
    if not screen.mono:
        body.cut_left(1).fill(DIM)
        body.cut_bottom(1).fill(DIM)
    key = body.cut_right(screen.measure(table.symbol(tale.hero)) + 2)

    seats = sorted(tale.lines, key=lambda seat: (seat == tale.hero, tale.lines[seat][-1]))
    inks = [PLACE_INK + table.place(seat) for seat in seats]
    graph = Graph(body, [tale.lines[seat] for seat in seats], inks, tale.low, tale.high)
    free, line = key.y, screen.font_height(PLAIN)  # `free` is below the symbols so far
    for seat in sorted(seats, key=lambda seat: (-tale.lines[seat][-1], seat != tale.hero)):
        y = key.y + graph.row(tale.lines[seat], graph.columns - 1) - line // 2
        y = max(free, min(y + 4 & ~7 if screen.mono else y, key.y + key.h - line))
        free = y + line
        if free <= key.y + key.h:
            Box(screen, key.x, y, key.w, line).say(table.symbol(seat), PLAIN, RIGHT)
    return graph
