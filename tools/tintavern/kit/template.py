"""The 1:1 paper template, for building the case from card. It fits A4 and US Letter."""

from collections.abc import Iterator

from tintavern.kit.parameters import Sizes
from tintavern.kit.svg import INK, Point, Sheet

_CARD = 1  # the thickness that the heights allow for
_MARGIN = 8
_NOTES = 60  # the width of the column of notes

Style = dict[str, float | str]
_CUT: Style = {"fill": "none", "stroke": INK, "stroke_width": 0.3}
_GUIDE: Style = {"fill": "none", "stroke": "#667", "stroke_width": 0.2, "stroke_dasharray": "1 .7"}


class _Plan:
    """A view from above, in the coordinates of case/parameters.scad."""

    def __init__(self, sheet: Sheet, sizes: Sizes, top: float) -> None:
        self.sheet = sheet
        width, depth = (size - 2 * sizes["slack"][0] for size in sizes["tin"][:2])
        self._middle = (_MARGIN + sizes["tin"][0] / 2, top + sizes["tin"][1] / 2)
        radius = sizes["tin_radius"][0] - sizes["slack"][0]
        sheet.box(self._middle, width, depth, rx=radius, **_CUT)
        sheet.text((self._middle[0], top - 2), "hinge side", scale=0.8)

    def point(self, at: list[float]) -> Point:
        return self._middle[0] + at[0], self._middle[1] - at[1]

    def part(self, at: list[float], size: list[float], style: Style, label: str = "") -> None:
        self.sheet.box(self.point(at), size[0], size[1], **style)
        if label:
            self.label(at, label)

    def label(self, at: list[float], words: str) -> None:
        self.sheet.text(self.point(at), words, scale=0.8)


def draw(sizes: Sizes) -> str:
    sheet = Sheet(text_size=3)
    sheet.text((_MARGIN, 9), "Tin Tavern: paper template", "start", 1.7)
    advice = (
        "Print at 100%, never “fit to page”. Cut the solid lines; dashed lines show where parts go."
    )
    sheet.text((_MARGIN, 16), advice, "start")
    _ruler(sheet, 23)
    top = 42.0
    for view in (_faceplate, _floor, _front_wall):
        for row, note in enumerate(view(sheet, sizes, top)):
            at = (_MARGIN + sizes["tin"][0] + 6, top + 2 + row * 4.6 + bool(row))
            sheet.text(at, note, "start", 1 if row else 1.3)
        top += sizes["tin"][1] + 12
    height = top - sizes["tin"][1] + sizes["tin"][2] + 2
    width = 2 * _MARGIN + sizes["tin"][0] + 6 + _NOTES
    return sheet.finish("Tin Tavern paper template, 1:1", width, height, "mm")


def _ruler(sheet: Sheet, y: float) -> None:
    sheet.line((_MARGIN, y), (_MARGIN + 100, y), stroke=INK, stroke_width=0.2, id="ruler")
    for mark in range(101):
        length = 4 if mark % 10 == 0 else 3 if mark % 5 == 0 else 1.7
        sheet.line((_MARGIN + mark, y), (_MARGIN + mark, y + length), stroke=INK, stroke_width=0.15)
        if mark % 10 == 0:
            sheet.text((_MARGIN + mark, y + 6), str(mark), scale=0.8)
    sheet.text((_MARGIN + 104, y + 2), "This must measure 100 mm.", "start")


def _corners(at: list[float]) -> Iterator[list[float]]:
    return ([x * at[0], y * at[1]] for x in (-1, 1) for y in (-1, 1))


