"""The regulars' portraits. Each head fills about 100 units, with its eyes on the middle line."""

from collections.abc import Callable

from PIL.Image import Image

from tintavern.art import pixelart
from tintavern.art.canvas import Canvas
from tintavern.art.palette import (
    BLACK,
    BONE,
    BRASS,
    IVORY,
    PEWTER,
    RUBY,
    SOOT,
    WHITE,
    Colour,
    Material,
    material,
    mix,
)
from tintavern.art.sets import ArtSet

_FAIR: Material = ((96, 48, 34), (190, 116, 84), (240, 178, 136), (255, 208, 170), (255, 236, 214))
_TAN: Material = ((64, 32, 16), (144, 84, 44), (200, 136, 82), (226, 168, 112), (246, 208, 160))
_DARK: Material = ((36, 16, 10), (96, 52, 30), (148, 90, 54), (178, 118, 76), (214, 164, 120))
_SALLOW: Material = ((70, 54, 34), (150, 128, 88), (210, 190, 142), (232, 216, 172), IVORY)
_RAVEN: Material = ((6, 4, 10), (16, 12, 22), (34, 28, 46), (62, 54, 80), (120, 110, 150))
_LIPS = (150, 30, 44)


def portraits(art: ArtSet) -> list[Image]:
    """Head and shoulders in a brass frame, in the order of `engine.bots.REGULARS`."""
    if art.mono:
        drawings = pixelart.pictures("regulars")
        return [pixelart.inked(pixelart.framed(drawings[name], 24, 24)) for name in _SITTERS]
    return [_framed(art, art.pick(56, 36, 0), 0.95, *sitter) for sitter in _SITTERS.values()]


def faces(art: ArtSet) -> list[Image]:
    """The same from closer, small enough for a seat's plate. Mono has no room for them."""
    return [_framed(art, art.pick(26, 14, 0), 1.2, *sitter) for sitter in _SITTERS.values()]


def _framed(
    art: ArtSet, size: int, zoom: float, paint: Callable[[Canvas], None], wall: Colour
) -> Image:
    canvas = art.canvas(size, size)
    canvas.rgb[:] = mix(BLACK, wall, 0.45)
    canvas.glow(canvas.shape("O-8 -8 38 38"), wall, 24)
    paint(canvas.at(0, 1, zoom))
    rim = 50 - canvas.pixel * (1 if size > 30 else 0.5)
    frame = f"R{-rim:.1f} {-rim:.1f} {rim:.1f} {rim:.1f} 16"
    canvas.paint(1 - canvas.shape(frame), art.ground)
    if size > 20:
        canvas.carve(canvas.line(frame, 2 * (50 - rim)), BRASS, 1, shadow=0)
    return canvas.image()


def _bust(canvas: Canvas, coat: Material, skin: Material, head: str, ear: float = 0) -> None:
    """`head` is the right half of its outline, and `ear` how far out the ears are, if they show."""
    canvas.carve(canvas.shape("M0 30 C24 30 44 38 48 56 H0", mirror=True), coat, 8)
    canvas.carve(canvas.shape("M0 20 H10 V34 Q6 42 0 43", mirror=True), skin[:4], 4)
    if ear:
        canvas.carve(canvas.shape(f"O{ear} 3 6 8", mirror=True), skin, 3)
    canvas.carve(canvas.shape(head, mirror=True), skin, 9, shadow=0.5)


def _eyes(canvas: Canvas, height: float, look: float = 0, apart: float = 11) -> None:
    whites = canvas.shape(f"O{apart} 0 6 {height}", mirror=True)
    canvas.paint(whites, WHITE)
    canvas.paint(whites * canvas.shape(f"O{look + apart} 0 3.4 4 O{look - apart} 0 3.4 4"), SOOT)
    lid = f"M{apart - 6} -1 Q{apart} {-1.8 * height:.1f} {apart + 6} -1"
    canvas.paint(canvas.line(lid, 1.6, mirror=True), SOOT, 0.8)


def _nose(canvas: Canvas, skin: Material, width: float, end: float) -> None:
    nose = f"M0 0 H2 L{width} {end - 3} Q{width} {end} 0 {end + 1}"
    canvas.carve(canvas.shape(nose, mirror=True), skin[1:], 2.5, shadow=0.25)


