"""Paints smooth shapes, in millimetres.

A shape is its signed distance: how far each pixel is outside its edge. Smooth edges, soft
shadows and rounded rims all come from that one number.
"""

from dataclasses import dataclass
from importlib import resources

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont

from tintavern.simulator.layouts import Colour, Point

Field = NDArray[np.float32]

_LIGHT = (-0.45, -0.89)  # the way to the lamp: up, and a little to the left


@dataclass(frozen=True)
class Shape:
    """A rectangle with round corners."""

    at: Point
    size: Point
    radius: float

    def grown(self, by: float) -> "Shape":
        size = self.size[0] + 2 * by, self.size[1] + 2 * by
        return Shape(self.at, size, max(0, self.radius + by))

    def moved(self, across: float, down: float) -> "Shape":
        return Shape((self.at[0] + across, self.at[1] + down), self.size, self.radius)

    def distance(self, x: Field, y: Field) -> Field:
        across = np.abs(x - self.at[0]) - (self.size[0] / 2 - self.radius)
        down = np.abs(y - self.at[1]) - (self.size[1] / 2 - self.radius)
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        distance: Field = outside + np.minimum(np.maximum(across, down), 0) - self.radius
        return distance


def disc(at: Point, diameter: float) -> Shape:
    return Shape(at, (diameter, diameter), diameter / 2)


class Canvas:
    """`scale` is pixels to the millimetre, and `origin` is where (0, 0) lies, from the top left."""

    def __init__(self, size: Point, origin: Point, scale: float) -> None:
        self.scale, self._origin = scale, origin
        self.rgb = np.zeros((round(size[1] * scale), round(size[0] * scale), 3), np.float32)

    def pixel(self, at: Point) -> tuple[int, int]:
        x, y = at[0] + self._origin[0], at[1] + self._origin[1]
        return round(x * self.scale), round(y * self.scale)

    def box(self, shape: Shape) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in pixels, within the canvas."""
        (x, y), (width, height) = shape.at, shape.size
        left, top = self.pixel((x - width / 2, y - height / 2))
        right, bottom = self.pixel((x + width / 2, y + height / 2))
        rows, columns, _ = self.rgb.shape
        return max(left, 0), max(top, 0), min(max(right, 0), columns), min(max(bottom, 0), rows)

    def around(self, shape: Shape, margin: float = 0) -> tuple[Field, Field, Field]:
        """The pixels near a shape, and the x and y of each."""
        left, top, right, bottom = self.box(shape.grown(margin + 2 / self.scale))
        x = (np.arange(left, right) + 0.5) / self.scale - self._origin[0]
        y = (np.arange(top, bottom) + 0.5) / self.scale - self._origin[1]
        return self.rgb[top:bottom, left:right], _single(x[None]), _single(y[:, None])

    def _cover(self, distance: Field) -> Field:
        return np.clip(0.5 - distance * self.scale, 0, 1)

    def fill(self, shape: Shape, top: Colour, bottom: Colour | None = None) -> None:
        area, x, y = self.around(shape)
        down = np.clip((y - shape.at[1]) / shape.size[1] + 0.5, 0, 1)[..., None]
        colour = _single(top) + down * np.subtract(bottom or top, top, dtype=np.float32)
        area += (colour - area) * self._cover(shape.distance(x, y))[..., None]

    def shadow(self, shape: Shape, blur: float, strength: float) -> None:
        area, x, y = self.around(shape, blur)
        near = np.clip(0.5 - shape.distance(x, y) / (2 * blur), 0, 1)
        area *= (1 - strength * near * near * (3 - 2 * near))[..., None]

    def recess(self, shape: Shape, depth: float, strength: float) -> None:
        """Shade the inside of a shape as if it lay below its surroundings."""
        area, x, y = self.around(shape)
        near = np.clip(1 + shape.moved(depth / 6, depth / 3).distance(x, y) / depth, 0, 1)
        area *= (1 - strength * near * near * self._cover(shape.distance(x, y)))[..., None]

    def rim(self, shape: Shape, width: float, shine: float, rolled: bool = False) -> None:
        """Light a shape's edge as a bevel, or as a wire-like roll."""
        area, x, y = self.around(shape)
        distance = shape.distance(x, y)
        step = 0.05
        facing = (shape.distance(x + _LIGHT[0] * step, y + _LIGHT[1] * step) - distance) / step
        inward = np.clip(-distance / width, 0, 1)
        slope = np.cos(inward * np.pi) if rolled else 1 - inward
        light = slope * facing
        if rolled:
            light = 0.55 * light - 0.75 * slope**4 + 0.6 * np.exp(-(((light - 0.3) / 0.3) ** 2))
        band = self._cover(distance) * self._cover(-distance - width)
        area += (shine * light * band)[..., None]

    def brush(self, shape: Shape, strength: float, grain: Point, seed: int = 0) -> None:
        """Streak a shape with marks that are about `grain` long and thick."""
        area, x, y = self.around(shape)
        cells = [int(side / mark) + 2 for side, mark in zip(shape.size, grain, strict=True)]
        noise = np.random.default_rng(seed).standard_normal(cells[::-1], np.float32)
        streaks = Image.fromarray(noise).resize(area.shape[1::-1], Image.Resampling.BICUBIC)
        area *= (1 + strength * np.asarray(streaks) * self._cover(shape.distance(x, y)))[..., None]

    def sheen(self, shape: Shape, strength: float) -> None:
        """Broad slanting reflections, as on sheet metal."""
        area, x, y = self.around(shape)
        bands = np.sin((x + 0.35 * y) / 11 + 2.6) + 0.4 * np.sin((x + 0.35 * y) / 4.3)
        area *= (1 + strength * bands * self._cover(shape.distance(x, y)))[..., None]

    def text(self, at: Point, words: str, height: float, colour: Colour, bold: float = 0) -> None:
        area, mask, middle = self._stencil(at, (len(words) * height, 2 * height))
        font = font_for(words, max(1, height * self.scale))
        stroke = bold * self.scale
        ImageDraw.Draw(mask).text(middle, words, 255, font, "mm", stroke_width=stroke)
        _through(area, mask, colour)

    def arrow(self, at: Point, way: Point, size: float, colour: Colour) -> None:
        area, x, y = self.around(disc(at, 2 * size))
        along = (x - at[0]) * way[0] + (y - at[1]) * way[1]
        aside = np.abs((x - at[0]) * way[1] - (y - at[1]) * way[0])
        distance = np.maximum(-along - size * 0.35, (along + aside * 1.5 - size * 0.5) / 1.8)
        area += (_single(colour) - area) * self._cover(distance)[..., None]

    def _stencil(self, at: Point, size: Point) -> tuple[Field, Image.Image, Point]:
        left, top, right, bottom = self.box(Shape(at, size, 0))
        x, y = self.pixel(at)
        mask = Image.new("L", (right - left, bottom - top))
        return self.rgb[top:bottom, left:right], mask, (x - left, y - top)

    def image(self) -> Image.Image:
        return Image.fromarray(np.clip(self.rgb + 0.5, 0, 255).astype(np.uint8))


def font_for(words: str, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font has only ASCII. The one that comes with pygame has other alphabets."""
    if words.isascii():
        return ImageFont.load_default(size)
    return ImageFont.truetype(str(resources.files("pygame") / "freesansbold.ttf"), size)


def _single(values: ArrayLike) -> Field:
    return np.asarray(values, np.float32)


def _through(area: Field, mask: Image.Image, colour: ArrayLike) -> None:
    area += (_single(colour) - area) * (np.asarray(mask)[..., None] / 255)
