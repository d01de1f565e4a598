"""The story of a finished game: a graph of the race, and its turning point in a sentence."""

from micropython import const

from handheld.annotations import Frames, Handheld, Sequence, Table, Tale
from handheld.stage import briskly
from handheld.ui import menu
from handheld.ui.graph import Graph
from handheld.ui.layout import RIGHT, Box
from handheld.ui.screen import DIM, LABEL, PLACE_INK, PLAIN

_WORK_MS = const(10)  # of each frame, while the game is played through again
_COLUMNS_A_FRAME = const(2)


def scene(app: "Handheld") -> "Frames[str]":
    table, words = app.table, app.words("story")
    assert table
    app.lights.show(table.seating.lights(table.game.winners()))
    labels = "", app.common("back"), "", ""
    menu.Page(app, labels).body.say(words("wait"), LABEL)
    yield
    work = briskly(table.host.story(), _WORK_MS)
    try:
        while menu.command(app) != menu.BACK:
            yield next(work)
        return "review"
    except StopIteration as finished:
        tale: Tale = finished.value

    pages = len(tale.captions)
    previous, more = app.common("previous") * (pages > 1), words("more") * (pages > 1)
    page = menu.Page(app, (previous, labels[1], more, ""), tale.heading)
    pitch = (22, 12, 8)[app.screen.size]
    second, first = page.body.cut_bottom(pitch), page.body.cut_bottom(pitch)
    graph, column, shown, turned = _lay_out(table, tale, page.body), 0, 0, True
    app.buttons.listen(0)
    while True:
        if turned:
            name, what, detail, at = tale.captions[shown]
            first.say(what)
            second.say(detail, LABEL)
            page.label(menu.UP, previous * (shown > 0))
            page.label(menu.OK, more * (shown < pages - 1))
            page.footer.say(name, LABEL)
            graph.mark(at)
            column = 0
        yield
        for _ in range(min(_COLUMNS_A_FRAME, graph.columns - column)):
            graph.draw(column)
            column += 1
        corner = menu.command(app)
        if corner == menu.BACK:
            return "review"
        step = 1 if menu.onward(app, corner) else -1 if corner == menu.UP else 0
        turned = step != 0 and 0 <= shown + step < pages
        shown += step * turned


def _lay_out(table: "Table", tale: "Tale", body: Box) -> Graph:
    """Draw the scale on the left, and on the right each seat's symbol, with a lead to its line."""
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
    # In the key the leader has a row, and the rest go as many abreast as it takes to show them all.
    line, ranks = screen.font_height(PLAIN), sorted(tale.lines, key=lambda s: -tale.lines[s][-1])
    abreast = 1 + max(0, len(ranks) - 2) // (body.h // line - 1)
    rows = [ranks[:1]] + [ranks[at : at + abreast] for at in range(1, len(ranks), abreast)]
    texts = [table.seating.symbols(row) for row in rows]
    key = body.cut_right(max(map(screen.measure, texts)) + 2)
    leads = body.cut_right(4 * margin)

    seats = sorted(tale.lines, key=lambda seat: (seat == tale.hero, tale.lines[seat][-1]))
    inks = [PLACE_INK + table.place(seat) for seat in seats]
    graph = Graph(body, [tale.lines[seat] for seat in seats], inks, tale.low, tale.high)
    paths: list[Sequence[int]] = []
    for at, row in enumerate(rows):
        ends = [graph.row(tale.lines[seat], graph.columns - 1) for seat in row]
        above = body.y + ends[0] - line // 2 - key.y
        above = min(above + 4 & ~7 if screen.mono else above, key.h - (len(rows) - at) * line)
        key.cut_top(max(0, above))
        key.cut_top(line).say(texts[at], PLAIN, RIGHT)
        paths = [(-end, body.y + line // 2 - key.y) for end in ends] + paths
    joins = Graph(leads, paths, [DIM] * len(paths), graph.bold - body.h, 0)
    for column in range(joins.columns - 1, 1, -2):  # dotted, so as not to look like more play
        joins.draw(column)
    return graph
