"""The boards that can be emulated, and what it takes to power one on."""

from dataclasses import dataclass
from pathlib import Path

from tintavern.emulator import WIRINGS, Emulator
from tintavern.emulator.wiring import BOARDS, gpio

#: Each board's GPIOs for the four corners' buttons, clockwise from the top left.
BUTTONS = {
    name: tuple(gpio(board.controls[board.places[corner]].pin) for corner in (0, 2, 4, 6))
    for name, board in BOARDS.items()
}


@dataclass(frozen=True)
class Rig:
    board: str
    firmware: Path
    bootrom: Path
    drive: Path
    collector: int = 0
    """`id(gc.collect)` in this firmware."""

    @property
    def mono(self) -> bool:
        return WIRINGS[self.board].panel == "mono"

    def packs(self) -> dict[str, bytes]:
        return {path.stem: path.read_bytes() for path in sorted(self.drive.glob("art/*/*.bin"))}

    def power_on(self, nvm: bytes | None = None, seed: int = 1) -> Emulator:
        return Emulator(
            WIRINGS[self.board],
            self.drive,
            firmware=self.firmware,
            bootrom=self.bootrom,
            nvm=nvm,
            seed=seed,
        )
