"""The regulars, one at a time. A lone person may play any that they have beaten, or the next."""

import engine
from engine.bots import CASUAL, FIZZ, REGULARS
from handheld import notes, standings
from handheld.annotations import Box, Frames, Handheld
from handheld.scenes import setup
from handheld.seating import BOT, PERSON, PLACES, Seating
from handheld.ui import glyphs, menu
from handheld.ui.art import Art
from handheld.ui.layout import LEFT
from handheld.ui.screen import BIG, DIM, GOLD, GOLDEN, LABEL, PLAIN
from handheld.words import Words

_USUAL_PLACE = 4  # at the button that plays
_AROUND = (4, 2, 6, 1, 5, 3, 7)  # how far round from the person each bot sits: opposite first


def scene(app: "Handheld") -> "Frames[str]":
    """The title's menu opens it as "regulars", and a lone person's table as "ladder"."""
    kept, art = notes.read(app), Art(app.board.panel, "title")
    fewest, most = engine.rules(app.game_name).seat_range(0)
    shown = min(kept[notes.BEATEN], len(REGULARS) - 1)
    while True:
        may_play = shown <= kept[notes.BEATEN] and most > 1
        seating = _table_for(shown, max(2, fewest), app.seating)
        _draw(app, art, kept, shown, may_play).note(setup.choices(app, seating))
        app.buttons.listen(0)
        corner = -1
        while corner < 0 or (corner == menu.OK and not may_play):
            corner = yield from menu.tapped(app)
        if corner == menu.BACK:
            return "more" if app.name == "regulars" else "options"
        if corner != menu.OK:
            shown += app.buttons.turn or (1 if corner == menu.DOWN else -1)
            shown %= len(REGULARS)
        elif (yield from setup.may_begin(app)):
            app.seat(seating)
            return "begin"


def _table_for(regular: int, seats: int, last: Seating) -> Seating:
    """One plain game against a regular. Casual bots fill any other seats that it needs."""
    seating = Seating()
    place = list(last.kinds).index(PERSON) if last.people == 1 else _USUAL_PLACE
    seating.sit(place, PERSON)
    for rank, step in enumerate(_AROUND[: seats - 1]):
        seating.sit((place + step) % PLACES, BOT + (CASUAL if rank else FIZZ + regular))
    seating.aids = last.aids if last.people == 1 and not last.options else 0
    return seating


def _draw(app: "Handheld", art: Art, kept: bytearray, shown: int, may_play: bool) -> menu.Page:
    words, own, beaten = app.words("ladder"), Words("regulars", REGULARS[shown]), kept[notes.BEATEN]
    common, level = app.common, "level %d" % (FIZZ + shown)
    labels = common("previous"), common("back"), words("play") * may_play, common("next")
    page = menu.Page(app, labels, words("rung", shown + 1, len(REGULARS)))
    screen, body, portrait = app.screen, page.body, art.find("portrait") + shown
    strip, card, pitch = ((40, 64, 23), (20, 38, 13), (0, 24, 8))[screen.size]
    gap, widest = ((8, 204), (4, 130), (4, 110))[screen.size]
    body = body.middle(0, strip + card + 3 * pitch)
    if strip:
        _draw_rungs(body.cut_top(strip), shown, beaten)
    top = body.cut_top(card).middle(widest)
    top.cut_left(art.width(portrait)).put(portrait, art)
    top.cut_left(gap)
    top.cut_top(screen.font_height(BIG)).say(own("name"), BIG, LEFT)
    top.cut_top(top.h // 2).say(own("is"), LABEL, LEFT)
    record = standings.record(kept, shown)
    top.say(words("record", *record) if any(record) else "", LABEL, LEFT)

    if not may_play:
        status = words("locked", common("level %d" % (FIZZ + beaten))) if shown > beaten else ""
    elif app.store.paused(app.chosen):
        status = app.words("options")("replaces")
    else:
        status = glyphs.TICK + " " + words("beaten") if shown < beaten else words("next")
    body.cut_bottom(pitch).say(status, GOLDEN)
    body.cut_bottom(pitch).say(app.words("options")(level + "?"), LABEL)
    hello = [words("says", form) for form in own("hello").split("|")]
    body.cut_bottom(pitch).say("|".join(hello), PLAIN)
    return page


def _draw_rungs(strip: "Box", shown: int, beaten: int) -> None:
    """All their faces in a row, over a bar that is gold as far as they have been beaten."""
    screen = strip.surface
    first, (gap, bar) = screen.find("face"), ((8, 3), (6, 2))[screen.size]
    width = screen.width(first)
    strip = strip.middle(len(REGULARS) * (width + gap))
    for regular in range(len(REGULARS)):
        cell = strip.cut_left(width + gap)
        cell.cut_top(0 if regular == shown else bar)  # the one that is shown stands out
        cell.cut_top(width).put(first + regular)
        cell.cut_top(1 + bar * (regular == shown))
        cell.cut_top(bar).middle(width).fill(GOLD if regular < beaten else DIM)
