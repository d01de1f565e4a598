"""The device code on MicroPython, whose dialect is CircuitPython's, in a capped heap."""

import json
import runpy

import pytest

from engine import GAMES
from scripted import (
    BACK,
    DOWN,
    HERE,
    HOLD,
    OK,
    TAP,
    UP,
    needs,
    output,
    played,
    seeded_presses,
    write_drive,
    write_script,
)
from tintavern import DEVICE, drive

# This build is 64-bit, so it needs up to twice the device's heap, and it compiles from source.
ENGINE_HEAP = "110k"
HANDHELD_HEAP = "220k"
LONGEST_MODULE = 400

MODULES = {path: data for path, data in drive.program().items() if path.endswith(".py")}


def micropython(heap, *words, cwd=DEVICE):
    return output(needs("micropython"), "-X", f"heapsize={heap}", *words, cwd=cwd)


@pytest.mark.parametrize(
    ("name", "options", "levels", "games"),
    [
        ("skulduggery", 0, "2", 3),
        ("skulduggery", 0, "21", 3),
        ("skulduggery", 0, "0122", 3),
        ("skulduggery", 15, "01212121", 1),
        ("skulduggery", 16 + 32 + 64, "12", 12),
        ("skulduggery", 0, "345678", 2),
        ("mino", 0, "345678", 1),
        ("aliens", 0, "57", 1),
        ("mino", 0, "012", 1),
        ("mino", 0, "210121", 1),
        ("aliens", 0, "21", 3),
        ("aliens", 1, "02", 2),
    ],
)
def test_bots_play_the_same_games_as_on_cpython(name, options, levels, games, monkeypatch):
    theirs = micropython(ENGINE_HEAP, HERE / "bot_games.py", name, options, levels, games)
    monkeypatch.chdir(DEVICE)
    play = runpy.run_path(str(HERE / "bot_games.py"))["play"]
    ours = [play(name, options, list(map(int, levels)), seed + 1) for seed in range(games)]
    assert theirs == ours


def test_every_device_module_compiles():
    program = "import sys\nfor p in sys.argv[1:]: compile(open(p).read(), p, 'exec'); print(p)"
    assert {"code.py", "safemode.py", "engine/game.py", "lib/handheld/app.py"} < set(MODULES)
    assert micropython("2m", "-c", program, *MODULES) == list(MODULES)


def test_no_device_module_is_too_long_to_compile_on_the_board():
    lengths = {path: len(source.splitlines()) for path, source in MODULES.items()}
    assert {path: lines for path, lines in lengths.items() if lines > LONGEST_MODULE} == {}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_code_py_goes_from_a_blank_board_into_each_game(board, name, tmp_path):
    title = [(BACK, TAP), *[(UP, TAP)] * GAMES.index(name), (OK, TAP)]
    joining = [(UP, HOLD), (OK, TAP)]
    playing = seeded_presses((OK, OK, DOWN), 40)
    ms = write_script(
        write_drive(tmp_path, drive.contents(board)), board, title + joining + playing
    )
    lines = micropython(HANDHELD_HEAP, "handheld_run.py", ms, cwd=tmp_path)
    assert " ready, " in lines[0]
    assert played(lines[-1]) == [name]
    assert json.loads(lines[-1])["sent"] > 10_000
