"""The page's own pictures: the home screen's icon, and the table that the tin lies on."""

import functools
import io

import numpy as np
from PIL import Image

from tintavern.art import figures
from tintavern.art.canvas import Canvas

_ICON_SIZES = (192, 512)
_DRAWN_SIZE = 256  # larger takes seconds
_ENAMEL, _CANDLELIGHT = (12, 42, 35), (60, 130, 100)

_OAKS = ((70, 40, 22), (60, 33, 17), (74, 44, 23))  # a colour for each plank
_PLANK_LENGTH, _PLANK_WIDTH = 1400, 220
_GRAINS = ((4, 12, 0.07), (6, 45, 0.09), (16, 150, 0.07))  # streaks along, across, and how dark
_JOINT = (0.6, 0.2, 0.2, 0.5, 1.35)  # the light on the first rows of a plank


@functools.cache
def files() -> dict[str, bytes]:
    icon = _icon()
    icons = {size: icon.resize((size, size), Image.Resampling.LANCZOS) for size in _ICON_SIZES}
    named = {f"icon-{size}.png": _saved(picture, "PNG") for size, picture in icons.items()}
    return named | {"oak.jpg": _saved(_oak(), "JPEG")}


def _icon() -> Image.Image:
    canvas = Canvas(_DRAWN_SIZE, _DRAWN_SIZE)
    canvas.rgb[:] = _ENAMEL
    canvas.glow(canvas.shape("O0 0 36 36"), _CANDLELIGHT, 20)
    figures.coin(canvas.at(0, 0, 0.78), skull_side=True)  # within the circle that a phone may cut
    return canvas.image()


def _oak() -> Image.Image:
    """Planks that repeat without a seam. A browser could draw the grain itself, but slowly."""
    chance, planks = np.random.default_rng(0), []
    for colour in _OAKS:
        light = np.ones((_PLANK_WIDTH, _PLANK_LENGTH))
        for along, across, depth in _GRAINS:
            thrice = Image.fromarray(np.tile(chance.standard_normal((across, along), "f"), 3))
            middle = (along, 0, 2 * along, across)
            grain = thrice.resize((_PLANK_LENGTH, _PLANK_WIDTH), Image.Resampling.BICUBIC, middle)
            light += depth * np.asarray(grain)
        light[: len(_JOINT)] *= np.array(_JOINT)[:, None]
        planks.append(light[..., None] * colour)
    return Image.fromarray(np.vstack(planks).clip(0, 255).astype(np.uint8))


def _saved(picture: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, quality=85)
    return file.getvalue()
