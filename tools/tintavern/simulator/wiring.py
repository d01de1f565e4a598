"""What is soldered to which pin.

The board file and settings.toml say so, as they do to the program. The keys of a ready-made
board are the exception: those are listed here as its maker built them, so that a slip in the
board file shows.
"""

from dataclasses import dataclass

from tintavern import boardlist
from tintavern.simulator.chips import CHIPS

PAUSE, MUTE, KNOB = 8, 9, 10


@dataclass(frozen=True)
class Control:
    """A key on a pin, a key on a bit of the shift register, or one direction of a stick."""

    pin: str | None = None
    bit: int | None = None
    level: float = 0.0  # of the pin while pressed, as a share of 3.3 V


_D_PAD_PLACES = {0: "Up", 2: "B", 4: "A", 6: "Down", PAUSE: "Start", MUTE: "Select"}
_SHIFTED = ("B", "A", "Start", "Select", "Right", "Down", "Up", "Left")
_STICK = {"Left": ("X", 0.0), "Right": ("X", 1.0), "Up": ("Y", 0.0), "Down": ("Y", 1.0)}
_MACROPAD_PLACES = dict(enumerate(f"KEY{n}" for n in (1, 2, 3, 6, 12, 11, 10, 7, 5, 8)))


class Wiring:
    """`controls` are the keys by name, and `places` names the key for each place."""

    def __init__(self, name: str, settings: bytes, board_id: str | None) -> None:
        usual_id = boardlist.board_ids(name)[0]
        self.board_id = board_id or usual_id
        self.chip = CHIPS.get(self.board_id, CHIPS[usual_id])
        # A mistake in the settings is the program's to explain. It rewires nothing.
        self._values = boardlist.settings(name, settings).wiring
        self.built_in = self.chip.display if self.number("BUILT_IN") else None
        #: The kit's guide puts one from the backlight to ground if it is to sleep deeply.
        self.has_backlight_resistor = bool(self.text("BACKLIGHT")) and self.text("SLEEP") == "deep"
        self._own_buttons = boardlist.wiring(name).get("BUTTONS", "")
        self.controls, self.places = self._keys()
        #: The knob's two pins, in the order in which clockwise counts up; or empty.
        self.knob = [self.chip.pins[pin] for pin in ("ROTB", "ROTA") if "Knob" in self.controls]

    def text(self, key: str) -> str:
        return str(self._values.get(key, ""))

    def number(self, key: str, default: int = 0) -> int:
        return int(self._values.get(key, default))

    def pins(self, key: str) -> list[str | None]:
        """The chip's own names for the pins in this setting; None for one that is not there."""
        return [self.chip.pins.get(name) for name in self.text(key).split()]

    def pin(self, key: str) -> str | None:
        return next(iter(self.pins(key)), None)

    def _keys(self) -> tuple[dict[str, Control], dict[int, str]]:
        pins = self.chip.pins
        if self.text("BUTTONS") != self._own_buttons:
            return self._buttons()
        if "KEY12" in pins:
            controls = {f"KEY{n}": Control(pins[f"KEY{n}"]) for n in range(1, 13)}
            return controls | {"Knob": Control(pins["BUTTON"])}, _MACROPAD_PLACES | {KNOB: "Knob"}
        if "SW_A" in pins:
            names = ("Up", "Down", "Left", "Right", "A", "B", "X", "Y")
            controls = {name: Control(pins[f"SW_{name.upper()}"]) for name in names}
            return controls, _D_PAD_PLACES | {PAUSE: "X", MUTE: "Y"}
        if "BUTTON_LATCH" in pins:
            controls = {name: Control(bit=bit) for bit, name in enumerate(_SHIFTED)}
            if "JOYSTICK_X" in pins:
                for name, (axis, level) in _STICK.items():
                    controls[name] = Control(pins[f"JOYSTICK_{axis}"], level=level)
            return controls, _D_PAD_PLACES
        return self._buttons()

    def _buttons(self) -> tuple[dict[str, Control], dict[int, str]]:
        controls = {f"Button {n}": Control(pin) for n, pin in enumerate(self.pins("BUTTONS"), 1)}
        return controls, dict(zip(self._values.get("PLACES", (0, 2, 4, 6)), controls, strict=False))
