"""The engine's imports run one way, and nothing is loaded once a game has been set up."""

import ast
import runpy
import sys
from graphlib import TopologicalSorter
from pathlib import Path
from types import ModuleType

import pytest

import engine
from engine import bots
from tintavern import DEVICE
from tintavern.match import Match, decide, open_file, play

SOURCES = {
    ".".join(path.relative_to(DEVICE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (DEVICE / "engine").rglob("*.py")
}
EVERYONE = range(len(bots.LEVELS + bots.REGULARS))


def imports(node):
    """The engine's modules that this code imports when it runs, at any depth."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        for alias in node.names:
            child = f"{node.module}.{alias.name}"
            yield child if child in SOURCES else node.module
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    else:
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def test_there_is_no_circle():
    graph = {name: set(imports(ast.parse(SOURCES[name].read_text()))) for name in SOURCES}
    graph["engine"] |= {f"engine.{name}" for name in engine.GAMES}  # these are loaded by name
    assert "engine.bots.mino_sharp" in graph["engine.bots.mino"]  # an import inside a function
    TopologicalSorter(graph).prepare()


def loaded():
    return {name.removeprefix("engine.") for name in sys.modules if name.split(".")[0] == "engine"}


@pytest.fixture
def unloaded(monkeypatch):
    """An interpreter that has not yet seen the engine."""
    for name in SOURCES.keys() & sys.modules.keys():
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.chdir(DEVICE)
    yield
    for name in SOURCES:
        sys.modules.pop(name, None)


@pytest.mark.parametrize("level", EVERYONE)
@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("skulduggery", *table) for table in ((1, 0), (2, 0), (3, 15), (2, 112))]
    + [("mino", 3, 0), ("aliens", 2, 0)],
)
def test_nothing_is_loaded_in_play(name, players, options, level, unloaded):
    from engine import new_game
    from engine.bots import seated

    seated(new_game(name, players, options), [level], open_file)
    before = loaded()
    whole_game = runpy.run_path(str(Path(__file__).parent / "micropython/bot_games.py"))["play"]
    for seed in range(1, 6 if options == 112 else 2):
        whole_game(name, options, [level] * players, seed)
    assert loaded() == before


@pytest.mark.parametrize(
    ("players", "levels", "more"),
    [
        (2, [bots.CASUAL], "skulduggery"),
        (2, [bots.SHARP], "skulduggery skulduggery_table skulduggery_perfect"),
        (3, [bots.CASUAL, bots.VESPER], "skulduggery skulduggery_table skulduggery_guess"),
    ],
)
def test_no_more_is_loaded_than_the_table_needs(players, levels, more, unloaded):
    from engine import new_game
    from engine.bots import seated

    opened = []
    seated(new_game("skulduggery", players), levels, opened.append)
    always = {"engine", "game", "parts", "skulduggery", "spectre", "bots", "annotations"}
    assert loaded() == always | {f"bots.{name}" for name in more.split()}
    assert len(opened) == ("table" in more)


def test_regulars_sit_down_at_a_game_whose_bots_know_three_levels(monkeypatch):
    def think(level, view, seat, below):
        yield
        return level

    module = ModuleType("engine.bots.pig")
    vars(module).update(think=think)
    monkeypatch.setitem(sys.modules, module.__name__, module)
    game = engine.new_game("mino", 3)
    game.NAME = "pig"
    thinking = bots.seated(game, EVERYONE, None)
    levels = [decide(thinking(level, game, 0, None)) for level in EVERYONE]
    assert levels[:3] == [0, 1, 2] and levels[3:] == sorted(levels[3:])
    assert set(levels[3:]) == {0, 1, 2}


@pytest.mark.parametrize(("name", "players"), [("skulduggery", 2), ("mino", 3), ("aliens", 2)])
def test_the_last_regular_is_sharp(name, players):
    assert len(EVERYONE) - 1 == bots.VESPER
    games = [play(Match(name, (level,) * players), 0) for level in (bots.SHARP, bots.VESPER)]
    assert games[0].moves == games[1].moves
