"""The habits that docs/architecture.md describes, checked for all the device's code."""

import ast
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

import engine
from fourth_game import EXAMPLE
from player import PERSON, RANDOM, Player, random_game
from tintavern import DEVICE

SOURCES = {
    ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
    for root, package in [
        *((DEVICE, name) for name in ("engine", "boards")),
        (DEVICE / "lib", "handheld"),
        (EXAMPLE / "lib", "handheld"),
    ]
    for path in (root / package).rglob("*.py")
}
TREES = {name: ast.parse(path.read_text()) for name, path in SOURCES.items()}
HANDHELD = [name for name in SOURCES if name.startswith("handheld")]


def imports(node, in_functions=True):
    """The modules that this code imports when it runs."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        assert not node.level, "imports are absolute"
        for alias in node.names:
            child = f"{node.module}.{alias.name}"
            yield child if child in SOURCES else node.module
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    elif in_functions or not isinstance(node, ast.FunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, in_functions)


def test_the_handheld_has_no_circle_of_imports():
    graph = {name: set(imports(TREES[name])) for name in HANDHELD}
    assert "handheld.tale" in graph["handheld.stage"]  # an import inside a function
    scenes = {name for name in HANDHELD if name.startswith("handheld.scenes.")}
    graph["handheld.scenes"] |= scenes  # these are loaded by name
    assert "handheld.scenes.setup" in graph["handheld.scenes"]
    assert "handheld.app" not in graph["handheld.stage"]  # one that only mypy reads
    TopologicalSorter(graph).prepare()


def test_the_boards_have_none_but_through_the_package_itself():
    """Its functions load its drivers, which in turn take `Board` from it."""
    boards = [name for name in SOURCES if name.startswith("boards")]
    graph = {name: set(imports(TREES[name], name != "boards")) for name in boards}
    TopologicalSorter(graph).prepare()


def test_imports_run_one_way():
    ours = {"engine", "boards", "handheld", "tintavern"}
    allowed = {package: {package, "engine"} for package in ours}
    for name, tree in TREES.items():
        packages = {module.partition(".")[0] for module in imports(tree)}
        assert packages & ours <= allowed[name.partition(".")[0]], name


def test_no_module_is_too_long_for_a_board_to_compile():
    assert [name for name, path in SOURCES.items() if path.read_text().count("\n") >= 400] == []


def test_the_architecture_page_quotes_the_code_as_it_is():
    def words(text):
        return " ".join(text.split())

    code = words("".join(path.read_text() for path in SOURCES.values()))
    quotes = re.findall(r"(?s)```python(.*?)```", (DEVICE / "docs/architecture.md").read_text())
    assert quotes and [quote for quote in quotes if words(quote) not in code] == []


class Librarian(Player):
    """Notes each module that is loaded while a game is being played."""

    late = None

    def imported(self, module):
        super().imported(module)
        if self.late is not None and self.scene == "play":
            self.late.append(module.__name__)


def tables():
    """Each game with each option alone: as a lone person among bots, and as people."""
    for game in engine.GAMES:
        rules = engine.rules(game)
        for options in 0, *(bit for bit, _ in rules.offered(0)):
            fewest, most = rules.seat_range(options)
            yield game, options, [PERSON] * fewest
            if not options:
                yield game, options, [PERSON, *range(RANDOM + 1, RANDOM + 1 + min(most - 1, 3))]


@pytest.mark.parametrize(("game", "options", "kinds"), list(tables()), ids=str)
def test_nothing_is_loaded_during_play(game, options, kinds):
    seats = dict(zip((0, 4, 2, 6), kinds, strict=False))
    moves = random_game(game, len(seats), options)
    for start in 0, max(0, len(moves) - 30):
        with Librarian.resuming("macropad", seats, moves[:start], options, game, pace=1) as player:
            player.late = []
            if player.scene == "play":
                player.pause()
            end = player.now + 40_000
            player.play_on(until=lambda: player.now > end)  # noqa: B023
            assert player.late == []


def test_mypy_passes_the_example_and_rejects_each_misspelt_call_that_draws(tmp_path):
    for folder in "boards", "engine", "lib":
        shutil.copytree(DEVICE / folder, tmp_path / folder)
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    call = re.compile(r"(\.(?:_?draw\w*|say|put|fill))\(")
    misspelt = set()
    for path in (tmp_path / "lib/handheld/games").rglob("*.py"):
        lines = path.read_text().split("\n")
        name = path.relative_to(tmp_path).as_posix()
        misspelt |= {f"{name}:{at}" for at, line in enumerate(lines, 1) if call.search(line)}
        path.write_text("\n".join(call.sub(r"\1_oops(", line) for line in lines))
    assert all(any(f"games/{game}" in line for line in misspelt) for game in (*engine.GAMES, "pig"))
    said = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file", DEVICE / "pyproject.toml", "lib/handheld"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    ).stdout
    errors = re.findall(r"(?m)^(\S+:\d+): error: (.*)", said)
    assert {where for where, what in errors if "_oops" in what} == misspelt
    assert [error for error in errors if "pig" in error[0] and "_oops" not in error[1]] == []


def test_only_the_handheld_and_the_buttons_write_their_own_fields():
    owners = {"app", "buttons", "pressed"}
    written = [
        f"{name}:{node.lineno}"
        for name in HANDHELD
        for node in ast.walk(TREES[name])
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        if ast.unparse(node.value).rpartition(".")[2] in owners
    ]
    assert written == []


def test_no_game_has_a_step_of_its_own_or_tests_for_a_lesson():
    own = re.compile(r"def (step|run)\(self\).*Frames\[str|\.(pupil|wrong)\b")
    games = [name for name in HANDHELD if name.startswith("handheld.games.")]
    assert [name for name in games if own.search(SOURCES[name].read_text())] == []


@pytest.mark.parametrize("kind", [PERSON, RANDOM])
def test_a_games_bots_are_loaded_only_if_one_is_seated(kind):
    with Player.resuming("macropad", {0: PERSON, 4: kind}) as player:
        assert ("engine.bots.skulduggery" in player.modules) == (kind == RANDOM)
