"""The lists by which a board tells that its drive is whole. boards/damage.py reads them."""

import ast
import functools
import re
from collections import defaultdict
from pathlib import PurePosixPath

from boards import damage
from engine import GAMES

Files = dict[str, bytes]
_CHECKED_BY_THE_GUARD = ("boards/__init__", "boards/damage")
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
    first = [path for stem in _CHECKED_BY_THE_GUARD for path in files if _stem(path) == stem]
    heading = " ".join(f"{path} {len(files[path])}" for path in first)
    checked = files.keys() - _RUN_BEFORE_THE_CHECK
    owned = {path: games.get(_stem(path), damage.SHELL) for path in checked}
    return files | {damage.SIZES: _listing(heading, files, owned)}


def listed_art(files: Files) -> Files:
    owned = {path: _game_named_in(path) or damage.ART for path in files}
    return files | {damage.ART_SIZES: _listing("", files, owned)}


def _listing(heading: str, files: Files, owned: dict[str, str]) -> bytes:
    lines: dict[str, str] = defaultdict(str)
    for path in sorted(owned):
        folder, slash, name = path.rpartition("/")
        lines[f"{owned[path]} /{folder}{slash}"] += f" {name} {len(files[path])}"
    text = "\n".join([heading, *(start + rest for start, rest in lines.items())])
    return text.encode() + damage.END + b"\n"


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
