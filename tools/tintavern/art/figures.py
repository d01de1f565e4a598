"""Skulduggery's cast, painted. Each figure fills about 100 units of its canvas."""

from tintavern.art.canvas import Canvas
from tintavern.art.palette import (
    BLOOD,
    BONE,
    BRASS,
    BRONZE,
    CRYSTAL,
    ICE,
    IVORY,
    RUBY,
    SOOT,
    WHITE,
    Colour,
    Material,
    material,
)

# Right halves, to be mirrored.
SKULL = "M0 -48 C26 -48 42 -33 42 -11 C42 0 37 4 39 12 C40 21 31 23 25 24 L23 35 H0"
JAW = "M0 30 L26 22 L25 37 C22 46 11 49 0 49"
EYE = "M7 -1 C8 -8 15 -9 23 -12 C31 -14 34 -5 32 3 C30 11 21 13 14 11 C9 9 6 4 7 -1"
_NOSE = "M0 8 L7 21 Q5 25 0 22"
_SHROUD: Material = ((26, 54, 50), (92, 140, 124), (176, 214, 190), (222, 246, 228), WHITE)


def skull(canvas: Canvas, stuff: Material = BONE, hollow: Colour = SOOT) -> None:
    eyes = canvas.shape(EYE, mirror=True)
    nose = canvas.shape(_NOSE, mirror=True)
    canvas.carve(canvas.shape(JAW, mirror=True), stuff, 7)
    head = canvas.shape(SKULL, mirror=True)
    canvas.carve(head * (1 - eyes), stuff, 10, shadow=0.5)
    canvas.paint(eyes + nose, hollow)
    if canvas.pixel < 3.5:
        teeth = "M0 28 V41 M8 28 V41 M16 27 V39 M0 35 Q14 35 24 30"
        canvas.paint(canvas.line(teeth, 1.8, mirror=True), stuff[0], 0.9)
        canvas.paint(canvas.line("M12 -47 L9 -38 15 -32 12 -24 M15 -32 L21 -31", 1), stuff[1], 0.8)
    else:
        canvas.paint(canvas.line("M9 33 V48", 5, mirror=True), hollow, 0.9)


def crystal_skull(canvas: Canvas) -> None:
    skull(canvas, CRYSTAL, (4, 12, 48))
    canvas.paint(canvas.shape("M-4 -44 L-26 -38 -36 -20 -14 -24"), WHITE, 0.6)
    canvas.paint(canvas.shape("M-4 -44 L16 -24 0 -8 -14 -24"), ICE, 0.5)
    canvas.paint(canvas.shape("M16 -24 L26 -39 39 -17"), CRYSTAL[1], 0.5)
    if canvas.pixel < 4.5:
        canvas.paint(canvas.shape("O19 0 4 4", mirror=True), ICE)


def winged_skull(canvas: Canvas, feathers: Material = BRASS, stuff: Material = BONE) -> None:
    """Twice as wide as it is tall."""
    quills = (
        "M20 4 Q42 12 44 38 Q26 32 18 16",
        "M22 -2 Q52 4 62 30 Q36 28 20 12",
        "M24 -8 Q62 -4 79 15 Q46 22 22 6",
        "M24 -12 Q62 -18 92 -5 Q58 10 22 2",
        "M24 -14 Q60 -28 98 -27 Q70 -2 22 -2",
        "M22 -10 C34 -40 70 -32 97 -48 C84 -20 52 -20 26 2",
    )
    for quill in quills:
        canvas.carve(canvas.shape(quill, mirror=True), feathers, 4)
    down = "M22 -14 Q36 -32 58 -30 Q56 -22 48 -20 Q54 -12 44 -9 Q47 0 37 1 Q37 10 24 10"
    canvas.carve(canvas.shape(down, mirror=True), feathers, 5)
    skull(canvas.at(0, 4, 0.84), stuff)


def doom(canvas: Canvas) -> None:
    winged_skull(canvas)
    embers = canvas.shape("O16 4 3.6 3.6", mirror=True)
    canvas.glow(embers, BLOOD, 7, 3.5)
    canvas.paint(embers, (255, 214, 130))


