"""The small signs that are set among letters: who is who, arrows, the battery."""

import numpy as np
from PIL.Image import Image, fromarray

from tintavern.art import figures, palette, pixelart
from tintavern.art.palette import BLOOD, DIM, GOLD, IVORY, WHITE, Colour
from tintavern.art.sets import ArtSet

#: Each looks the same from across the table.
PLACES = ("circle", "ring", "diamond", "cross", "square", "bow", "star", "bars")

#: In the order of their character codes, from 14. See handheld/ui/glyphs.py.
NAMES = (
    "crown",
    "left",
    *PLACES,
    "spectre",
    "up",
    "down",
    "cursor",
    "tick",
    "out",
    "crystal",
    "bot",
)

#: The others take the colour of the text around them.
COLOURS = dict(zip(PLACES, palette.PLACE_COLOURS, strict=True)) | {
    "spectre": palette.SPECTRE,
    "crystal": palette.ICE,
}

# Each is a shape, and what is cut out of it.
_OUTLINES = {
    "circle": ("O0 0 46 46", ""),
    "ring": ("O0 0 48 48", "O0 0 25 25"),
    "diamond": ("M0 -53 L48 0 0 53 -48 0", ""),
    "cross": ("M-48 -25 L-25 -48 48 25 25 48 M48 -25 L25 -48 -48 25 -25 48", ""),
    "square": ("R-43 -43 43 43 5", "R-17 -17 17 17 1"),
    "bow": ("M-48 -42 L0 -8 48 -42 V42 L0 8 -48 42", ""),
    "star": ("M0 -54 L15 -26 48 -27 31 0 48 27 15 26 0 54 -15 26 -48 27 -31 0 -48 -27 -15 -26", ""),
    "bars": ("R-44 -44 44 -10 5 R-44 10 44 44 5", ""),
    "crown": ("M-42 40 L-50 -32 -22 -2 0 -46 22 -2 50 -32 42 40", ""),
    "left": ("M28 -42 L-34 0 28 42", ""),
    "spectre": (
        "M-42 48 V-5 Y0 -49 X42 -5 V48 L28 33 14 48 0 33 -14 48 -28 33",
        "O-17 -10 10 14 O17 -10 10 14 O0 16 6 7",
    ),
    "up": ("M0 -46 L40 2 H14 V44 H-14 V2 H-40", ""),
    "down": ("M0 46 L40 -2 H14 V-44 H-14 V-2 H-40", ""),
    "cursor": ("M-28 -42 L34 0 -28 42", ""),
    "tick": ("M-48 6 L-33 -9 -15 11 33 -42 48 -28 -15 42", ""),
    "out": ("M-40 -26 L-26 -40 40 26 26 40 M40 -26 L26 -40 -40 26 -26 40", ""),
    "bot": (
        "R-36 -22 36 43 10 R-6 -40 6 -20 0 O0 -41 11 9 R-49 -2 49 22 3",
        "O-16 1 9 9 O16 1 9 9 R-18 22 18 30 1",
    ),
    "muted": ("M-62 -15 H-42 L-14 -42 V42 L-42 15 H-62", ""),
}
_NARROW = {"cursor": 5, "left": 5, "up": 3, "down": 3, "out": 2, "muted": -4}  # pixels less


def painted(name: str, size: tuple[int, int], across: int, colour: Colour, art: ArtSet) -> Image:
    """A symbol `across` pixels tall, level with the capitals."""
    whole = art.canvas(*size)
    canvas = whole.at(0, -whole.pixel * (size[1] in (15, 18)), across / size[1])
    if name == "crystal":
        figures.crystal_skull(canvas)
        return canvas.image()
    shape, holes = _OUTLINES[name]
    canvas.paint(canvas.shape(shape) * (1 - canvas.shape(holes)), colour)
    if name == "muted":
        canvas.paint(canvas.line("M10 -22 L54 22 M54 -22 L10 22", 13), BLOOD)
    return canvas.image()


def in_text(name: str, art: ArtSet, ink: Colour, label: bool = False) -> Image:
    colour = COLOURS.get(name, ink)
    if art.large:
        width, height, across = (13, 15, 11) if label else (16, 18, 14)
        return painted(name, (width - _NARROW.get(name, 0), height), across, colour, art)
    picture = pixelart.pictures("symbols")[name]
    margin = int(not art.mono)
    width = min(picture.shape[1] + 1 + margin, 10 + 2 * margin)
    return art.inked(pixelart.framed(picture, width, 8 + 2 * margin, margin, margin), colour)


def in_big(name: str, art: ArtSet) -> Image:
    if art.mono:
        return in_text(name, art, WHITE)
    size, across = ((24, 28), 20) if art.large else ((13, 14), 11)
    return painted(name, size, across, COLOURS.get(name, GOLD), art)


def battery(bars: int, art: ArtSet) -> Image:
    """A cell with up to four bars, which turns red as it runs out."""
    bar, gap, tall, height, top = art.pick((3, 1, 11, 18, 2), (1, 1, 7, 10, 1), (1, 0, 7, 8, 0))
    width = max(4 * (bar + gap) + 3, 8)
    rgb = np.full((height, width + 1 + art.large, 3), art.ground, np.uint8)
    cell = rgb[top : top + tall]
    case = WHITE if art.mono else palette.mix(DIM, IVORY, 0.5) if bars else BLOOD
    cell[:, :width] = cell[tall // 3 : -(tall // 3), width:] = case
    cell[1:-1, 1 : width - 1] = art.ground
    for left in range(2, 2 + bars * (bar + gap), bar + gap):
        cell[2:-2, left : left + bar] = WHITE if art.mono else IVORY if bars > 1 else BLOOD
    return fromarray(rgb)