def _faceplate(sheet: Sheet, sizes: Sizes, top: float) -> list[str]:
    def hole(name: str) -> list[float]:
        return [size + sizes["slack"][0] for size in sizes[name]]

    plan = _Plan(sheet, sizes, top)
    (pins,) = sizes["screen_pins"]
    plan.part([pins * sizes["screen_shift"][0], 0], sizes["screen"], _GUIDE)
    plan.label([pins * (sizes["screen"][0] / 2 - 2), 0], "pins")
    window = [size + sizes["slack"][0] for size in hole("screen_picture")]
    plan.part([0, 0], window, _CUT, "screen")
    for at in _corners(sizes["button_at"]):
        plan.part(at, hole("button"), _CUT, "button")
    for at in _corners(sizes["pixel_at"]):
        plan.part(at, sizes["pixel"], _GUIDE)
        plan.part(at, hole("led"), _CUT, "LED")
    plan.part(sizes["switch_at"], hole("switch"), _CUT, "SW")
    sheet.circle(plan.point(sizes["piezo_at"]), sizes["piezo"][0] / 2, **_GUIDE)
    sheet.circle(plan.point(sizes["piezo_at"]), 1.5, **_CUT)
    return [
        "1. Faceplate",
        f"Seen from above. Use {_CARD} mm card.",
        "Glue the screen, pixels and piezo under it.",
        "The buttons and the switch (SW) come up",
        "through it; glue it around the buttons,",
        "level with the tops of their bodies.",
    ]


def _floor(sheet: Sheet, sizes: Sizes, top: float) -> list[str]:
    plan = _Plan(sheet, sizes, top)
    front = -sizes["tin"][1] / 2 + 2 * sizes["slack"][0] + sizes["wall"][0]
    usb_x, usb_z = sizes["usb_at"]
    plan.part([usb_x, front + sizes["feather"][1] / 2], sizes["feather"], _GUIDE, "Feather")
    plan.part([usb_x, front + 2.7], [9, 7.4], _GUIDE, "USB")
    plan.part(sizes["battery_at"], sizes["battery"], _GUIDE, "battery")
    for at in _corners(sizes["button_at"]):
        plan.part(at, [sizes["button"][0], sizes["button"][1] - 2], _GUIDE, "A")
    plan.part(sizes["switch_at"], sizes["switch"], _GUIDE, "B")
    room = sizes["tin"][2] - sizes["lid_gap"][0] - _CARD
    under_button = room - sizes["button"][2]
    under_switch = room - sizes["switch"][2] - sizes["switch_knob"][0]
    under_feather = usb_z - 1.6 - sizes["pcb"][0] - _CARD  # 1.6 is half a USB-C socket
    return [
        "2. Floor",
        f"Use {_CARD} mm card, and line the walls too.",
        "Glue on blocks of cork or stacked card:",
        f"A, under each button: {under_button:.1f} mm high",
        f"B, under each end of the switch: {under_switch:.1f} mm",
        f"Under the Feather: {under_feather:.1f} mm",
    ]


def _front_wall(sheet: Sheet, sizes: Sizes, top: float) -> list[str]:
    width, _, height = sizes["tin"]
    middle, table = _MARGIN + width / 2, top + height + sizes["steel"][0]
    sheet.box((middle, (top + table) / 2), width, table - top, **_CUT)
    sheet.line(
        (middle, top), (middle, table), stroke="#667", stroke_width=0.2, stroke_dasharray="1 .7"
    )
    sheet.text((middle - 1, table - 3), "middle of the wall", "end", 0.8)
    skirt = top + sizes["lid_skirt"][0]
    sheet.box((middle, (top + skirt) / 2), width, skirt - top, **_GUIDE)
    sheet.text((middle - 1, (top + skirt) / 2), "the shut lid covers this", "end", 0.8)
    (window,) = sizes["charge_window"]
    usb = (middle + sizes["usb_at"][0] + window / 2, top + height - sizes["usb_at"][1])
    hole = [size + 2 * sizes["slack"][0] for size in sizes["usb_plug"]]
    sheet.box(usb, hole[0] + window, hole[1], id="usb", **_CUT)
    sheet.text(usb, "USB", scale=0.8)
    return [
        "3. Front wall",
        "For a printed case too. Tape it outside the",
        "wall opposite the hinge, its lower edge on",
        "the table, and mark the hole. Its right",
        "end is the window for the charge light.",
    ]
