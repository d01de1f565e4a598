"""Half-copied drives: each damaged file is named, and an edited one is not damage."""

import functools
import zipfile
from types import SimpleNamespace

import pytest

import damage
from engine import GAMES
from player import BACK, OK, UP, Player, random_game, save
from tintavern import drive, sizes
from tintavern.deploy import bundle, deploy
from tintavern.simulator import Simulator
from tintavern.simulator.files import Files
from tintavern.simulator.importer import IGNORE_ANNOTATIONS, Importer

MPY = b"C\x06\x00\x1f"
OWNERS = ("art", *GAMES)


def compiled(files):
    """Stands in for mpy-cross: an .mpy here is a header, and then the source."""
    modules = {path for path in files if path.endswith(".py") and path not in drive.SCRIPTS}
    others = {path: data for path, data in files.items() if path not in modules}
    return others | {path[:-2] + "mpy": MPY + files[path] for path in modules}


@functools.cache
def whole(kind):
    return drive.contents("macropad", compiled=compiled if kind == "mpy" else None)


class Stop(BaseException):
    pass


class Start(Importer):
    """The real code.py, boards package and check, with no hardware or handheld: quick to run.

    `said` is what the owner is told, and `board` is set if the handheld was started.
    """

    def __init__(self, files, sound):
        self.files, self.sound, self.said, self.board = files, sound, "", None
        self.ran = []
        sources = {path[:-3] + "py": b"" for path in files if path.endswith(".mpy")} | files
        super().__init__(sources, self.built_in, ("", "lib"), IGNORE_ANNOTATIONS)
        self.drive = Files(files, {})
        self.builtins.update(open=self.drive.open, print=self.print)
        checkers = all(files.get(path) == whole("py")[path] for path in ("guard.py", "damage.py"))
        with pytest.raises(Stop if checkers else (ImportError, SyntaxError)):
            self.run("code.py", {"__name__": "__main__"})

    def print(self, *words):
        self.said += " ".join(words)

    def built_in(self, name):
        return {
            "binascii": SimpleNamespace(crc32=damage.crc32),
            "board": SimpleNamespace(),
            "storage": SimpleNamespace(getmount=lambda _: self.drive),
            "sys": SimpleNamespace(modules=self.modules),
            "time": SimpleNamespace(sleep=self.stop),
            "traceback": SimpleNamespace(print_exception=lambda _: None),
            "boards.build": SimpleNamespace(equip=lambda *_: ""),
            "boards.trouble": SimpleNamespace(
                show=lambda _, text: self.print(text), linger=self.stop
            ),
            "handheld.app": SimpleNamespace(Handheld=self.handheld),
        }.get(name)

    def stop(self, *_):
        raise Stop

    def handheld(self, board):
        """Like the real one, it trips over a refused .mpy that `damaged` has not warned it of."""
        if any(
            path.endswith(".mpy") and not self.files[path].startswith(MPY) for path in self.files
        ):
            board.at_fault(GAMES[0])  # as its message about a fault does
        warned = {board.damaged(owner) for owner in OWNERS}
        for path in self.files.keys() - warned:
            self.accept(path)
        self.board = board
        raise Stop

    def accept(self, path):
        if path.endswith(".mpy") and path[:-3] + "py" not in self.files:
            if len(self.files[path]) < len(self.sound.get(path, b"")):
                raise SystemExit(f"importing the short {path} hangs the board")
            if not self.files[path].startswith(MPY):
                raise ValueError("incompatible .mpy file")

    def run(self, path, namespace):
        self.ran.append(path)
        if path not in self.files:
            self.accept(path[:-2] + "mpy")
            self._files[path] = self.files[path[:-2] + "mpy"].removeprefix(MPY)
        super().run(path, namespace)

    def damaged(self):
        return {owner: path for owner in OWNERS if (path := self.board.damaged(owner))}


def start(kind, changes):
    files = {path: data for path, data in (whole(kind) | changes).items() if data is not None}
    return Start(files, whole(kind))


