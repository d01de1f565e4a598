"""Things to read: a game's rules, any screen of its own, and whose games these are."""

from handheld import games
from handheld.types import Frames, Handheld, Pictures, Surface
from handheld.ui import pages
from handheld.ui.layout import Box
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
        if pictures := stage.pictures(cloth, keys[topic]):
            _lay_along(body, cloth, pictures)

    yield from pages.read(app, _topics(words), "", "", 0, illustrate)
    return "pause" if app.table else "more"


def _lay_along(body: Box, cloth: "Surface", pictures: "Pictures") -> None:
    """Cut a strip of cloth off the top of the body, and lay the pictures along it."""
    gap, margin = ((4, 6), (2, 2), (2, 0))[cloth.size]
    sizes = [
        (cloth.measure(picture, BIG), cloth.font_height(BIG))
        if isinstance(picture, str)
        else (cloth.width(picture), cloth.height(picture))
        for picture in pictures
    ]
    strip = body.cut_top(max([height for _, height in sizes]) + 2 * margin)
    strip = Box(cloth, strip.x, strip.y, strip.w, strip.h)
    strip.fill()
    gap = min(gap, (strip.w - sum([width for width, _ in sizes])) // len(sizes))
    strip = strip.middle(sum([width + gap for width, _ in sizes]))
    for picture, (width, _) in zip(pictures, sizes):
        cell = strip.cut_left(width + gap)
        if isinstance(picture, str):
            cell.say(picture, BIG)
        else:
            cell.put(picture)


def about(app: "Handheld") -> "Frames[str]":
    yield from pages.read(app, _topics(app.words("about")))
    return "more"


def extra(app: "Handheld") -> "Frames[str]":
    return games.stage_for(app.game_name).extra(app)


def scene(app: "Handheld") -> "Frames[str]":
    return {"rules": rules, "about": about, "extra": extra}[app.name](app)
