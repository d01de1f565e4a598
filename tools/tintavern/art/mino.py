"""Mino Dice's pack. Each kind of die has a picture or an outline of its own, not just a colour."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL.Image import Image, fromarray

from tintavern.art import beasts, common, die, lettering, pixelart
from tintavern.art.canvas import Canvas
from tintavern.art.palette import (
    BRASS,
    GOLD,
    OAK,
    PEWTER,
    RUBY,
    SOOT,
    WHITE,
    Colour,
    Material,
    material,
)
from tintavern.art.paths import Array
from tintavern.art.pixelart import Bits, framed, inked
from tintavern.art.sets import ArtSet, Sprites

FLAG = "flag"
_SQUARE = "R-48 -48 48 48 15"
_DISC = "O0 0 49 49"
_HEXAGON = "M0 -51 L45 -26 V26 L0 51 -45 26 V-26"
_NIGHT: Material = ((6, 6, 12), (16, 16, 30), (34, 34, 56), (52, 52, 80), (120, 120, 150))

# For the numeral on a die of each size.
_PENS = {
    28: lettering.Pen(18, (3, 2.6), (1.3, 6.4, 16.7, 18), 1.3, gap=2, space=0),
    24: lettering.Pen(14, (3, 2.4), (1.2, 5, 12.8, 14), 1.1, gap=2, space=0),
    18: lettering.Pen(12, (2, 1.8), (0.9, 4.3, 11.1, 12), 0.95, gap=2, space=0),
}


@dataclass(frozen=True)
class Kind:
    name: str
    faces: tuple[str, ...]
    body: Material
    outline: str = _SQUARE
    rim: Material | None = None
    ink: Colour = WHITE
    beast: Callable[[Canvas], None] | None = None


def _character(beast: Callable[[Canvas], None], ground: Colour) -> Kind:
    name = beast.__name__
    return Kind(name, (name, FLAG), material(ground)[:4], rim=BRASS, beast=beast)


KINDS = (
    _character(beasts.minotaur, (44, 8, 10)),
    _character(beasts.griffin, (6, 58, 30)),
    _character(beasts.mermaid, (8, 28, 84)),
    Kind("red", ("5", "6", "7"), RUBY),
    Kind("yellow", ("3", "4", "5"), material((255, 224, 48)), _DISC, ink=SOOT),
    Kind("purple", ("1", "2", "3"), material((146, 80, 240)), _HEXAGON),
    Kind("grey", (FLAG, "1", "7"), material((66, 68, 74))[:4], rim=PEWTER),
)
_HIDDEN = Kind("hidden", (), OAK, ink=GOLD)


def sprites(art: ArtSet) -> Sprites:
    return common.surface(art) | _sprites(art)


def _sprites(art: ArtSet) -> Sprites:
    unrolled = art.pick((24, 24), (14, 14), (12, 16))
    rolled = art.pick((28, 28), (18, 18), (16, 16))
    draw = _pixel_die if art.mono else _painted_die
    steps = art.pick(4, 6, 6)
    # An unrolled number die shows its colour's initial.
    kinds = [draw(k, k.name if k.beast else k.name[0].upper(), unrolled) for k in KINDS]
    faces = [draw(kind, face, rolled) for kind in KINDS for face in kind.faces]
    pack = {
        "kind": kinds,
        "back": [draw(_HIDDEN, "?", unrolled)],
        "face": faces,
        "tumble": [_tumble(k, n / steps, rolled[0], art) for k in KINDS for n in range(steps)],
        # A repeated picture takes no flash. The large screen has room for a cross under the die.
        "barred": art.pick(kinds, [*map(_struck, kinds)], [*map(_crossed, KINDS)]),
        "side": [_side(k, face) for k in KINDS for face in k.faces] if art.mono else faces,
    }
    if art.mono:
        figures = np.hsplit(pixelart.pictures("mino")["tally"], 10)
        pack["tally"] = [inked(framed(figure, 4, 8, 0, 0)) for figure in figures]
    return pack


def _struck(picture: Image) -> Image:
    """An unrolled die, darkened and struck through."""
    pixels = np.array(picture) // 5 * 2
    off = abs(np.indices(pixels.shape[:2]).sum(axis=0) - picture.width + 1)
    pixels[off == 1] = 0
    pixels[off == 0] = WHITE
    return fromarray(pixels)


def _crossed(kind: Kind) -> Image:
    """On mono a stroke would be lost in the die, so only its initial is left, over a cross."""
    stroke = np.eye(6, dtype=bool)
    initial = framed(_pixel_mark(kind.name[0].upper(), 8), 12, 16, 3, 1)
    return inked(initial | framed(stroke | stroke[::-1], 12, 16, 2, 9))


def _side(kind: Kind, face: str) -> Image:
    """A face one line high, for listing all six of a die's."""
    drawings = pixelart.pictures("mino")
    if face.isdigit():
        return inked(framed(_pixel_mark(face, 8), 8, 8, y=0))
    return inked(framed(drawings[FLAG if face == FLAG else f"{kind.name}-mark"][:7], 8, 8, y=0))


