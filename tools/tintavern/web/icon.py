"""The home screen's icon, drawn with the game's own art."""

import functools
import io

from PIL import Image

from tintavern.art import figures
from tintavern.art.canvas import Canvas

SIZES = (192, 512)

_DRAWN_SIZE = 256  # larger takes seconds
_ENAMEL, _CANDLELIGHT = (12, 42, 35), (60, 130, 100)


@functools.cache
def files() -> dict[str, bytes]:
    canvas = Canvas(_DRAWN_SIZE, _DRAWN_SIZE)
    canvas.rgb[:] = _ENAMEL
    canvas.glow(canvas.shape("O0 0 36 36"), _CANDLELIGHT, 20)
    figures.coin(canvas.at(0, 0, 0.78), skull_side=True)  # within the circle that a phone may cut
    return {f"icon-{size}.png": _png(canvas.image(), size) for size in SIZES}


def _png(picture: Image.Image, size: int) -> bytes:
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
