"""Half-copied drives: each damaged file is named, and an edited one is not damage."""

import functools
import os
import runpy
import sys
import zipfile
from types import SimpleNamespace

import pytest

from boards import damage
from engine import GAMES
from player import BACK, OK, UP, Player, random_game, save
from tintavern import DEVICE, drive, link
from tintavern.deploy import bundle, deploy
from tintavern.simulator import Simulator


@functools.cache
def whole(kind):
    """The simulator runs no .mpy, so a linked drive here has its parts as source."""
    return drive.contents("macropad", compiled=link.link if kind == "linked" else None)


@pytest.fixture
def survey(tmp_path, monkeypatch):
    """What the check makes of the current folder, with these files written for the moment."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(damage, "sys", type("sys", (), {"modules": dict(sys.modules)}))

    def ilistdir(folder):
        return [(e.name, 0, 0, e.stat().st_size * e.is_file()) for e in os.scandir(b"./" + folder)]

    mount = SimpleNamespace(stat=lambda path: os.stat(b"./" + path), ilistdir=ilistdir)
    monkeypatch.setitem(sys.modules, "storage", SimpleNamespace(getmount=lambda _: mount))
    monkeypatch.setitem(sys.modules, "supervisor", SimpleNamespace())
    is_as_listed = runpy.run_path(str(DEVICE / "code.py"))["is_as_listed"]

    def put(files):
        for name, data in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink() if data is None else path.write_bytes(data)

    def found(changes):
        before = {p: (tmp_path / p).read_bytes() for p in changes if (tmp_path / p).exists()}
        put(changes)
        quick = is_as_listed(damage.SIZES) and is_as_listed(damage.ART_SIZES)
        damaged = None if quick else damage._survey()
        put(before)
        return damaged

    return found


@pytest.mark.parametrize("kind", ["py", "linked"])
def test_every_file_is_named_when_it_is_damaged(kind, survey):
    assert survey(whole(kind) | {"lib/mine.py": b"1", "boards/._sizes.txt": bytes(4096)}) is None
    for path, data in whole(kind).items():
        owners = [game for game in GAMES if game in path] + ["art"] * path.startswith("art/")
        sizes = (0, 9) if path.endswith("sizes.txt") else (0, 512)  # past its totals, no harm
        cuts = [data[:size] for size in sizes if size < len(data.rstrip())]
        for change in [None, *cuts] if path != "code.py" else ():
            assert survey({path: change}) == {[*owners, "shell"][0]: path}, change


def test_a_cut_in_mid_line_is_damage_and_so_is_any_change_to_an_mpy(survey):
    path = "engine/mino.py"
    survey(whole("py"))
    assert survey({path: whole("py")[path][:700].rstrip()}) == {"mino": path}
    listing = {
        damage.SIZES: b"tavern 4\ntavern/mino.mpy 4 mino 0\nend",
        "tavern/mino.mpy": b"C\x06...",
    }
    assert survey(listing) == {"mino": "tavern/mino.mpy"}


EDITS = {
    "longer": lambda data: data + b"# mine",
    "a line fewer": lambda data: b"\n".join(data.split(b"\n")[:20] + data.split(b"\n")[22:]),
    "a shorter last line": lambda data: data.rstrip()[:-2] + b"\n",
    "no final newline": lambda data: data.rstrip(),
    "Windows line ends": lambda data: data.replace(b"\n", b"\r\n"),
    "rewritten": lambda data: b"x = 1\n",
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edit_is_not_damage(edit, survey):
    survey(whole("py"))
    paths = ("engine/game.py", "engine/mino.py", "lib/handheld/text/mino.txt")
    assert survey({path: edit(whole("py")[path]) for path in paths}) == {}


def test_a_new_game_and_another_set_of_art_are_not_damage(survey):
    survey(whole("py"))
    other = dict.fromkeys(drive.art("mono")) | drive.art("small")
    assert survey(other) is None and survey({"engine/pig.py": b"x = 1"}) == {}


def test_deploy_and_the_zip_give_whole_drives(tmp_path, survey, monkeypatch):
    deploy(tmp_path / "drive", "macropad", source=True)
    with zipfile.ZipFile(bundle.board_zip(tmp_path, "macropad", None)) as archive:
        archive.extractall(tmp_path / "zip")
    for folder in "drive", "zip":
        monkeypatch.chdir(tmp_path / folder)
        assert survey({}) is None


def test_a_linked_drive_dragged_over_an_older_one_starts_the_new_program():
    older = {path: b"raise SystemExit" for path in whole("py") if path.endswith(".py")}
    with Simulator("macropad", files=older | whole("linked")) as sim:
        sim.run(1000)
        assert " ready, " in sim.console and "tavern.core" in sim.modules


@pytest.mark.parametrize(
    ("kind", "path", "on_screen"),
    [
        ("py", "lib/handheld/app.py", True),
        ("py", "lib/neopixel.py", True),
        ("py", "boards/build.py", False),
        ("py", "boards/sizes.txt", True),
        ("linked", "tavern/core.py", True),
        ("linked", "tavern/board.py", False),
    ],
)
def test_the_board_names_a_short_file_without_importing_it(kind, path, on_screen):
    files = drive.contents("tin", compiled=link.link if kind == "linked" else None)
    with Simulator(
        "tin", files=files | {path: files[path][: 9 if "sizes" in path else 512]}
    ) as sim:
        sim.run(5000)
        assert f"Tin Tavern: {path} is missing or damaged" in sim.console
        assert not isinstance(sim.modules.get("neopixel"), type(drive)) or "neopixel" not in path
        assert (sim.running, sim.errors) == (True, [])
        assert bool(sim.screenshot().getbbox()) == on_screen


def test_a_start_up_message_breaks_a_path_only_after_a_slash():
    with Simulator("macropad", overrides={"lib/handheld/scenes/home.py": None}) as sim:
        sim.run(1000)
        display = sim.modules["boards"].found.display
        ((grid,),) = sim.modules["boards.trouble"]._pages("lib/handheld/scenes/home.py is", display)
        rows = [bytes(32 + grid[x, y] for x in range(grid.width)) for y in range(grid.height)]
        assert b"\n".join(map(bytes.rstrip, rows)).rstrip() == b"lib/handheld/scenes/\nhome.py is"


def test_an_error_that_no_file_explains_is_shown():
    with Simulator(
        "macropad", overrides={"lib/handheld/app.py": b"raise ValueError('no')\n"}
    ) as sim:
        sim.run(5000)
        assert "Tin Tavern: The game stopped (no)" in sim.console
        assert sim.running and sim.screenshot().getbbox()


def read_out(player):
    """Tap through a message, and give its words with no spaces, as a line may end anywhere."""
    assert player.scene in ("notice", "fault"), player.lines
    words, last = "", False
    while not last:
        last = "OK" in player.text
        words += "".join(line for line in player.lines if line not in ("Next", "Sorry!"))
        player.tap(OK)
    return words.replace(" ", "")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["text", "art", "code"])
def test_one_games_damage_is_named_and_the_others_still_play(game, kind):
    path = {
        "text": f"lib/handheld/text/{game}.txt",
        "art": f"art/mono/{game}.bin",
        "code": max((path for path in whole("py") if f"games/{game}" in path), key=len),
    }[kind]
    data, seats = whole("py")[path], [0, 2, 4] if game == "mino" else [0, 4]
    moves = random_game(game, len(seats), 0, 1)[:20]
    paused = save("macropad", seats, moves, game=game)
    cut = b"" if kind == "text" else data[:512]
    with Player("macropad", paused, overrides={path: cut}) as player:
        player.tap(OK)
        assert f"{path}ismissingordamaged.Copyitagain." in read_out(player)
        player.tap(BACK)  # the menu
        player.tap(BACK)
        for other in GAMES:
            if other != game:
                while player.handheld.game_name != other:
                    player.tap(UP)
                player.start([0], game=other)
                player.run(2000)
                player.power_cycle()
        assert player.handheld.store.resume(GAMES.index(game))[2] == moves


@pytest.mark.parametrize("pack", ["common", "title"])
def test_half_of_the_shared_art_is_named_and_never_drawn(pack):
    path = f"art/mono/{pack}.bin"
    data = whole("py")[path]
    with Player("macropad", overrides={path: data[: len(data) // 2]}) as player:
        assert all(mark.kind == "prose" for mark in player.eyes.marks())
        assert f"{path}ismissingordamaged.Copyitagain." in read_out(player)
        player.errors.clear()  # the console has tracebacks too
