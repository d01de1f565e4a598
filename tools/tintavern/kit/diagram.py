"""A circuit as a picture: the board with its real headers, parts beside it, the screen below.

Power and ground are drawn as named tags. As wires they would cross everything else.
"""

from tintavern.kit.circuit import Circuit, Header, Part
from tintavern.kit.svg import INK, Point, Sheet

_WIDTH = 980
_MIDDLE = _WIDTH / 2
_TOP = 130  # the first row of pins
_PITCH = 30
# Distances from the middle.
_PINS = 88
_LANES = 125  # where wires run down to the screen
_PARTS = 225

_GOLD = "#e3b341"
_GREY = "#6b7280"
_RAILS = {"GND": "#111111", "3V": "#d12f2f", "3V3": "#d12f2f", "BAT": "#c2610c"}
_WIRES = {"button": "#1f6fd0", "pixel": "#188a4c", "piezo": "#8a3fc7"}
_SCREEN_WIRES = ("#b8860b", "#0e8f9c", "#c2418c", "#5b5bd6", "#7a8b1e")


def draw(circuit: Circuit) -> str:
    sheet, header = Sheet(text_size=14), circuit.header
    title = f"Tin Tavern on a {header.title}"
    sheet.text((_MIDDLE, 26), title, scale=1.5)
    key = "Join all tags of the same name. Wires join only at a dot."
    sheet.text((_MIDDLE, 52), key, fill=_GREY)
    _board(sheet, header)
    others = list(circuit.parts[1:])
    bottom = max(_column(sheet, header, others, side) for side in (-1, 1))
    bottom = max(bottom, _screen(sheet, circuit))
    _holes(sheet, header, {pin for part in circuit.parts for pin in part.pins.values()})
    for advice in circuit.advice:
        bottom += 24
        sheet.text((_MIDDLE, bottom), advice)
    return sheet.finish(title, _WIDTH, bottom + 20)


def _hole(side: int, row: int) -> Point:
    return _MIDDLE + side * _PINS, _TOP + row * _PITCH


def _wire(sheet: Sheet, colour: str, *points: Point) -> None:
    sheet.line(*points, stroke=colour, stroke_width=3)


def _tag(sheet: Sheet, start: Point, at: Point, rail: str) -> None:
    _wire(sheet, _RAILS[rail], start, at)
    sheet.box(at, 35, 20, rx=8, fill=_RAILS[rail])
    sheet.text(at, rail, scale=0.85, fill="white")


def _board(sheet: Sheet, header: Header) -> None:
    top, bottom = _TOP - 45, _TOP + len(header.left) * _PITCH + 15
    body = (_MIDDLE, (top + bottom) / 2)
    sheet.box(body, 2 * _PINS + 32, bottom - top, rx=14, fill=header.colour)
    sheet.box((_MIDDLE, top + 10), 70, 40, rx=6, fill="#c9ced6")
    sheet.text((_MIDDLE, top + 10), "USB")
    sheet.text((_MIDDLE, bottom - 18), header.title, fill="white")
    if "BAT" in header.right:
        x, y = _hole(1, 1)
        sheet.box((x - 14, y + 10), 64, 60, rx=4, fill="#efe9d8", stroke=_GREY)
        sheet.text((x - 14, y + 10), "battery")


def _holes(sheet: Sheet, header: Header, used: set[str | None]) -> None:
    for side, pins in ((-1, header.left), (1, header.right)):
        for row, pin in enumerate(pins):
            if pin == "-":
                continue
            x, y = _hole(side, row)
            if pin in used and pin in _RAILS:
                _tag(sheet, (x, y), (x + side * 44, y), pin)
            sheet.circle(
                (x, y), 10 if header.numbered else 7, fill=_GOLD if pin in used else "#aab"
            )
            if header.numbered:
                sheet.text((x, y), str(header.number(side, row)), scale=0.8)
            ink = "white" if pin in used else "#a9b4b4"
            sheet.text((x - side * 15, y), pin, "start" if side < 0 else "end", fill=ink)


def _column(sheet: Sheet, header: Header, parts: list[Part], side: int) -> float:
    """Draws the parts fed from one side, each level with its pin if there is room."""
    chain = [part for part in parts if part.kind == "pixel"]
    fed = [(header.find(_feed(part)), part) for part in parts if part not in chain[1:]]
    rows = sorted(((row, part) for (at, row), part in fed if at == side), key=lambda one: one[0])
    free = 0.0
    for index, (row, part) in enumerate(rows):
        start = _hole(side, row)
        y = max(start[1], free)
        bend, end = _MIDDLE + side * (_PARTS - 8 - 7 * index), (_MIDDLE + side * _PARTS, y)
        _wire(sheet, _WIRES.get(part.kind, _GREY), start, (bend, start[1]), (bend, y), end)
        if part.kind == "pixel":
            y = _pixels(sheet, chain, end, side)
        elif part.kind == "divider":
            _divider(sheet, part, end, side)
        else:
            _two_legs(sheet, part, end, side)
        free = y + _PITCH
    return free


