"""A game whose rules and bots are added, and named in `engine.GAMES`, gets every command."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from fixtures.flash import boot
from tintavern import DEVICE

ROLL, BANK = 7, 8
PIG = "game pig\nplayers 2\n"
SIX_BANKED = PIG + "1 move 7\nchance 6\n1 move 8\n"

# Stands in for the handheld: it makes three moves, and prints their record.
PROGRAM = """
import time
import boards, engine
from engine import notation

class handheld:
    game = engine.new_game("pig", 2)
    games_started = 1

for move in (7, 6, 8):
    handheld.game.apply(move)
print("\\n".join(notation.lines(handheld.game)))
board = boards.find()
while True:
    time.sleep(0.1)
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the project, with Pig's engine added as docs/adding-a-game.md says."""
    root = tmp_path_factory.mktemp("project")
    for folder in ("boards", "engine", "lib", "tools"):
        shutil.copytree(DEVICE / folder, root / folder)
    for script in ("guard.py", "safemode.py"):
        shutil.copy(DEVICE / script, root)
    shutil.copytree(DEVICE / "docs/example/engine", root / "engine", dirs_exist_ok=True)
    listing = root / "engine/__init__.py"
    listing.write_text(re.sub(r"(?m)^(GAMES = .*)\)", r'\1, "pig")', listing.read_text()))
    (root / "code.py").write_text(PROGRAM)
    return root


@pytest.fixture
def tintavern(project, tmp_path):
    def run(*words, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "tintavern", *words],
            env=os.environ | {"PYTHONPATH": str(project / "tools")},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, done.stderr
        return done.stdout

    return run


def test_a_match_writes_records_that_replay(tintavern, tmp_path):
    said = tintavern("match", "pig", "--seats", "sharp,random", "--games", "4", "--record", "out")
    lines = tintavern("replay", "--json", *(tmp_path / "out").iterdir()).splitlines()
    results = [json.loads(line) for line in lines]
    assert [max(result["scores"]) >= 30 for result in results] == [True] * 4
    assert f"{sum(result['winners'] == [1] for result in results) / 4:.2%}" in said


def test_a_paused_game_becomes_a_record_that_is_told(tintavern, tmp_path):
    store, chip = boot()
    store.begin(3, 1, bytes([2, 0, 1, 1, 0, 0, 0, 0, 0, 0]))
    store.record(bytes([ROLL, 6, BANK]))
    (tmp_path / "nvm.bin").write_bytes(chip.image)
    path = tintavern("saves", "nvm.bin", "--record", "out").strip()
    assert (tmp_path / path).read_text() == SIX_BANKED
    assert tintavern("replay", path).splitlines()[1:6] == [
        "Seat 1 plays 7.",
        "Chance plays 6.",
        "Seat 1 plays 8.",
        "  Seat 1 has 6.",
        "Not finished: scores 6, 0; turn 2.",
    ]


def test_a_wrong_line_is_told_what_was_possible(tintavern, tmp_path):
    wrong = {
        "2 move 7": "'1 move N' with 7 or 8",
        "chance 7": "'1 move N' with 7 or 8",
        "1 move 7\nchance 9": "'chance N' with 1, 2, 3, 4, 5 or 6",
        "1 roll": "'1 move N'",
        "start turn=2": "leave this line out",
    }
    for number, lines in enumerate(wrong):
        (tmp_path / str(number)).write_text(PIG + lines)
    said = tintavern("replay", "--json", *map(str, range(len(wrong))), status=1)
    for (lines, cause), error in zip(wrong.items(), said.splitlines(), strict=True):
        assert cause in json.loads(error)["error"]
        assert json.loads(error)["line"] == 3 + lines.count("\n")


def test_the_simulator_records_it_and_the_device_prints_it(tintavern, tmp_path):
    assert SIX_BANKED in tintavern("play", "--board", "pico", "--headless", "--record", "out")
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == [SIX_BANKED]


@pytest.mark.skipif(not shutil.which("micropython"), reason="micropython is not on the path")
@pytest.mark.parametrize(
    ("own", "printed"),
    [
        (None, "['game pig', 'players 2']"),
        ("def lines(game):\n    yield 'oink'", "['oink']"),
        ("import sty", "no module named 'sty'"),
    ],
)
def test_micropython_picks_the_games_own_notation_or_the_plain(own, printed, project, tmp_path):
    shutil.copytree(project / "engine", tmp_path / "engine")
    if own:
        (tmp_path / "engine/notation/pig.py").write_text(own)
    code = "import engine.notation as n; print(list(n.lines(n.new_game('pig', 2))))"
    done = subprocess.run(["micropython", "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert printed in done.stdout + done.stderr
