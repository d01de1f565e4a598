"""The title's pack: the sign, each game's emblem, the regulars, and the last screen's pictures."""

from collections.abc import Callable

import numpy as np
from PIL.Image import Image

from tintavern.art import beasts, die, figures, furniture, lettering, pixelart, regulars, sightings
from tintavern.art.canvas import FINE, Canvas
from tintavern.art.palette import BLACK, BRASS, GOLD, IVORY, PEWTER
from tintavern.art.pixelart import framed, inked
from tintavern.art.sets import ArtSet, Sprites

_SIGN_PEN = lettering.Pen(30, (4.6, 3.2), (2.6, 11, 27.4, 30), 1.62, gap=4, space=26, serif=2)
_SMALL_SIGN_PEN = lettering.Pen(16, (3, 2), (2, 6, 14, 16), 0.9, gap=3, space=13, serif=1)


def sprites(art: ArtSet) -> Sprites:
    """An emblem is named after its game. A game that has none gets the one called `emblem`."""
    if art.mono:
        drawings = pixelart.pictures("skulduggery") | pixelart.pictures("title")
        names = {"skulduggery": "skull", "mino": "minotaur", "aliens": "abduction", "emblem": "die"}
        pack = {name: [inked(framed(drawings[drawn], 24, 24))] for name, drawn in names.items()}
        ends = {name: [inked(framed(drawings[name], 32, 24))] for name in ("crown", "snuffed")}
        return pack | ends | {"sign": [_pixel_sign()], "portrait": regulars.portraits(art)}
    size, wide = art.pick(44, 26, 0), art.pick((84, 60), (42, 30), (0, 0))
    plain = die.painted(die.landing(0.6), (3, 6, 5), size, size / 3.2, ground=art.ground)
    return {
        "sign": [_sign(art)],
        "skulduggery": [_painted(_skull, (size, size), art)],
        "mino": [_painted(beasts.minotaur, (size, size), art)],
        "aliens": [_painted(_abduction, (size, size), art)],
        "emblem": [plain],
        "portrait": regulars.portraits(art),
        "crown": [_painted(figures.crown, wide, art)],
        "snuffed": [
            _painted(lambda canvas: furniture.candle(canvas.at(0, 8, 1.2), False), wide, art)
        ],
    }


def _painted(paint: Callable[[Canvas], None], size: tuple[int, int], art: ArtSet) -> Image:
    canvas = art.canvas(*size)
    paint(canvas)
    return canvas.image()


def _sign(art: ArtSet) -> Image:
    """Gilt letters on a board that hangs by two chains, with a candle between the words."""
    width, height = art.pick((230, 80), (148, 42), (0, 0))
    pen = _SIGN_PEN if art.large else _SMALL_SIGN_PEN
    canvas = art.canvas(width, height)
    y, x = np.mgrid[-1 : 1 : height * FINE * 1j, -1 : 1 : width * FINE * 1j]
    canvas.paint(np.clip(1 - np.hypot(x, y), 0, 1), furniture.FLAME, 0.55)
    end = 50 * width / height - 3
    for link in range(4):
        ring = f"O{end * 0.6:.1f} {link * 7 - 51} {3 - 1.6 * (link % 2):.1f} 5"
        canvas.carve(canvas.line(ring, 2, mirror=True), PEWTER, 1)
    board = f"M0 -34 H{end - 16} Y{end - 5} -22 Q{end + 4} 0 {end - 5} 22 X{end - 16} 34 H0"
    wood = canvas.shape(board, mirror=True)
    canvas.carve(wood, furniture.WALNUT[:3], 8)
    grain = "".join(
        f"M-260 {y} C-90 {y + y % 13 - 6} 60 {y - y % 17 + 8} 260 {y}" for y in range(-30, 34, 6)
    )
    canvas.paint(wood * canvas.line(grain, 0.8), furniture.WALNUT[0], 0.4)
    glyphs = [lettering.write(char, pen) for char in "TIN TAVERN"]
    words = np.hstack(glyphs)
    gap = sum(glyph.shape[1] for glyph in glyphs[:3]) + (pen.space - words.shape[1]) / 2
    candle = canvas.at(gap * canvas.pixel, 1, 0.72)
    candle.glow(candle.shape("O0 -14 26 22"), furniture.FLAME, 34, 0.8)
    canvas.carve(wood * canvas.line(board, 6, mirror=True), BRASS, 1.5)
    letters = canvas.stamp(words)
    canvas.paint(np.roll(letters, (5, 3), (0, 1)), BLACK, 0.8)
    canvas.carve(letters, (BRASS[1], BRASS[2], GOLD, IVORY, BRASS[4]), 2)
    furniture.candle(candle)
    return canvas.image()


def _pixel_sign() -> Image:
    font = pixelart.font("big-mono")
    taller = [0, 1, 2, 2, 3, 4, 4, 5, 5, 6]
    candle = np.pad(pixelart.pictures("title")["candle"], ((0, 1), (4, 5)))
    parts = [np.pad(font[c][taller], 1) if c in font else candle for c in "TIN TAVERN"]
    board = pixelart.outline(pixelart.slab(112, 16, 3))
    board[7:9, [4, 5, -6, -5]] = True  # Nails.
    return inked(board | framed(np.hstack(parts), 112, 16))


def _skull(canvas: Canvas) -> None:
    for degrees in (-40, 40):
        bone = canvas.at(0, 8, 1, degrees)
        shaft = "R-52 -4 52 4 0 O52 -4.5 6 6 O52 4.5 6 6"
        bone.carve(bone.shape(shaft, mirror=True), BRASS, 4)
    figures.skull(canvas.at(0, -3, 0.84))


def _abduction(canvas: Canvas) -> None:
    saucer = canvas.at(0, -24, 0.8)
    sightings.beam(saucer, 78, 54)
    sightings.whole_cow(canvas.at(1, 25, 0.5, 14))
    sightings.saucer(saucer)
