"""The heap that the device code keeps in play, on the 32-bit WebAssembly MicroPython.

This guards against growth where there is no firmware. The figures are not the board's, which
`tintavern bench` gives: this build compiles from source, and has other names built in.
"""

import json

import pytest

from player import save
from scripted import (
    DOWN,
    HERE,
    OK,
    TAP,
    needs,
    output,
    played,
    seeded_presses,
    write_drive,
    write_script,
)
from tintavern import drive
from tintavern.bench.setups import SETUPS
from tintavern.emulator.install import installed

#: The most bytes in use after a collection, on the kit.
LIMIT = 88_000
PRESSES = 50
SAMPLE_MS = 250


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_drive(tmp_path_factory.mktemp("drive"), drive.contents("tin"))


def ready_to_play(setup):
    _, options, *places = setup.saved()
    seats = {place: kind for place, kind in enumerate(places) if kind}
    return save("tin", seats, (), options, setup.game, coach=setup.coach)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.name)
def test_heap_in_play(setup, folder):
    needs("npm")
    starts = [(OK, TAP)] * (3 if "pirates" in setup.options else 1)
    corners = range(setup.people) if setup.people > 1 else (OK, OK, DOWN)
    ms = write_script(
        folder, "tin", starts + seeded_presses(corners, PRESSES), ready_to_play(setup)
    )
    command = installed("micropython", HERE / "wasm")
    *_, samples, report = output(*command, folder, ms // SAMPLE_MS, SAMPLE_MS, cwd=folder)
    assert played(report) == [setup.game]
    most = max(json.loads(samples))
    print(f"{setup.name}: {most:,} bytes")  # `pytest -s` shows it, for setting the limit
    assert LIMIT / 2 < most <= LIMIT
