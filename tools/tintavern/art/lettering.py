"""The typeface. One skeleton is drawn with a fine pen for text and a broad one for display."""

import functools
from dataclasses import dataclass

import numpy as np

from tintavern.art import pixelart
from tintavern.art.canvas import FINE
from tintavern.art.paths import Array, trace
from tintavern.art.sets import ArtSet


@dataclass(frozen=True)
class Pen:
    """How to draw the skeleton at one size. All lengths are in pixels."""

    height: int
    nib: tuple[float, float]  # Its width and height.
    rows: tuple[float, ...]  # Where the skeleton's y of 0, 4, 12 and 16 fall.
    stretch: float  # Pixels for each of the skeleton's units across.
    gap: int  # Between one letter's stem and the next one's.
    space: int
    serif: float = 0  # How far a serif reaches from its stem.


TEXT = Pen(18, (2, 1.7), (1.85, 5.75, 13.2, 17.1), 1, gap=2, space=4)
LABEL = Pen(15, (1.45, 1.35), (1.7, 4.7, 11.3, 14.2), 0.76, gap=1, space=3)
BIG = Pen(28, (4, 3), (2.5, 9.8, 24.5, 31), 1.5, gap=4, space=7, serif=1.7)
BIG_SMALL = Pen(14, (2, 1.6), (1.8, 5.2, 12.2, 15), 0.9, gap=3, space=4, serif=0.9)


def text(char: str, art: ArtSet) -> Array:
    """How much ink covers each pixel of a glyph of ordinary text."""
    if art.large:
        return write(char, TEXT)
    if art.mono:
        return _pixel_glyph(pixelart.font("text-mono"), char, 8, top=0, space=3)
    glyphs = pixelart.font("text-mono") | pixelart.font("text-small")
    return _pixel_glyph(glyphs, char, 10, top=1, space=4)


def label(char: str, art: ArtSet) -> Array:
    """The same for the corners' labels, which only the large screen can make smaller."""
    return write(char, LABEL) if art.large else text(char, art)


def big(char: str, art: ArtSet) -> Array:
    """The same for the display face."""
    if art.mono:
        return _pixel_glyph(pixelart.font("big-mono"), char, 8, top=0, space=4)
    pen = BIG if art.large else BIG_SMALL
    return write(char, pen, art.pick(16, 9, 0) if char.isdigit() else 0)


def write(char: str, pen: Pen, advance: int = 0) -> Array:
    """A glyph, fitted to `advance` if that is given, with its outer stems on whole pixels."""
    if char == " ":
        return np.zeros((pen.height, pen.space))
    units, path = _skeletons()[char]
    gap = 2 if advance else pen.gap
    grid = 2 if char in "ITY" else 1  # Their stem is in the middle.
    span = advance - gap - pen.nib[0] if advance else grid * round(units * pen.stretch / grid)
    width = round(span + pen.nib[0] + gap)
    left = gap // 2 + pen.nib[0] / 2
    y, x = (np.mgrid[: pen.height * FINE, : width * FINE] + 0.5) / FINE
    ink = np.zeros(x.shape, bool)
    for line in trace(path):
        across = left + line[:, 0] * span / (units or 1)
        down = np.interp(line[:, 1], (-1, 0, 4, 12, 16), (pen.rows[0] - 1, *pen.rows))
        ink |= _stroke(x, y, across, down, pen)
        if pen.serif and char.isalpha():
            ink |= _serifs(x, y, np.stack([across, down], axis=1), pen)
    return np.asarray(ink.reshape(pen.height, FINE, width, FINE).mean(axis=(1, 3)))


def _stroke(x: Array, y: Array, across: Array, down: Array, pen: Pen) -> pixelart.Bits:
    """Measured in nibs, the pen is round: ink is whatever lies within half a nib of the line."""
    samples = x / pen.nib[0] + 1j * y / pen.nib[1]
    points = across / pen.nib[0] + 1j * down / pen.nib[1]
    ink = np.zeros(x.shape, bool)
    for start, step in zip(points[:-1], np.diff(points), strict=True):
        if step:
            offset = samples - start
            ink |= abs(offset - np.clip((offset / step).real, 0, 1) * step) <= 0.5
    return ink


def _serifs(x: Array, y: Array, points: Array, pen: Pen) -> pixelart.Bits:
    """A wedge wherever a stem ends at the head or foot of a capital, and a beak on each arm."""
    half_width, half_height = pen.nib[0] / 2, pen.nib[1] / 2
    ink = np.zeros(x.shape, bool)
    if np.allclose(points[0], points[-1]):
        return ink
    for (end_x, end_y), (next_x, next_y) in (points[:2], points[:-3:-1]):
        inward = 1 if end_y < pen.height / 2 else -1
        edge = pen.rows[0] if inward > 0 else pen.rows[2]
        depth = (y - edge) * inward + half_height
        if abs(end_y - edge) < 0.01 and abs(next_y - end_y) > abs(next_x - end_x):
            flare = pen.serif * np.clip(1.5 - depth / (1.6 * half_height), 0, 1)
            ink |= (depth > 0) & (flare > 0) & (abs(x - end_x) < half_width + flare)
        elif abs(end_y - edge) < pen.height / 10 and abs(next_x - end_x) > 0:
            back = (x - end_x) * np.sign(next_x - end_x) + half_width
            ink |= (depth > 0) & (back > 0) & (back / 2.1 / half_width + depth / pen.height * 3 < 1)
    return ink


@functools.cache
def _skeletons() -> dict[str, tuple[float, str]]:
    glyphs = (line.split(maxsplit=2) for line in pixelart.source("strokes"))
    return {char: (float(width), path) for char, width, path in glyphs}


def _pixel_glyph(
    glyphs: dict[str, pixelart.Bits], char: str, height: int, top: int, space: int
) -> Array:
    if char == " ":
        return np.zeros((height, space))
    glyph = glyphs[char]
    return pixelart.framed(glyph, glyph.shape[1] + 1, height, 0, top).astype(float)
