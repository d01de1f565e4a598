"""Pages to leaf through, in the game's own lettering."""

from handheld.annotations import Box, Callable, Frames, Handheld, Sequence, Surface
from handheld.ui import menu


def wrap(surface: "Surface", text: str, width: int) -> "list[str]":
    lines: list[str] = []
    room, space = -1, surface.measure(" ")
    for word in text.split():
        length = surface.measure(word)
        room -= space + length
        if room >= 0:
            lines[-1] += " " + word
        else:
            lines.append(word)
            room = width - length
    return lines


def read(
    app: "Handheld",
    topics: "Sequence[tuple[str, str]]",
    before: str = "",
    after: str = "",
    held: int = 0,
    illustrate: "Callable[[Box, int], None] | None" = None,
) -> "Frames[int]":
    """A heading and its paragraph take a page, or more, less what `illustrate` cuts off the first.

    It returns the corner that led out: BACK; OK from the last page, where `after` labels it and
    the places in `held` must hold; or UP from the first, if `before` gives that a label.
    """
    words, starts = app.common, [(0, 0)]  # the topic and line that each page so far begins at
    while starts and starts[-1][0] < len(topics):
        topic, first = starts[-1]
        heading, text = topics[topic]
        page = menu.Page(app)
        body = page.body
        if illustrate and not first:
            illustrate(body, topic)
        pitch, margin = ((21, 6), (11, 2), (8, 0))[app.screen.size]
        lines = wrap(app.screen, text, body.w - 2 * margin)[first:]
        count = min(len(lines), body.h // pitch)
        body = body.middle(0, count * pitch)
        for line in lines[:count]:
            body.cut_top(pitch).say(line)
        following = (topic, first + count) if count < len(lines) else (topic + 1, 0)
        last = following[0] == len(topics)
        labels = (
            words("previous") if len(starts) > 1 else before,
            words("back" if after else "close"),
            (after or words("done")) if last else words("next"),
            "",
        )
        page.offer(labels, heading)
        page.number(topic, len(topics))
        app.buttons.listen(held * last)
        corner = -1
        while corner < 0 or not labels[corner]:
            corner = yield from menu.tapped(app, held * last)
            if menu.onward(app, corner) and not last:
                corner = menu.OK
        if corner == menu.BACK:
            return corner
        if corner == menu.UP:
            starts.pop()
        else:
            starts.append(following)
    return menu.OK if starts else menu.UP


def confirm(app: "Handheld", heading: str, text: str, label: str) -> "Frames[bool]":
    """Say what cannot be taken back, until someone holds to agree or taps to go back."""
    corner = yield from read(app, [(heading, text)], "", label, menu.keys(menu.OK))
    return corner == menu.OK
