"""The title and its menu."""

from engine.bots import FIZZ, REGULARS
from handheld import buttons, notes
from handheld.annotations import Box, Frames, Handheld
from handheld.lights import PULSE
from handheld.scenes import setup
from handheld.seating import BOT, Seating
from handheld.ui import glyphs, menu
from handheld.ui.art import Art
from handheld.ui.screen import BIG, LABEL
from handheld.words import Words

_CORNERS_LIT = 0b01010101


def title(app: "Handheld") -> "Frames[str]":
    """It offers the paused game or the last set-up, so that one press starts play."""
    words, name, seating = app.words("title"), app.game_name, Seating(app.store.setup(app.chosen))
    app.seat(seating)
    known, damaged = bool(seating.places), app.board.damaged(name)
    paused = known and app.store.paused(app.chosen)
    if damaged:
        _draw_title(app, words, (words("which"), ""), name.upper(), words("damaged"))
    else:
        game = Words(name, "menu")
        status = words("paused" if paused else "last", seating.symbols()) if known else ""
        if wins := notes.running_score(app, seating):
            label = words("match", seating.goal) if seating.goal else words("score")
            status = notes.spelled(label, seating, wins)
        if not paused and (rival := _climb(app, seating)):
            status = words("rival", rival)
        if app.store.blank and app.board.physical and not known:  # new, or erased by a power cut
            status = words("blank", game("motto").split("|")[-1])
        other = "new" if paused else "table" if known else "learn"
        labels = words("continue" if paused else "play"), words(other)
        page = _draw_title(app, words, labels, game("title"), status or game("motto"))
        if not paused and (seating.options or seating.aids or seating.goal):
            page.note(setup.choices(app, seating))
    app.lights.show(seating.lights() or _CORNERS_LIT, PULSE)
    corner = yield from menu.tapped(app)
    turn = app.buttons.turn if app.gesture != buttons.PUSH else 0
    if corner < 0:
        return "title"
    if corner == menu.UP or turn:
        app.choose_game(turn or 1)
        return "title"
    if corner == menu.BACK:
        app.mark_row(0)
        return "more"
    if damaged:
        return "notice" if corner == menu.OK else "title"
    if corner == menu.OK and known:
        return "resume" if paused else "begin"
    app.seat(Seating())
    return "join" if known or corner == menu.OK else "learn"


def _climb(app: "Handheld", seating: Seating) -> str:
    """If a lone person has just beaten the top regular so far, seat the next and name them."""
    kept, levels = notes.read(app), seating.levels()
    passed = FIZZ + kept[notes.BEATEN] - 1
    won = notes.number(kept, notes.STREAK) and kept[notes.STREAK + 1] == notes.ALONE
    if not (won and seating.people == 1 and 0 < kept[notes.BEATEN] < len(REGULARS)):
        return ""
    if max(levels or [0]) != passed or (seating.goal and notes.running_score(app, seating)):
        return ""
    seating.sit(list(seating.kinds).index(BOT + passed), BOT + passed + 1)
    return app.common("level %d" % (passed + 1))


def _draw_title(
    app: "Handheld", words: Words, labels: "tuple[str, str]", name: str, status: str
) -> menu.Page:
    art, switch = Art(app.board.panel, "title"), words("game")
    if app.board.arrows:
        switch = glyphs.LEFT + glyphs.RIGHT + " " + switch
    page = menu.Page(app, (switch, words("menu")) + labels)
    screen, body = app.screen, page.body
    emblem, sign = art.find(app.game_name), art.find("sign")
    emblem = art.find("emblem") if emblem < 0 else emblem
    gap, foot = ((8, 22), (4, 12), (4, 8))[screen.size]
    width, height = art.width(emblem) + gap + screen.measure(name, BIG), art.height(emblem)
    stacked = width > body.w  # then the emblem goes above the name
    height += screen.font_height(BIG) * stacked
    body = body.middle(0, min(body.h, art.height(sign) + height + 2 * foot))
    body.cut_top(art.height(sign)).put(sign, art)
    body.cut_bottom(foot).say(status, LABEL)
    row = body.middle(min(body.w, width))
    cell = row.cut_top(art.height(emblem)) if stacked else row.cut_left(art.width(emblem))
    cell.put(emblem, art)
    row.say(name, BIG)
    _draw_gauges(app, page.heading)
    return page


def _draw_gauges(app: "Handheld", box: "Box") -> None:
    screen, charge = app.screen, app.board.battery()
    icons = [] if charge is None else [screen.find("battery") + (charge + 12) // 25]
    if app.sound.muted:
        icons.append(screen.find("muted"))
    box = box.middle(sum([screen.width(icon) for icon in icons]))
    for icon in icons:
        box.cut_left(screen.width(icon)).put(icon)


def more(app: "Handheld") -> "Frames[str]":
    words, scenes, own = app.words("more"), [], {}
    if not app.board.damaged(app.game_name):
        game = Words(app.game_name, "menu")
        own = {
            "join": (words("join"), "", game("join?") or words("join?")),
            "extra": (game("extra"), "", game("extra?")),
        }
        scenes = ["learn", "rules", "join", "regulars"] + ["extra"] * bool(game("extra"))
        scenes.append("statistics")
    scenes += ["preferences", "about"] + ["selftest"] * app.board.physical
    rows = [own.get(scene) or (words(scene), "", words(scene + "?")) for scene in scenes]
    choices = menu.Menu(app, words("title"), rows.copy)
    choices.cursor = app.menu_row
    choice = yield from choices.choose()
    app.mark_row(choice)
    scene = scenes[choice] if choice >= 0 else "title"
    if scene in ("learn", "join"):
        app.seat(Seating())
    return scene


def scene(app: "Handheld") -> "Frames[str]":
    return {"title": title, "more": more}[app.name](app)