def _painted_die(kind: Kind, face: str, size: tuple[int, int]) -> Image:
    canvas = Canvas(*size)
    if kind.beast and size[0] < 16:  # A rim would leave too little room for the picture.
        canvas.paint(canvas.shape(kind.outline), kind.body[2])
        kind.beast(canvas)
        return canvas.image()
    canvas.carve(canvas.shape(kind.outline), kind.rim or kind.body, 9, shadow=0)
    if kind.rim:
        inside = canvas.at(0, 0, 1 - canvas.pixel * (1 if kind.beast else 1.5) / 46)
        canvas.carve(inside.shape(kind.outline), kind.body, 9, shadow=0)
    if kind.beast and face == FLAG:
        beasts.flag(canvas.at(-7, -3, 0.7))
        kind.beast(canvas.at(14, 17, 0.52))
    elif kind.beast:
        kind.beast(canvas.at(0, 0, 0.86))
    elif face == FLAG:
        beasts.flag(canvas.at(0, 2, 0.64))
    else:
        canvas.paint(canvas.stamp(_numeral(face, size[1])), kind.ink)
    return canvas.image()


def _numeral(char: str, size: int) -> Array:
    if size < 16:
        return pixelart.font("big-mono")[char].astype(float)
    return lettering.write(char, _PENS[size])


def _pixel_die(kind: Kind, face: str, size: tuple[int, int]) -> Image:
    drawings = pixelart.pictures("mino")
    if kind.beast and face == FLAG:
        flag = framed(drawings[FLAG], *size, 1, 1)
        flag[1:-1, 1] = True  # A longer pole.
        return inked(flag | framed(drawings[f"{kind.name}-mark"], *size, 7, 8))
    if kind.beast:
        return inked(framed(drawings[face if size[0] == 16 else f"{face}-kind"], *size))
    side = size[0] - 1  # Odd, like the letters, so that they sit in the middle.
    body = _pixel_outline(kind, side, 15 if side == 15 or kind.outline == _HEXAGON else 13)
    return inked(framed(body ^ framed(_pixel_mark(face, side), *body.shape[::-1]), *size))


def _pixel_outline(kind: Kind, width: int, height: int) -> Bits:
    y, x = abs(np.indices((height, width)) - np.array([height // 2, width // 2])[:, None, None])
    if kind.outline == _DISC:
        return pixelart.disc(width, height)
    if kind.outline == _HEXAGON:
        # Hollow, because a solid one this small would pass for a disc.
        return pixelart.outline((0.6 * x + y <= height // 2 + 0.1) & (x < 7))
    square = pixelart.slab(width, height, 1)
    if kind is _HIDDEN:
        return np.asarray(pixelart.outline(square) & ((x + y) % 2 == 0))
    return pixelart.outline(square) if kind.rim else square


def _pixel_mark(face: str, side: int) -> Bits:
    if face == FLAG:
        return pixelart.pictures("mino")[FLAG]
    if side == 15:
        return pixelart.font("big-mono")[face][[0, 1, 2, 2, 3, 4, 5, 5, 6]]
    return (pixelart.font("text-mono") | pixelart.font("text-small"))[face]


def _tumble(kind: Kind, phase: float, size: int, art: ArtSet) -> Image:
    """With blank faces a quarter turn is a whole loop. The characters share theirs."""
    pose, radius = die.tumbling(phase, 90, wobble=0), die.tumbling_radius(size)
    if art.mono:
        return inked(die.line_work(pose, (0, 0, 0), size, radius, hollow=bool(kind.rim)))
    body = _NIGHT if kind.beast else kind.body
    return die.painted(pose, (0, 0, 0), size, radius, body, kind.rim)
