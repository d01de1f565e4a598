"""A game's statistics: wins, streaks, the record against each regular, and its bar chart."""

from engine.bots import FIZZ, REGULARS
from handheld import games, notes, standings, tallies
from handheld.annotations import Chart, Frames, Handheld, Row
from handheld.seating import PLACES
from handheld.ui import glyphs, menu
from handheld.ui.layout import LEFT, RIGHT
from handheld.ui.screen import GOLD, LABEL, PLAIN
from handheld.words import Words


def scene(app: "Handheld") -> "Frames[str]":
    words, counters, kept = app.words("statistics"), app.store.counters(), notes.read(app)
    stage, first = games.stage_for(app.game_name), app.chosen * tallies.GAME
    name, chart = Words(app.game_name, "menu")("name"), stage.chart(counters)
    rows = [(words("games"), str(counters[first]), name)]
    if chart:
        rows.append((chart[0], words("chart"), words("chart?")))
    rows += [_streak(words, "streak", kept, notes.STREAK)]
    rows += [_streak(words, "best", kept, notes.BEST_STREAK)]
    for place in range(PLACES):
        if counters[first + 1 + place]:
            wins = str(counters[first + 1 + place])
            rows.append((words("wins", glyphs.SYMBOLS[place]), wins, name))
    for regular in range(len(REGULARS)):
        record = standings.record(kept, regular)
        if any(record):
            against = words("against", app.common("level %d" % (FIZZ + regular)))
            rows.append((against, "%d-%d" % record, words("against?", *record)))
    rows += stage.statistics(app, counters)

    choices = menu.Menu(app, words("title"), rows.copy)
    while (row := (yield from choices.choose())) >= 0:
        if chart and row == 1:
            yield from _show_chart(app, words, chart)
            choices.open()
        elif not app.buttons.turn:
            break
    return "more"


def _streak(words: Words, key: str, kept: bytearray, at: int) -> "Row":
    length, owner = notes.number(kept, at), kept[at + 1]
    whose = glyphs.SYMBOLS[owner] + " " if length and owner < notes.ALONE else ""
    return words(key), whose + str(length), words(key + "?")


def _show_chart(app: "Handheld", words: Words, chart: "Chart") -> "Frames[None]":
    heading, bars = chart
    page = menu.Page(app, ("", app.common("back"), "", ""), heading)
    screen, counts = app.screen, [count for _, count in bars]
    total = sum(counts)
    page.footer.say(words("total", total), LABEL)
    margin, pitch, thick = ((8, 27, 16), (4, 15, 9), (2, 8, 8))[screen.size]
    body = page.body.middle(page.body.w - 2 * margin, len(bars) * pitch)
    names = max([screen.measure(name) for name, _ in bars]) + margin
    for name, count in bars:
        row = body.cut_top(pitch)
        row.cut_left(names).say(name, PLAIN, LEFT)
        share = words("share", *divmod((2000 * count // max(1, total) + 1) // 2, 10))
        row.cut_right(screen.measure(words("share", 100, 0))).say(share, PLAIN, RIGHT)
        row.cut_left(row.w * count // max(counts + [1])).middle(0, thick).fill(GOLD)
    app.buttons.listen(0)
    while (yield from menu.tapped(app)) != menu.BACK:
        pass
