"""The tavern's woodwork: the rails and posts round every screen, a candle and a tankard."""

import numpy as np
from PIL.Image import Image

from tintavern.art.canvas import FINE, Canvas, shade
from tintavern.art.palette import BLACK, BONE, BRASS, PEWTER, Material
from tintavern.art.sets import ArtSet, Sprites

WALNUT: Material = ((24, 12, 6), (62, 34, 16), (104, 60, 28), (146, 90, 44), (206, 146, 80))
FLAME = (255, 150, 40)
_POST = 28


def frame(art: ArtSet) -> Sprites:
    if art.mono:
        return {}
    rail = {"rail": [_rail(art)]}
    if not art.large:
        return rail
    return rail | {
        "post": [_post(side, 64).image() for side in (0, 1)],
        "ornament": [_lit_post(), _tankard_post()],
    }


def _rail(art: ArtSet) -> Image:
    """A length of moulding, lit from above."""
    canvas = art.canvas(128, art.pick(6, 2, 0))
    profile = np.linspace(0, 1, len(canvas.rgb))
    light = np.interp(profile, (0, 0.25, 0.6, 1), (0.55, 1, 0.6, 0.15) if art.large else [0.7] * 4)
    canvas.rgb[:] = shade(WALNUT, light)[:, None]
    return canvas.image()


def _post(side: int, height: int) -> Canvas:
    """Upright grain, the same all the way down, so that lengths of it join anywhere."""
    canvas = Canvas(_POST, height)
    across = np.linspace(0, 1, _POST * FINE)
    grain = 0.045 * np.sin(across * 47 + 3 * side) + 0.04 * np.sin(
        across * 83 + 4 * np.sin(across * 9)
    )
    bevel = np.interp(across, (0, 0.1, 0.2, 0.85, 1), (0.3, 0.66, 0.5, 0.4, 0.08))
    canvas.rgb[:] = shade(WALNUT, bevel + grain)
    return canvas


def _lit_post() -> Image:
    canvas = _post(0, 96)
    y, x = np.mgrid[-48 : 48 : 96j * FINE, -14 : 14 : 1j * _POST * FINE]
    warmth = np.clip(1 - np.hypot(x, y + 12) / 35, 0, 1) ** 1.6
    canvas.rgb += warmth[..., None] * np.array(FLAME) * 0.62
    candle(canvas.at(0, 2, 0.72))
    return canvas.image()


def _tankard_post() -> Image:
    canvas = _post(1, 96)
    tankard(canvas.at(-2, 8, 0.36))
    return canvas.image()


def candle(canvas: Canvas, lit: bool = True) -> None:
    canvas.carve(canvas.shape("R-7 -6 7 28 2 R-9 -7 -3 8 3"), BONE[1:], 3)
    canvas.carve(canvas.shape("M0 25 H15 Q13 33 0 33", mirror=True), BRASS, 2)
    if lit:
        canvas.paint(
            canvas.shape("M1 -39 C12 -20 8 -10 0 -9 C-10 -11 -7 -24 1 -39"), (255, 186, 50)
        )
        canvas.paint(
            canvas.shape("M0 -28 C6 -16 4 -11 0 -11 C-5 -12 -4 -18 0 -28"), (255, 252, 224)
        )
    else:
        canvas.paint(canvas.line("M0 -6 L1 -11", 2), BLACK)
        canvas.paint(
            canvas.line("M1 -14 C-9 -20 10 -26 2 -32 C-3 -36 2 -40 5 -44", 2.2), PEWTER[2], 0.6
        )


def tankard(canvas: Canvas) -> None:
    canvas.carve(canvas.line("M18 -14 C44 -18 44 24 20 22", 8), PEWTER, 3)
    canvas.carve(canvas.shape("M0 -28 H21 L25 36 H0", mirror=True), PEWTER, 12)
    canvas.carve(canvas.shape("R-24 -16 24 -10 1 R-27 28 27 38 2"), BRASS, 2)
    froth = "O-14 -30 11 9 O2 -35 13 11 O16 -30 9 8 R-21 -30 -12 -6 4"
    canvas.carve(canvas.shape(froth), BONE[2:], 5, shadow=0.4)