def _fizz(canvas: Canvas) -> None:
    """The pot boy: all ears, grin and ginger hair."""
    ginger = material((250, 110, 20))
    _bust(canvas, BONE, _FAIR, "M0 -28 X26 0 Y0 31", ear=28)
    canvas.carve(canvas.shape("M0 35 L15 30 17 37 0 50", mirror=True), RUBY, 3)
    spikes = (
        "M-27 -2 L-38 -20 -28 -20 -33 -38 -19 -31 -16 -48 -5 -35 5 -50 11 -35 26 -44 24 -29 38 -28"
        " 29 -16 27 -2 21 -15 13 -19 8 -13 1 -20 -8 -14 -13 -20 -21 -14"
    )
    canvas.carve(canvas.shape(spikes), ginger, 5)
    _eyes(canvas, 6)
    _nose(canvas, _FAIR, 4, 10)
    canvas.paint(canvas.shape("O15 10 1.2 1.2 O20 8 1.2 1.2 O19 12 1.2 1.2", True), ginger[1])
    grin = canvas.shape("M0 16 L14 14 Q11 27 0 27", mirror=True)
    canvas.paint(grin, RUBY[0])
    canvas.paint(grin * canvas.shape("R1.5 12 12 20 0", mirror=True), WHITE)


def _wick(canvas: Canvas) -> None:
    """The stargazer: a pointed cap with a moon on it, and eyes that see too much."""
    violet = material((150, 70, 220))
    canvas.carve(canvas.shape("M0 -30 X33 0 Q40 22 30 38 H0", mirror=True), PEWTER, 5)
    _bust(canvas, violet[:4], _FAIR, "M0 -28 X24 0 Q22 24 0 32")
    canvas.carve(canvas.shape("M0 -60 Q12 -40 26 -20 L42 -9 Q20 -14 0 -14", True), violet, 7)
    canvas.carve(canvas.shape("O0 -30 9 9") * (1 - canvas.shape("O5 -33 8 8")), BRASS[2:], 1)
    _eyes(canvas, 5)
    _nose(canvas, _FAIR, 4.5, 13)
    canvas.paint(canvas.shape("O0 22 3.6 3.2"), RUBY[0])


def _nettle(canvas: Canvas) -> None:
    """The poacher: a green hood, a scar and a sidelong look."""
    green = material((62, 150, 58))
    hood = "M0 -51 C20 -40 40 -18 37 10 Q34 34 0 44"
    canvas.carve(canvas.shape("M0 30 C24 30 44 38 48 56 H0", mirror=True), green[:4], 8)
    canvas.carve(canvas.shape(hood, mirror=True), green, 7)
    canvas.paint(canvas.shape("M0 -33 Q30 -18 28 8 Q24 30 0 37", mirror=True), SOOT)
    canvas.carve(canvas.shape("M0 -27 X23 0 Q20 22 0 33", mirror=True), _TAN, 9)
    canvas.carve(
        canvas.shape("M0 -33 Q26 -20 25 2 Q16 -14 4 -20 Q-10 -8 -25 -4 Q-22 -22 0 -33"), _RAVEN, 3
    )
    _eyes(canvas, 3.4, look=2.6)
    canvas.paint(canvas.line("M4 -3 L18 -9", 3, mirror=True), SOOT)
    _nose(canvas, _TAN, 4, 12)
    canvas.paint(canvas.line("M-19 6 L-13 15", 1.6), _LIPS)
    canvas.paint(canvas.line("M-7 21 Q4 23 11 16", 2.4), RUBY[0])


