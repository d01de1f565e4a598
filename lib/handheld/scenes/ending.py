"""The end of a game: it is counted, cheered and left.

People tap to hurry a win, and nothing leads back here, so every way out takes a hold.
"""

from micropython import const

from handheld import standings
from handheld.annotations import Box, Frames, Handheld
from handheld.lights import CHASE, VICTORY
from handheld.scenes.result import Result
from handheld.ui import menu
from handheld.ui.screen import GOLD, GROUND, PLACE_INK

_FANFARE = const((523, 7, 659, 7, 784, 7, 1047, 12, 0, 3, 784, 7, 1047, 26))
_ANTHEM = _FANFARE + (0, 6, 880, 7, 1047, 7, 1397, 14, 1319, 7, 1175, 7, 1568, 14, 2093, 40)
_DIRGE = const((392, 14, 370, 14, 349, 14, 330, 32))
_PARTY_FRAMES = const(300)
_SPECK_FRAMES = const(24)
_DEAF_FRAMES = const(45)  # so that a late tap for the last roll does not hide the winner
_WAYS_OUT = const(0b11111100)  # every place but those at the top left


def scene(app: "Handheld") -> "Frames[str]":
    table = app.table
    assert table
    frame = _PARTY_FRAMES if table.counted else 0  # coming back from the story is no new win
    if table.saved:
        standings.count(table)
    result = Result(app, table)
    sides, cheer, grand = result.draw(), result.cheer, result.champion >= 0
    if not frame:
        app.sound.play(_DIRGE if not cheer else _ANTHEM if grand else _FANFARE)
    effect = 0 if not cheer else CHASE if grand else VICTORY
    app.lights.show(table.seating.lights(result.winners), effect)
    ink = PLACE_INK + table.place(result.winners[0])
    (app.buttons.listen if frame else app.buttons.ask)(_WAYS_OUT)
    while True:
        yield
        if frame < _PARTY_FRAMES:
            frame += 1
            if cheer and sides and not app.lights.calm():
                _confetti(sides, frame, ink)
        corner = menu.command(app, _WAYS_OUT)
        if corner > menu.UP:
            app.leave_table()
        if corner > menu.UP or (corner == menu.UP and frame >= _DEAF_FRAMES):
            return result.scenes[corner]


def _confetti(sides: "tuple[Box, ...]", frame: int, ink: int) -> None:
    """Each frame a speck lights beside the picture, and an older one goes out."""
    for lit in range(2):
        speck = frame if lit else frame - _SPECK_FRAMES
        box = sides[speck & 1]
        surface = box.surface
        width = 2 if surface.size else 4
        if 0 < speck < _PARTY_FRAMES - _SPECK_FRAMES and box.w >= width:
            height = 8 if surface.mono else width
            x = box.x + speck * speck * 37 % 211 * (box.w - width) // 211
            y = box.y + speck * 71 % 97 % (box.h // height) * height
            surface.fill(x, y, width, height, (ink if speck & 2 else GOLD) if lit else GROUND)