def _feed(part: Part) -> str:
    return str(next(iter(part.pins.values())))


def _caption(sheet: Sheet, at: Point, side: int, words: str) -> None:
    sheet.text(at, words, "end" if side < 0 else "start")


def _two_legs(sheet: Sheet, part: Part, at: Point, side: int) -> None:
    x, y = at[0] + side * 13, at[1]
    _tag(sheet, (x, y), (x + side * 52, y), "GND")
    if part.kind == "button":
        sheet.box((x, y), 26, 26, rx=3, fill="#9aa1ab")
        sheet.circle((x, y), 8, fill=INK)
    elif part.kind == "piezo":
        sheet.circle((x, y), 14, fill=INK)
        sheet.circle((x, y), 3, fill="white")
    elif part.kind == "resistor":
        sheet.box((x, y), 40, 16, rx=7, fill="#ead3a5", stroke=_GREY)
    else:
        sheet.box((x, y), 32, 16, rx=2, fill="#9aa1ab")
        sheet.box((x + side * 6, y), 11, 10, fill=INK)
    _caption(sheet, (x + side * 82, y), side, part.name)


def _divider(sheet: Sheet, part: Part, at: Point, side: int) -> None:
    """Forks upwards, so that the part on the next pin keeps its row."""
    x, y = at
    _wire(sheet, _GREY, at, (x, y - _PITCH))
    sheet.circle(at, 5, fill=_GREY)
    for level, rail in zip((y - _PITCH, y), list(part.pins.values())[1:], strict=True):
        _wire(sheet, _GREY, (x, level), (x + side * 20, level))
        _tag(sheet, (x + side * 60, level), (x + side * 108, level), str(rail))
        sheet.box((x + side * 45, level), 58, 20, rx=7, fill="#ead3a5", stroke=_GREY)
        sheet.text((x + side * 45, level), "100 kΩ", scale=0.85)
    _caption(sheet, (x + side * 138, y - _PITCH / 2), side, "Battery gauge")


def _pixels(sheet: Sheet, chain: list[Part], at: Point, side: int) -> float:
    x, y = at[0] + side * 26, at[1]
    _wire(sheet, _WIRES["pixel"], at, (x, y))
    for part in chain:
        _wire(sheet, _WIRES["pixel"], (x, y), (x, y + 14))
        y += 40
        for drop, pin in ((-12, "+"), (12, "GND")):
            _tag(sheet, (x, y + drop), (x + side * 58, y + drop), str(part.pins[pin]))
        sheet.box((x, y), 52, 54, rx=8, fill=INK)
        sheet.box((x, y), 18, 18, fill="white")
        sheet.circle((x, y), 6, fill=_GOLD)
        sheet.text((x, y - 18), "In", scale=0.8, fill="white")
        sheet.text((x, y + 18), "Out", scale=0.8, fill="white")
        _caption(sheet, (x + side * 88, y), side, part.name)
        y += 27
    return y


def _screen(sheet: Sheet, circuit: Circuit) -> float:
    header, (part, *others) = circuit.header, circuit.parts
    shared = {header.find(_feed(other)) for other in others if other.kind == "resistor"}
    under_board = _TOP + len(header.left) * _PITCH + 35
    y, pitch = under_board + 95, 36
    first = _MIDDLE - pitch * (len(part.pins) - 1) / 2
    pads = [((first + index * pitch, y), *pin) for index, pin in enumerate(part.pins.items())]
    width = max(pitch * len(pads) + 10, 320)
    sheet.box((_MIDDLE, y + 42), width, 116, rx=12, fill="#1c5fa8")
    sheet.text((_MIDDLE, y + 68), circuit.screen_title, fill="white")
    signals = [(at, header.find(to)) for at, _, to in pads if to and to not in _RAILS]
    for (at, (side, row)), colour in zip(signals, _SCREEN_WIRES, strict=False):
        # The lowest pin takes the innermost lane and the first turn, so that lanes never cross.
        lane = sum(other[0] == side and other[1] > row for _, other in signals)
        start, x = _hole(side, row), _MIDDLE + side * (_LANES + 34 + 11 * lane)
        level = under_board + 11 * lane + (0 if side > 0 else 22)
        _wire(sheet, colour, start, (x, start[1]), (x, level), (at[0], level), at)
        if (side, row) in shared:
            sheet.circle((x, start[1]), 6, fill=colour)
    for at, name, to in pads:
        if to in _RAILS:
            _tag(sheet, at, (at[0], y - 30), str(to))
        sheet.circle(at, 7, fill=_GOLD if to else "#aab")
        sheet.text((at[0], y + 21), name, scale=0.8, fill="white" if to else "#a9c4e4")
    return y + 100
