"""What the aliens came for, painted. Each fills about 100 units of its canvas."""

from tintavern.art.canvas import Canvas
from tintavern.art.palette import BONE, BRASS, CRYSTAL, PEWTER, SOOT, WHITE, material

GREEN = (120, 236, 96)
PINK = (255, 150, 176)
_FLEECE = (*BONE[1:4], WHITE, WHITE)


def saucer(canvas: Canvas) -> None:
    canvas.carve(canvas.shape("O0 13 24 12"), material(GREEN), 5)
    canvas.carve(canvas.shape("O0 2 49 17"), PEWTER[1:], 7)
    canvas.carve(canvas.shape("M0 -32 X23 -7 Q14 -1 0 -1", mirror=True), CRYSTAL[1:], 8)
    canvas.paint(canvas.shape("O0 10 5 4 O19 8.5 4.5 3.6 O36 4 4 3.2", mirror=True), (255, 96, 40))


def beam(canvas: Canvas, length: int, spread: int) -> None:
    """The light below a saucer, fading as it falls."""
    for step in range(1, 17):
        foot, half = 14 + length * step / 16, 14 + (spread - 14) * step / 16
        canvas.paint(canvas.shape(f"M0 14 H14 L{half} {foot} H0", mirror=True), GREEN, 0.065)


def ufo(canvas: Canvas) -> None:
    beam(canvas.at(0, -12), 48, 34)
    saucer(canvas.at(0, -12))


def crop(canvas: Canvas) -> None:
    rings = canvas.line("O0 0 25 25 M-36 36 L-19 19 M19 -19 L36 -36", 9)
    discs = canvas.shape("O0 0 10 10 O-35 35 13 13 O35 -35 13 13 O-34 -34 7 7 O34 34 7 7")
    canvas.carve((rings + discs).clip(0, 1), BRASS[2:], 3)


def cow(canvas: Canvas) -> None:
    canvas.carve(canvas.shape("M12 -32 Q24 -36 26 -49 Q38 -32 22 -22", mirror=True), BRASS[1:], 3)
    canvas.carve(canvas.shape("M22 -22 Q38 -30 50 -17 Q38 -2 22 -10", mirror=True), _FLEECE, 4)
    head = canvas.shape("M0 -36 X28 -8 V24 H0", mirror=True)
    canvas.carve(head, _FLEECE, 8)
    canvas.paint(head * canvas.shape("O22 -18 17 22"), (112, 66, 40))
    canvas.paint(canvas.shape("O13 -6 5 6", mirror=True), SOOT)
    canvas.carve(canvas.shape("R-32 9 32 47 18"), material(PINK), 7, shadow=0.3)
    canvas.paint(canvas.shape("O13 26 5 6", mirror=True), (110, 30, 50))


def whole_cow(canvas: Canvas) -> None:
    legs = "M-16 10 L-22 38 M-4 12 V40 M24 12 V40 M34 8 L42 36"
    canvas.carve(canvas.line(legs, 9) + canvas.line("M38 -14 Q52 -16 52 2", 4), _FLEECE, 3)
    body = canvas.shape("R-26 -22 42 20 16")
    canvas.carve(body, _FLEECE, 7, shadow=0)
    canvas.paint(body * canvas.shape("O8 -16 12 15 O32 8 10 11"), (70, 42, 28))
    cow(canvas.at(-30, -16, 0.58))


def brain(canvas: Canvas) -> None:
    canvas.carve(canvas.shape("M4 18 H20 L24 44 H13 O28 22 16 11"), material((214, 100, 140)), 4)
    lobes = "O-30 2 19 19 O-21 -19 19 17 O4 -24 20 16 O26 -14 18 18 O33 3 16 16 O0 6 28 21"
    canvas.carve(canvas.shape(lobes), material(PINK), 10)
    folds = (
        "M-22 18 C-20 0 0 8 12 0 M-4 -38 C-12 -26 4 -22 -4 -10 M-38 -8 Q-24 -4 -21 -20 "
        "M22 -28 Q12 -18 22 -12 M44 -2 Q30 -6 27 9"
    )
    canvas.paint(canvas.line(folds, 4.5), (150, 36, 84))


def wild(canvas: Canvas) -> None:
    """A star with a point in the colour of each card that it can stand for."""
    colours = (WHITE, (96, 200, 255), GREEN, (255, 208, 64), (255, 120, 170))
    for point, colour in enumerate(colours):
        arm = canvas.at(0, 4, 1, 72 * point)
        arm.paint(arm.shape("M0 0 L-15 -20 0 -53 15 -20"), colour)
        arm.paint(arm.shape("M0 0 L0 -53 15 -20"), SOOT, 0.25)


def alien(canvas: Canvas) -> None:
    canvas.carve(canvas.shape("M0 -48 X42 -12 C42 16 16 48 0 48", mirror=True), material(GREEN), 12)
    canvas.paint(canvas.shape("M6 14 Q6 -10 34 -12 Q34 14 6 14", mirror=True), SOOT)


def meeple(canvas: Canvas) -> None:
    body = "M0 -8 H12 L43 4 Q46 18 22 16 L36 48 H12 L0 30"
    canvas.carve(canvas.shape(body, mirror=True), material(GREEN), 7)
    alien(canvas.at(0, -22, 0.58))
