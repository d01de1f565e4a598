"""Things side by side on a game's table. Each box is worked out when it is needed, and not kept."""

from handheld.annotations import Art, Pictures
from handheld.ui.layout import CENTRE, Box


def cell(row: Box, count: int, widest: int, at: int) -> Box:
    """One of `count` equal boxes in the middle of a row."""
    width = min(widest, row.w // count)
    return Box(row.surface, row.x + (row.w - width * count) // 2 + width * at, row.y, width, row.h)


def line_up(
    row: Box,
    things: "Pictures",
    art: "Art",
    gap: int,
    font: int,
    align: int = CENTRE,
    anyway: bool = False,
) -> bool:
    """Draw words and sprites at most `gap` apart, if they fit or `anyway`. Say whether they fit."""
    measure = row.surface.measure
    widths = [measure(it, font) if isinstance(it, str) else art.width(it) for it in things]
    spare = row.w - sum(widths)
    if spare >= 0 or anyway:
        gap, row = min(gap, spare // len(widths)), row.middle()
        row.cut_left((spare - gap * len(widths)) * align // 2)
        for thing, width in zip(things, widths):
            if isinstance(thing, str):
                row.cut_left(width + gap).say(thing, font)
            else:
                row.cut_left(width + gap).put(thing, art)
    return spare >= 0


def outline(box: Box, ink: int, thick: int) -> None:
    """Draw just inside a box. Mono has room for the sides only."""
    surface = box.surface
    rise = 0 if surface.mono else thick
    for y in box.y, box.y + box.h - rise:
        surface.fill(box.x, y, box.w, rise, ink)
    for x in box.x, box.x + box.w - thick:
        surface.fill(x, box.y + rise, thick, box.h - 2 * rise, ink)


def squeeze(line: Box, left: Box, right: Box, gap: int) -> None:
    """Give a line all the room that two corners' labels have left in their row."""
    line.x = left.end + gap if left.said else left.x
    line.w = (right.start - gap if right.said else left.surface.w - left.x) - line.x
