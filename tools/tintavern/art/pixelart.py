"""Pictures placed pixel by pixel, for sizes at which a painting would smear.

They live in drawings/. A picture is `= name` and then its rows, `#` for ink and `.` for none;
after `= name |` each row is a left half, to be mirrored. A font has a glyph on each line: the
character, the row it starts on, and its rows.
"""

import functools
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tintavern.art.palette import BLACK, WHITE, Colour
from tintavern.art.paths import Array

Bits = NDArray[np.bool_]


def source(name: str) -> list[str]:
    """The lines of a file in drawings/, less blank ones and `//` comments."""
    text = (Path(__file__).parent / "drawings" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("//")]


@functools.cache
def pictures(file: str) -> dict[str, Bits]:
    found = {}
    for block in " ".join(source(file)).split("= ")[1:]:
        name, *rows = block.split()
        found[name] = bits([row + row[::-1] for row in rows[1:]] if rows[0] == "|" else rows)
    return found


@functools.cache
def font(file: str) -> dict[str, Bits]:
    glyphs = (line.split() for line in source(file))
    return {char: np.pad(bits(rows), ((int(top), 0), (0, 0))) for char, top, *rows in glyphs}


def bits(rows: list[str]) -> Bits:
    return np.array([[dot == "#" for dot in row] for row in rows])


def framed(
    picture: Bits, width: int, height: int, x: int | None = None, y: int | None = None
) -> Bits:
    """A picture in a frame that crops it if need be, centred unless told where."""
    rows, columns = picture.shape
    left = (width - columns) // 2 if x is None else x
    top = (height - rows) // 2 if y is None else y
    margin = max(width + abs(left), height + abs(top))
    return np.pad(picture, margin)[margin - top :, margin - left :][:height, :width]


def grown(picture: Bits) -> Bits:
    """One pixel fatter on each side."""
    wide = np.pad(picture, 1)
    return picture | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]


def outline(picture: Bits) -> Bits:
    """The ink that touches paper, or the edge of the picture."""
    return picture & grown(~np.pad(picture, 1))[1:-1, 1:-1]


def slab(width: int, height: int, corner: int) -> Bits:
    """A rectangle with `corner` pixels cut off each corner."""
    y, x = np.ogrid[:height, :width]
    return np.asarray(np.minimum(x, width - 1 - x) + np.minimum(y, height - 1 - y) >= corner)


def disc(width: int, height: int) -> Bits:
    y, x = np.indices((height, width)) + 0.5
    return np.asarray((2 * x / width - 1) ** 2 + (2 * y / height - 1) ** 2 <= 1)


def inked(
    picture: Bits | Array, colour: Colour | Array = WHITE, ground: Colour = BLACK
) -> Image.Image:
    """A picture in one colour, or in an array of them."""
    rgb = ground + picture[..., None] * (np.asarray(colour) - ground)
    return Image.fromarray((rgb + 0.5).astype(np.uint8))


def turned(images: list[Image.Image]) -> list[Image.Image]:
    """The same pictures for someone across the table."""
    return [image.transpose(Image.Transpose.ROTATE_180) for image in images]
