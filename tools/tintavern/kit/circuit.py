"""Turns a board file into parts and wires. The wiring picture and table both come from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tintavern import UserError

CORNERS = ("top left", "top right", "bottom right", "bottom left")

Kind = Literal["screen", "button", "pixel", "piezo", "switch", "divider", "resistor"]


@dataclass(frozen=True)
class Header:
    """A board's pins, from the USB end, seen from above with USB at the top; "-" is no pin."""

    title: str
    colour: str
    supply: str  # its 3.3 V pin
    left: tuple[str, ...]
    right: tuple[str, ...]
    numbered: bool = False

    def find(self, pin: str) -> tuple[int, int]:
        """The pin's side (-1 left, 1 right) and its row."""
        for side, pins in ((-1, self.left), (1, self.right)):
            if pin in pins:
                return side, pins.index(pin)
        raise UserError(f"the {self.title} has no pin {pin} on its headers")

    def number(self, side: int, row: int) -> int:
        """Pins count anticlockwise from the top left, as on a chip."""
        return row + 1 if side < 0 else 2 * len(self.left) - row


def _pins(names: str) -> tuple[str, ...]:
    return tuple(names.split())


HEADERS = {
    "tin": Header(
        "Feather RP2040",
        "#2b2f36",
        "3V",
        _pins("RST 3V 3V GND A0 A1 A2 A3 D24 D25 SCK MOSI MISO RX TX D4"),
        _pins("- - - - BAT EN USB D13 D12 D11 D10 D9 D6 D5 SCL SDA"),
    ),
    "pico": Header(
        "Pico or Pico 2",
        "#1b6b3a",
        "3V3",
        _pins(
            "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
        ),
        _pins(
            "VBUS VSYS GND 3V3_EN 3V3 VREF GP28 AGND GP27 GP26 "
            "RUN GP22 GND GP21 GP20 GP19 GP18 GND GP17 GP16"
        ),
        numbered=True,
    ),
}

# A screen's name, and its pins in order, each with the key of the board file that feeds it.
_SCREENS = {
    "st7789": (
        '2" screen, seen from the back',
        "VIN=+ 3Vo GND=GND SCK=SCK MISO MOSI=MOSI CS=CS RST D/C=DC SDCS BL=BACKLIGHT",
    ),
    "ssd1306": ("OLED: go by its labels, as the order varies", "GND=GND VCC=+ SCL=SCL SDA=SDA"),
}


@dataclass(frozen=True)
class Part:
    kind: Kind
    name: str
    #: Where each of its pins goes: a pin of the board, another part, or None for nowhere.
    pins: Mapping[str, str | None]


@dataclass(frozen=True)
class Circuit:
    board: str
    header: Header
    screen_title: str
    parts: tuple[Part, ...]
    advice: tuple[str, ...]  # where it matters how a wire runs, and not only what it joins


def circuit(board: str, wiring: Mapping[str, object]) -> Circuit:
    header = HEADERS[board]
    keys = {key: str(value) for key, value in wiring.items()} | {"+": header.supply, "GND": "GND"}
    title, order = _SCREENS[keys["DISPLAY"]]
    feeds = (pin.partition("=") for pin in order.split())
    parts = [Part("screen", "Screen", {pin: keys.get(key) for pin, _, key in feeds})]
    if "BACKLIGHT" in keys and keys.get("SLEEP") == "deep":
        # Deep sleep lets go of this pin, and the screen's own 10 kΩ pull-up would then light it.
        ends = {"one end": keys["BACKLIGHT"], "other end": "GND"}
        parts.append(Part("resistor", "1 kΩ resistor", ends))
    for corner, pin in zip(CORNERS, keys["BUTTONS"].split(), strict=True):
        parts.append(Part("button", f"Button, {corner}", {"one leg": pin, "diagonal leg": "GND"}))
    if "PIXEL_PIN" in keys:
        parts += _pixels(keys["PIXEL_PIN"], int(keys["PIXELS"]), header.supply)
    if "SPEAKER" in keys:
        parts.append(Part("piezo", "Piezo", {"one leg": keys["SPEAKER"], "other leg": "GND"}))
    advice = []
    if "SCK" in keys:
        advice.append("Give the screen a short GND wire of its own, beside its SCK wire.")
    if "BAT" in header.right:  # a Pico runs from USB, and has a divider of its own
        parts.append(Part("switch", "Power switch", {"middle": "EN", "one end": "GND"}))
        parts.append(_divider(keys["BATTERY"], keys["BATTERY_DIVIDER"]))
        advice.append("Solder the first 100 kΩ resistor into the BAT hole itself, with no wire.")
    return Circuit(board, header, title, tuple(parts), tuple(advice))


def _pixels(source: str, count: int, supply: str) -> list[Part]:
    chain = []
    for corner in CORNERS[:count]:
        chain.append(Part("pixel", f"Pixel, {corner}", {"In": source, "+": supply, "GND": "GND"}))
        source = f"Out of the {corner} pixel"
    return chain


def _divider(pin: str, ratio: str) -> Part:
    if ratio != "2":
        raise UserError(f"the kit's two equal resistors divide by 2, not by {ratio}")
    ends = {"where they join": pin, "first one's free end": "BAT", "second one's free end": "GND"}
    return Part("divider", "Two 100 kΩ resistors", ends)