def coin(canvas: Canvas, skull_side: bool) -> None:
    canvas.carve(canvas.shape("O0 0 49 49"), BRASS, 6, shadow=0)
    canvas.paint(canvas.shape("O0 0 40 40"), RUBY[0] if skull_side else BRONZE[1])
    canvas.glow(canvas.shape("O2 3 27 27"), RUBY[1] if skull_side else BRONZE[2], 14)
    if skull_side:
        winged_skull(canvas.at(0, -2, 0.46))
        skull(canvas.at(0, 3, 0.56))
        return
    glass = "M0 -26 H18 C18 -8 4 -6 4 0 C4 6 18 8 18 26 H0"
    canvas.carve(canvas.shape(glass, mirror=True), BONE, 4)
    sand = "M0 -15 H12 Q8 -8 1 -3 V12 Q10 16 14 25 H0"
    canvas.paint(canvas.shape(sand, mirror=True), BRASS[1])
    canvas.carve(canvas.shape("R-23 -32 23 -24 3 R-23 24 23 32 3"), BRASS, 2)


def imp(canvas: Canvas) -> None:
    canvas.carve(canvas.shape("M28 -6 Q40 -8 49 -20 Q49 6 30 16", mirror=True), RUBY, 4)
    head = "M0 -30 C22 -30 35 -18 35 2 C35 22 18 38 7 42 L0 50"
    canvas.carve(canvas.shape(head, mirror=True), RUBY, 12)
    horn = "M11 -25 Q26 -32 29 -50 Q42 -32 27 -16 Q16 -16 11 -25"
    canvas.carve(canvas.shape(horn, mirror=True), BONE, 4)
    canvas.paint(canvas.shape("M5 0 L27 -11 Q28 6 14 4", mirror=True), (255, 228, 80))
    canvas.paint(canvas.shape("O16 -2 2.4 5", mirror=True), SOOT)
    canvas.paint(canvas.line("M4 -1 L29 -13", 3.5, mirror=True), RUBY[0])
    grin = canvas.shape("M0 17 Q16 17 28 8 Q22 34 0 35", mirror=True)
    canvas.paint(grin, SOOT)
    teeth = "M0 16 L26 9 L21 24 16 19 11 27 6 21 0 27 M0 36 L5 29 9 34"
    canvas.paint(grin * canvas.shape(teeth, mirror=True), IVORY)
    canvas.paint(canvas.line("M4 9 L0 12", 2, mirror=True), RUBY[0], 0.8)


def crown(canvas: Canvas) -> None:
    """Seven units wide for every five tall."""
    canvas.carve(canvas.shape("M0 -24 C30 -26 50 -10 46 28 H0", mirror=True), RUBY[:4], 14)
    points = "M0 -38 Q6 -8 17 2 Q28 -6 32 -28 Q35 -4 43 4 Q55 -4 61 -22 L49 32 H0"
    canvas.carve(canvas.shape(points, mirror=True), BRASS, 6)
    canvas.carve(canvas.shape("O0 -40 8 8 O32 -30 6.5 6.5 O61 -24 6.5 6.5", mirror=True), BONE, 5)
    canvas.carve(canvas.shape("M0 28 Q30 28 52 23 L51 42 Q30 48 0 48", mirror=True), BRASS, 4)
    canvas.carve(canvas.shape("M0 -6 L10 9 0 24", mirror=True), RUBY, 4)
    canvas.carve(canvas.shape("O31 12 5 6", mirror=True), CRYSTAL, 3)
    canvas.carve(canvas.shape("O0 38 5 4.5 O40 35 4.5 4.5", mirror=True), RUBY, 3)
    canvas.carve(canvas.shape("O20 37 4.5 4.5", mirror=True), material((40, 200, 120)), 3)


def sparkle(canvas: Canvas) -> None:
    star = canvas.shape("M0 -50 Q4 -4 50 0 Q4 4 0 50", mirror=True)
    canvas.paint(star, WHITE)


def spectre(canvas: Canvas, mood: int) -> None:
    """Watching, gloating or aghast."""
    sheet = "M0 -48 C24 -48 36 -32 36 -10 Q48 -6 48 8 Q42 4 37 8 L40 46 27 35 14 48 0 36"
    canvas.carve(canvas.shape(sheet, mirror=True), _SHROUD, 12, shadow=0)
    eyes, mouth = (
        ("O14 -16 7 10", "O0 8 5 4"),
        ("M4 -12 L25 -25 Q26 -6 12 -8", "M0 4 Q12 4 22 -3 Q18 22 0 22"),
        ("O15 -18 10 12", "O0 14 9 14"),
    )[mood]
    canvas.paint(canvas.shape(eyes + mouth, mirror=True), (8, 22, 20))
    if mood:
        glint = ("O16 -13 2.6 2.6", "O13 -18 3 3")[mood - 1]
        canvas.paint(canvas.shape(glint, mirror=True), (255, 90, 60) if mood == 1 else WHITE)
