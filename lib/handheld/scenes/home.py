"""The title, its menu, and the settings."""

import engine
from handheld import buttons, notes, power, settings
from handheld.lights import PULSE
from handheld.seating import Seating
from handheld.ui import glyphs, menu
from handheld.ui.art import Art
from handheld.ui.screen import BIG, LABEL
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames, Handheld
    from handheld.ui.layout import Box
    from handheld.ui.menu import Row

_CORNERS_LIT = 0b01010101

# Each row's word, its setting, and how many values it has.
_SETTINGS = (
    ("pace", settings.PACE, 4),
    ("sound", settings.MUTED, 2),
    ("light", settings.DIMMER, 4),
    ("flash", settings.CALM, 2),
    ("hold", settings.LONG_HOLD, 2),
)


def title(app: "Handheld") -> "Frames[str]":
    """It offers the paused game or the last set-up, so that one press starts play."""
    words, name, app.learning = app.words("title"), app.game_name, False
    app.seating = seating = Seating(app.store.setup(app.chosen))
    known, damaged = bool(seating.places), app.board.damaged(name)
    paused = known and app.store.paused(app.chosen)
    if damaged:
        _draw_title(app, words, ("", ""), name.upper(), words("damaged"))
    else:
        game = Words(name, "menu")
        status = words("paused" if paused else "last", seating.symbols()) if known else ""
        if wins := notes.running_score(app, seating):
            label = words("match", seating.goal) if seating.goal else words("score")
            status = notes.spelled(label, seating, wins)
        labels = words("continue" if paused else "play"), words("new" if known else "learn")
        _draw_title(app, words, labels, game("title"), status or game("motto"))
    app.lights.show(seating.lights() or _CORNERS_LIT, PULSE)
    corner = yield from menu.tapped(app)
    turn = app.buttons.turn if app.gesture != buttons.PUSH else 0
    if corner < 0:
        return "title"
    if corner == menu.UP or turn:
        app.chosen = (app.chosen + (turn or 1)) % len(engine.GAMES)
        return "title"
    if corner == menu.BACK:
        app.menu_row = 0
        return "more"
    if damaged:
        return "notice"
    if corner == menu.OK:
        return "resume" if paused else "begin" if known else "join"
    return "join" if known else "learn"


def _draw_title(
    app: "Handheld", words: Words, labels: "tuple[str, str]", name: str, status: str
) -> None:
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
    app.menu_row = choice = yield from choices.choose()
    return scenes[choice] if choice >= 0 else "title"


def preferences(app: "Handheld") -> "Frames[str]":
    words, chosen = app.words("settings"), app.settings

    def row(key: str, setting: int, values: int) -> "Row":
        value = app.sound.muted if setting == settings.MUTED else chosen[setting] % values
        name = "%s %d" % (key, value)
        return words(key), words(name), words(name + "?") or words(key + "?")

    choices = menu.Menu(app, words("title"), lambda: [row(*entry) for entry in _SETTINGS])
    while True:
        choice = yield from choices.choose()
        if choice < 0:
            app.store.checkpoint()
            return "pause" if app.table else "more"
        _, setting, values = _SETTINGS[choice]
        if setting == settings.MUTED:
            app.mute()
        else:
            chosen[setting] = (chosen[setting] + choices.step) % values
            app.store.save_settings()
            power.light(app)


def full(app: "Handheld") -> "Frames[str]":
    """Memory has run out, so this is no page of displayio's. Only a restart frees all of it."""
    words = app.words("full")
    app.sound.play(())
    app.store.checkpoint()
    rows = [(words("restart"), "", words("unsaved" if app.store.unsaved else "restart?"))]
    if not (yield from menu.Menu(app, words("title"), rows.copy).choose()):
        app.restart()
    return "title"


SCENES = {"title": title, "more": more, "preferences": preferences, "full": full}
