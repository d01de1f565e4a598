"""Things to read: a game's rules, any screen of its own, and whose games these are."""

from handheld import games
from handheld.annotations import Frames, Handheld
from handheld.ui import pages
from handheld.ui.layout import Box
from handheld.ui.rows import line_up
from handheld.ui.screen import BIG
from handheld.words import Words


def _topics(words: Words) -> "list[tuple[str, str]]":
    """The heading and text of each `key = Heading|text` line."""
    topics = []
    for key in words.keys():  # noqa: SIM118 (it is no dict)
        heading, bar, text = words(key).partition("|")
        # A box would split the text at any other |.
        topics.append((heading, text.replace("|", "/")) if bar else ("", heading))
    return topics


def rules(app: "Handheld") -> "Frames[str]":
    stage = games.stage_for(app.game_name)
    words, cloth = Words(app.game_name, "rules"), stage.open_cloth(app)
    keys = words.keys()

    def illustrate(body: Box, topic: int) -> None:
        """Cut a strip of cloth off the top of the body, and lay the pictures along it."""
        if pictures := stage.pictures(cloth, keys[topic]):
            gap, margin = ((4, 6), (2, 2), (2, 0))[cloth.size]
            line = cloth.font_height(BIG)
            height = max([line if isinstance(it, str) else cloth.height(it) for it in pictures])
            strip = body.cut_top(height + 2 * margin)
            strip = Box(cloth, strip.x, strip.y, strip.w, strip.h)
            strip.fill()
            line_up(strip, pictures, cloth, gap, BIG, anyway=True)  # so that a misfit is named

    yield from pages.read(app, _topics(words), "", "", 0, illustrate)
    return "pause" if app.table else "more"


def about(app: "Handheld") -> "Frames[str]":
    yield from pages.read(app, _topics(app.words("about")))
    return "more"


def scene(app: "Handheld") -> "Frames[str]":
    if app.name == "extra":
        return games.stage_for(app.game_name).extra(app)
    return rules(app) if app.name == "rules" else about(app)