def spoiled(path, data):
    yield None
    if data:
        yield b""
        yield data[: len(data) // 2]
    if path.endswith(".mpy"):
        yield b"M" + data[1:]
        yield b"C\x05" + data[2:] + b"longer"


@pytest.mark.parametrize("kind", ["py", "mpy"])
def test_every_file_is_named_when_it_is_damaged(kind):
    assert start(kind, {}).damaged() == {}
    for path, data in whole(kind).items():
        named = [game for game in GAMES if game in path]
        for change in spoiled(path, data) if path != "code.py" else ():
            run = start(kind, {path: change})
            if named or path.startswith("art/"):
                assert run.damaged() == {(named or ["art"])[0]: path}
            elif run.board:  # a part of one game under another name
                assert path.startswith("engine/") and list(run.damaged().values()) == [path]
            else:
                assert path in run.said and "again" in run.said, (path, change)


def test_a_whole_drive_is_passed_on_its_totals_alone_whatever_else_is_on_it():
    others = {"lib/mine.py": b"1", "boot_out.txt": b"2", "engine/._game.py": bytes(4096)}
    for kind in "py", "mpy":
        assert "damage.py" not in start(kind, others).ran
        assert "damage.py" in start(kind, {"engine/mine.py": b"1"}).ran


def test_a_module_built_on_one_game_is_that_games():
    sources = {
        "engine/__init__.py": b"import engine.crew",
        "engine/captain.py": b"from engine import crew",
        "engine/crew.py": b"from engine.mino import BID",
        "engine/mino.py": b"",
        "engine/aliens.py": b"",
        "engine/both.py": b"import engine.mino, engine.aliens",
        "engine/domino.py": b"",
    }
    mino = dict.fromkeys(["engine/captain", "engine/crew", "engine/mino"], "mino")
    assert sizes.owners(sources) == mino | {"engine/aliens": "aliens"}
    assert start("py", {"engine/pirates.py": b""}).damaged() == {"skulduggery": "engine/pirates.py"}


@pytest.mark.parametrize("path", ["engine/mino.py", "lib/handheld/text/mino.txt"])
def test_a_cut_anywhere_before_the_last_letter_is_damage(path):
    data = whole("py")[path].rstrip()
    line_ends = [at + 1 for at in range(len(data)) if data[at] == ord("\n")]
    for size in [1, 2, len(data) - 1, *line_ends[::23], line_ends[-1], *range(512, len(data), 512)]:
        assert start("py", {path: data[:size]}).damaged() == {"mino": path}


EDITS = {
    "longer": lambda data: data + b"# mine\n",
    "a line fewer": lambda data: b"\n".join(data.split(b"\n")[:20] + data.split(b"\n")[22:]),
    "a shorter last line": lambda data: data.rstrip()[:-2] + b"\n",
    "no final newline": lambda data: data.rstrip(),
    "Windows line ends": lambda data: data.replace(b"\n", b"\r\n"),
    "rewritten": lambda data: b"x = 1",
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edit_is_not_damage(edit):
    paths = ("engine/game.py", "engine/mino.py", "lib/handheld/text/mino.txt")
    assert start("py", {path: edit(whole("py")[path]) for path in paths}).damaged() == {}


def test_source_may_take_the_place_of_a_compiled_file_and_the_other_way_round():
    for stem in ("engine/mino", "boards/__init__"):
        source = whole("py")[stem + ".py"]
        assert start("mpy", {stem + ".mpy": None, stem + ".py": source}).damaged() == {}
    assert Start(compiled(whole("py")), {}).damaged() == {}


def test_a_new_game_and_another_set_of_art_are_not_damage():
    changes = dict.fromkeys(drive.art("mono")) | drive.art("small") | {"engine/pig.py": b"x = 1"}
    run = start("py", changes)
    assert (run.damaged(), run.board.damaged("pig")) == ({}, "")
    changes["art/small/mino.bin"] = b"TTA1"
    assert start("py", changes).damaged() == {"mino": "art/small/mino.bin"}


def test_deploy_and_the_zip_give_whole_drives(tmp_path):
    deploy(tmp_path / "drive", "macropad", source=True)
    with zipfile.ZipFile(bundle.board_zip(tmp_path, "macropad", None)) as archive:
        archive.extractall(tmp_path / "zip")
    for folder in tmp_path / "drive", tmp_path / "zip":
        paths = [path for path in folder.rglob("*") if path.is_file()]
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        assert Start(files, {}).damaged() == {}


@pytest.mark.parametrize(
    ("path", "on_screen"),
    [
        ("lib/handheld/app.py", True),
        ("lib/neopixel.py", True),
        ("boards/build.py", False),
        ("boards/sizes.txt", True),
        ("boards/__init__.py", False),
    ],
)
def test_the_board_names_a_short_file_without_importing_it(path, on_screen):
    data = drive.contents("tin")[path]
    with Simulator("tin", overrides={path: data[: len(data) // 2]}) as sim:
        sim.run(5000)
        assert f"Tin Tavern: {path} is missing or damaged" in sim.console
        assert not isinstance(sim.modules.get("neopixel"), type(drive)) or "neopixel" not in path
        assert (sim.running, sim.errors) == (True, [])
        assert bool(sim.screenshot().getbbox()) == on_screen


def test_a_start_up_message_breaks_a_path_only_after_a_slash():
    with Simulator("macropad", overrides={"lib/handheld/scenes/home.py": None}) as sim:
        sim.run(1000)
        display = sim.modules["boards"].found.display
        pages = sim.modules["boards.trouble"]._pages("lib/handheld/scenes/home.py is", display)
        assert pages == [["lib/handheld/scenes/", "home.py is"]]


def test_an_error_that_no_file_explains_is_shown():
    with Simulator("macropad", overrides={"lib/handheld/app.py": b"raise ValueError('no')"}) as sim:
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
    cut = b"" if kind == "text" else data[: len(data) // 2]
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


def test_a_refused_mpy_of_the_right_size_is_named_once_it_has_raised_its_error():
    """The simulator cannot import an .mpy, so here its absence raises the error."""
    code = drive.program() | drive.libraries(drive.program())
    owners = sizes.owners(code)
    code["engine/mino.mpy"] = b"M" + code.pop("engine/mino.py")
    files = sizes.listed(code, owners) | drive.art("mono")
    with Player("macropad", save("macropad", [0, 2, 4], game="mino"), files=files) as player:
        player.tap(OK)
        player.errors.clear()
        assert "engine/mino.mpyismissingordamaged" in read_out(player)
        assert "damaged" in player.text
