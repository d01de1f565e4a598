"""The lists by which a board tells that its drive is whole. guard.py and damage.py read them."""

import ast
import functools
import re
from collections import Counter, defaultdict
from pathlib import PurePosixPath

import damage
from engine import GAMES

Files = dict[str, bytes]
_OUR_FOLDERS = ("art/", "boards/", "engine/", "lib/handheld/")  # others hold the owner's files too
_RUN_BEFORE_THE_CHECK = ("code.py", "guard.py")
_marks = functools.cache(damage.marks)


def owners(sources: Files) -> dict[str, str]:
    """The game, if any, that each file belongs to, by its path without the suffix.

    A file is a game's if its path has the game's name in it, or if it is a module of the engine
    that is built on that game's modules, as engine/pirates.py is.
    """
    found = {_stem(path): game for path in sources if (game := _game_named_in(path))}
    others = {
        _stem(path): _imported(data)
        for path, data in sources.items()
        if re.fullmatch(r"engine/.*(?<!__init__)\.py", path) and _stem(path) not in found
    }
    for _ in others:  # enough rounds to follow the longest chain of imports
        for stem, imported in others.items():
            games = {found[other] for other in imported if other in found}
            if len(games) == 1:
                found[stem] = games.pop()
    return found


def listed(files: Files, games: dict[str, str]) -> Files:
    """The program's files, with their lists."""
    editable = sorted(path for path in files if path.endswith(damage.EDITABLE))
    lines = (b"\n%s %s" % (path.encode(), _marks(files[path])) for path in editable)
    files = files | {damage.MARKS: b"".join(lines) + b"\n"}
    checked = files.keys() - _RUN_BEFORE_THE_CHECK
    owned = {path: games.get(_stem(path), damage.SHELL) for path in checked}
    return files | {damage.SIZES: _listing(damage.SIZES, files, owned)}


def listed_art(files: Files) -> Files:
    owned = {path: _game_named_in(path) or damage.ART for path in files}
    return files | {damage.ART_SIZES: _listing(damage.ART_SIZES, files, owned)}


def _listing(own_path: str, files: Files, owned: dict[str, str]) -> bytes:
    lines: dict[str, str] = defaultdict(str)
    for path in sorted(owned):
        folder, slash, name = path.rpartition("/")
        lines[f"{owned[path]} /{folder}{slash}"] += f" {name} {len(files[path])}"
    body = (
        "".join(f"\n{start}{rest}" for start, rest in lines.items()).encode() + damage.END + b"\n"
    )
    sizes = {path: len(files[path]) for path in owned}
    own_size = len(_totals(sizes | {own_path: 0}) + body)
    return _totals(sizes | {own_path: own_size}) + body


def _totals(sizes: dict[str, int]) -> bytes:
    """Its numbers have a fixed width, so that the list can count its own size."""
    totals: Counter[str] = Counter()
    for path, size in sorted(sizes.items()):
        totals[path.rpartition("/")[0] if path.startswith(_OUR_FOLDERS) else path] += size
    return " ".join(f"/{path} {total:8}" for path, total in totals.items()).encode()


def _stem(path: str) -> str:
    return str(PurePosixPath(path).with_suffix(""))


def _game_named_in(path: str) -> str:
    """As a whole word, so that a game called "domino" would not be taken for "mino"."""
    return next((game for game in GAMES if re.search(rf"(?<![a-z]){game}(?![a-z])", path)), "")


@functools.cache
def _imported(source: bytes) -> set[str]:
    """Whatever the source imports, written as paths."""
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.update([node.module], (f"{node.module}.{alias.name}" for alias in node.names))
    return {name.replace(".", "/") for name in names}
