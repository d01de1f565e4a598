"""Painting shapes in relief, lit by one candle above and to the left."""

import copy
import math

import numpy as np
from PIL import Image, ImageDraw

from tintavern.art.palette import BLACK, Colour, Material
from tintavern.art.paths import Array, trace

#: Samples along each side of a pixel.
FINE = 4


class Canvas:
    """A picture of one colour, with the origin at its centre and 100 units from top to bottom.

    Shapes are *masks*, arrays of 0 to 1, so `a * b` is where two overlap.
    """

    def __init__(self, width: int, height: int, ground: Colour = BLACK) -> None:
        self.rgb: Array = np.full((height * FINE, width * FINE, 3), ground, np.float32)
        self._origin = complex(width, height) * FINE / 2
        self._unit = complex(height * FINE / 100)

    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> "Canvas":
        """The same picture, with the origin moved, the units scaled and the axes turned."""
        view = copy.copy(self)
        view._origin += complex(x, y) * self._unit
        view._unit *= scale * 1j ** (degrees / 90)
        return view

    @property
    def pixel(self) -> float:
        """The size of a finished pixel, in units."""
        return FINE / abs(self._unit)

    def shape(self, path: str, mirror: bool = False) -> Array:
        """The inside of a path, and with `mirror` of its reflection from left to right."""
        sheet = Image.new("L", self.rgb.shape[1::-1])
        for points in self._lines(path, mirror):
            ImageDraw.Draw(sheet).polygon(points, fill=1)
        return np.asarray(sheet, np.float32)

    def line(self, path: str, width: float, mirror: bool = False) -> Array:
        """A path drawn with a round pen, never so fine that it fades away."""
        sheet = Image.new("L", self.rgb.shape[1::-1])
        pen = ImageDraw.Draw(sheet)
        samples = max(3, round(width * abs(self._unit)))
        for points in self._lines(path, mirror):
            pen.line(points, fill=1, width=samples)
            for point in points:
                pen.circle(point, (samples - 1) / 2, fill=1)
        return np.asarray(sheet, np.float32)

    def stamp(self, ink: Array) -> Array:
        """A mask from a finished glyph, centred on whole pixels so that it stays crisp."""
        spare = np.array(self.rgb.shape[:2]) // FINE - ink.shape
        whole = np.pad(ink, [(n // 2, n - n // 2) for n in spare])
        return np.asarray(np.kron(whole, np.ones((FINE, FINE))))

    def paint(self, mask: Array, colour: Colour | Array, opacity: float = 1) -> None:
        self.rgb += (np.asarray(colour, np.float32) - self.rgb) * (mask * opacity)[..., None]

    def glow(self, mask: Array, colour: Colour, reach: float, strength: float = 1) -> None:
        self.paint(np.minimum(1, blur(mask, reach * abs(self._unit)) * strength), colour)

    def carve(self, mask: Array, stuff: Material, depth: float = 6, shadow: float = 0.7) -> None:
        """A shape that swells from its edges over `depth` units and shades what lies behind."""
        if not mask.any():
            return
        reach = max(1.5, depth * abs(self._unit))
        down, across = np.gradient(blur(mask, reach))
        rows = np.flatnonzero(mask.any(axis=1))
        fall = (np.arange(len(mask))[:, None] - rows[0]) / len(rows)
        rim = 1 - blur(mask, reach / 2)
        light = 0.76 - 0.2 * fall + (0.3 * across + 0.42 * down) * reach - 0.22 * rim
        if shadow:
            self.paint(np.minimum(1, 2 * blur(mask, FINE * 0.9)), BLACK, shadow)
        self.paint(mask, shade(stuff, light))

    def show(self, image: Image.Image, mask: Array) -> None:
        """Show a picture of the same size through a mask."""
        self.paint(mask, np.asarray(image.resize(self.rgb.shape[1::-1]), np.float32))

    def image(self) -> Image.Image:
        return finish(self.rgb, FINE)

    def _lines(self, path: str, mirror: bool) -> list[list[tuple[float, float]]]:
        lines = []
        for line in trace(path):
            for side in (1, -1) if mirror else (1,):
                points = self._origin + (side * line[:, 0] + 1j * line[:, 1]) * self._unit
                lines.append([(math.floor(p.real), math.floor(p.imag)) for p in points])
        return lines


def shade(stuff: Material, light: Array) -> Array:
    """A material's colour under light from 0 to 1."""
    stops = np.linspace(0, 1, len(stuff))
    return np.stack([np.interp(light, stops, channel) for channel in np.transpose(stuff)], axis=-1)


def blur(mask: Array, reach: float) -> Array:
    """Two box blurs each way, which spread a point over about `reach` samples on every side."""
    half = max(1, round(reach / 2))
    size = 2 * half + 1
    for _ in range(4):
        sums = np.pad(mask, ((half + 1, half), (0, 0))).cumsum(axis=0)
        mask = ((sums[size:] - sums[:-size]) / size).T
    return mask


def finish(rgb: Array, fine: int) -> Image.Image:
    """Average the samples of each pixel."""
    return Image.fromarray(np.clip(rgb + 0.5, 0, 255).astype(np.uint8)).reduce(fine)
