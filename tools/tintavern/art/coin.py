"""Skulduggery's coin: an hourglass on one side, and a winged skull on the other."""

import math

import numpy as np
from PIL import Image

from tintavern.art import figures, pixelart
from tintavern.art.canvas import FINE
from tintavern.art.palette import BLACK, BRASS, GOLD, mix
from tintavern.art.pixelart import framed, inked
from tintavern.art.sets import ArtSet

_ANGLES = (28, 50, 71, 90, 109, 130, 152)


def side(size: int, skull: bool, art: ArtSet) -> Image.Image:
    if not art.mono:
        canvas = art.canvas(size, size)
        figures.coin(canvas, skull)
        return canvas.image()
    picture = framed(
        pixelart.pictures("skulduggery")["winged" if skull else "hourglass"], size, size
    )
    rim = pixelart.disc(size, size) & ~framed(pixelart.disc(size - 4, size - 4), size, size)
    return inked(picture | rim if size > 16 else picture)


def half_turn(size: int, art: ArtSet) -> list[Image.Image]:
    """From the hourglass to the skull. Played to and fro, it spins."""
    sides = [side(size, skull, art) for skull in (False, True)]
    spin = _spun_pixels if art.mono else _spun
    return [sides[0], *(spin(sides[a > 90], math.radians(a), art) for a in _ANGLES), sides[1]]


def socket(size: int, art: ArtSet) -> Image.Image:
    """Where the coin lies while it is out."""
    if art.mono:
        dots = np.indices((size, size)).sum(axis=0) % 2 == 0
        return inked(pixelart.outline(pixelart.disc(size, size)) & dots)
    canvas = art.canvas(size, size)
    canvas.paint(canvas.shape("O0 0 46 46"), mix(art.ground, GOLD, 0.25))
    canvas.paint(canvas.shape("O-1 -1.5 42 42"), mix(art.ground, BLACK, 0.5))
    return canvas.image()


def _spun(face: Image.Image, angle: float, art: ArtSet) -> Image.Image:
    """A coin turned about its upright axis, showing its milled edge."""
    canvas = art.canvas(*face.size)
    squeeze, lean = abs(math.cos(angle)), math.copysign(5 * math.sin(angle), math.cos(angle))
    discs = "".join(f"O{x:.2f} 0 {49 * squeeze:.2f} 49" for x in (-lean, lean))
    edge = canvas.shape(f"{discs} R{-abs(lean):.2f} -49 {abs(lean):.2f} 49 0")
    canvas.carve(edge, BRASS, 4, shadow=0)
    milling = "".join(f"M-50 {y} H50" for y in range(-44, 45, 11))
    canvas.paint(edge * canvas.line(milling, 2), BRASS[0], 0.45)
    if squeeze > 0.1:
        full = face.width * FINE
        width = round(full * squeeze)
        narrow = Image.new("RGB", (full, full))
        narrow.paste(face.resize((width, full)), (round((full - width) / 2 - lean * full / 100), 0))
        canvas.show(narrow, canvas.shape(f"O{-lean:.2f} 0 {47 * squeeze:.2f} 47"))
    return canvas.image()


def _spun_pixels(face: Image.Image, angle: float, art: ArtSet) -> Image.Image:
    size = face.width
    width = max(2, 2 * int(size / 2 * abs(math.cos(angle))))
    narrow = np.asarray(face.resize((width, size), Image.Resampling.NEAREST)).any(axis=2)
    disc = pixelart.disc(width, size)
    rim = framed(pixelart.outline(disc), size, size)
    edge = np.roll(rim, 1 if angle < 1.6 else -1, axis=1)
    return inked(framed(narrow & disc, size, size) | rim | edge)