def _marrow(canvas: Canvas) -> None:
    """The miser: bald, whiskered and sour, with his key held close."""
    _bust(canvas, _RAVEN, _SALLOW, "M0 -42 C22 -42 27 -20 23 2 C20 16 15 34 0 35", ear=25)
    tufts = "M21 -20 L36 -24 31 -15 40 -10 30 -6 35 0 22 -4 M21 8 L29 20 22 21 24 31 14 25"
    canvas.carve(canvas.shape(tufts, mirror=True), PEWTER[2:], 2)
    canvas.paint(canvas.line("M0 -24 Q7 -25 13 -22 M0 -18 H9", 1, mirror=True), _SALLOW[1])
    _eyes(canvas, 3, look=-1.5, apart=10.5)
    canvas.carve(canvas.shape("M3 -4 L8 -11 23 -13 18 -6", mirror=True), PEWTER[2:], 1.5)
    _nose(canvas, _SALLOW, 5, 12)
    canvas.paint(canvas.line("M0 23 Q7 23 10 28", 2.2, mirror=True), SOOT)
    canvas.carve(canvas.line("O36 22 5 5 M36 27 V44 H30 M36 38 H31", 3), BRASS, 1)


def _tallow(canvas: Canvas) -> None:
    """The bookkeeper: spectacles, a waxed moustache and a quill behind one ear."""
    canvas.carve(canvas.shape("M24 6 Q24 -30 44 -44 Q46 -14 24 6"), BONE[2:], 2)
    _bust(canvas, material((50, 90, 190))[:4], _FAIR, "M0 -32 X25 -4 C32 22 18 33 0 33", ear=27)
    canvas.carve(canvas.shape("M0 39 L13 31 16 43 3 50 0 44", mirror=True), BONE[2:], 2)
    hair = "M0 -30 C4 -44 32 -38 27 -4 Q22 -20 12 -20 Q3 -21 0 -30"
    canvas.carve(canvas.shape(hair, mirror=True), material((110, 62, 30)), 4)
    canvas.paint(canvas.shape("O12 0 9.5 9.5", mirror=True), WHITE, 0.55)
    canvas.paint(canvas.shape("O11.5 0 2.8 3.2", mirror=True), SOOT)
    _nose(canvas, _FAIR, 5, 12)
    canvas.paint(canvas.line("O12 0 9.5 9.5 M0 -2 H2", 2.2, mirror=True), BRASS[0])
    moustache = "M0 15 Q8 12 14 17 Q20 19 22 12 Q24 25 11 23 Q3 22 0 19"
    canvas.paint(canvas.shape(moustache, mirror=True), (74, 38, 18))
    canvas.paint(canvas.line("M-4 26 H4", 1.6), _FAIR[0])


def _vesper(canvas: Canvas) -> None:
    """The landlady: black hair with a white streak, the evening star, and a quiet smile."""
    canvas.carve(canvas.shape("O0 -38 15 12"), _RAVEN, 5)
    canvas.carve(canvas.shape("M0 -36 X32 -4 Y20 20 H0", mirror=True), _RAVEN, 6)
    _bust(canvas, RUBY[:4], _DARK, "M0 -28 X23 0 Q21 25 0 31")
    canvas.carve(canvas.shape("M0 -34 X27 2 Q18 -16 0 -22", mirror=True), _RAVEN, 4)
    canvas.paint(canvas.line("M-3 -29 Q-20 -26 -26 -6", 3.4), PEWTER[3])
    canvas.carve(canvas.shape("O25 15 3 4 O8 39 2.6 2.6 O0 42 3 3", mirror=True), BONE[2:], 1)
    star = "M20 -45 L23 -36 31 -33 23 -30 20 -21 17 -30 9 -33 17 -36"
    canvas.paint(canvas.shape(star), BRASS[3])
    _eyes(canvas, 3.8, apart=10.5)
    canvas.paint(canvas.line("M5 -8 Q12 -13 18 -8 M-5 -7 Q-12 -9 -18 -7", 2), SOOT)
    _nose(canvas, _DARK, 4, 11)
    canvas.paint(canvas.shape("M0 19 Q5 19 10 17 Q6 24 0 24", mirror=True), RUBY[0])


# Each has a wall of its own colour, which tells them apart at the smallest size.
_SITTERS: dict[str, tuple[Callable[[Canvas], None], Colour]] = {
    "fizz": (_fizz, (40, 130, 170)),
    "wick": (_wick, (190, 140, 60)),
    "nettle": (_nettle, (130, 70, 40)),
    "marrow": (_marrow, (70, 90, 110)),
    "tallow": (_tallow, (50, 130, 90)),
    "vesper": (_vesper, (150, 100, 190)),
}
