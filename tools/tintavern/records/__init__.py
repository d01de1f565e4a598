"""Games as plain text, as docs/records.md describes them.

Reading is shared up to the end of the header; a game's `Reader`, in the module of its name
here, takes the rest, or else the plain one does. Writing is in `engine.notation`, because the
device does it too.
"""

from collections import deque
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import GAMES, notation
from tintavern.records import plain
from tintavern.records.reader import BaseReader
from tintavern.records.text import Line, RecordError, read_text, split_lines

if TYPE_CHECKING:
    from engine.annotations import Played

__all__ = ["BaseReader", "Line", "RecordError", "load", "read", "reader_for", "write"]

_HEADER = ("game", "players", "options", "revision", "start")


def write(game: "Played") -> str:
    """The record of any object that has NAME, players, options, revision and moves."""
    return "".join(f"{line}\n" for line in notation.lines(game))


def load(path: Path) -> BaseReader[Any]:
    """Replay a file."""
    return read(read_text(path))


def read(text: str) -> BaseReader[Any]:
    """Replay a record. The reader that comes back has `.game`, `.story` and `.result()`."""
    lines = deque(split_lines(text))
    if not lines:
        raise RecordError(1, f"the record is empty; it must begin with 'game {'|'.join(GAMES)}'")
    last = lines[-1]
    reader = _read_header(lines)
    for line in lines:
        if line.keyword() in _HEADER:
            raise line.unexpected(f"before the moves, once each, come {', '.join(_HEADER)}")
        reader.refuse_if_over(line)
        reader.read(line)
    reader.finish(last)
    return reader


def reader_for(name: str) -> type[BaseReader[Any]]:
    if not find_spec(f"{__name__}.{name}"):
        return plain.reader_for(name)
    reader: type[BaseReader[Any]] = import_module(f"{__name__}.{name}").Reader
    return reader


def _read_header(lines: deque[Line]) -> BaseReader[Any]:
    line = _required(lines, lines[0], "game", "|".join(GAMES))
    kind = reader_for(GAMES[line.choice(line.words[1], "the game", GAMES)])
    line = _required(lines, line, "players", "N")
    players = line.integer(line.words[1], "players", *kind.RULES.PLAYERS)
    options = revision = 0
    if found := _optional(lines, "options"):
        line = found.tidied()
        for word in line.words[1:]:
            if not kind.option_names():
                raise line.error(f"{kind.RULES.NAME} has no options; leave this line out")
            options |= 1 << line.choice(word, "an option", kind.option_names())
    if found := _optional(lines, "revision"):
        number = " ".join(found.tidied().words[1:])
        revision = found.integer(number, "revision", 1, kind.RULES.REVISION)
    try:
        reader = kind.begin(players, options, revision)
    except ValueError as error:
        raise line.error(str(error)) from error
    if found := _optional(lines, "start"):
        if not reader.START_KEYS:
            raise found.error("this game always begins at its beginning; leave this line out")
        reader.start(found, found.settings(reader.START_KEYS))
    return reader


def _optional(lines: deque[Line], keyword: str) -> Line | None:
    return lines.popleft() if lines and lines[0].keyword() == keyword else None


def _required(lines: deque[Line], previous: Line, keyword: str, value: str) -> Line:
    if not lines:
        raise previous.error(f"the record stops too soon: '{keyword} {value}' must come next")
    line = lines.popleft().tidied()
    if line.words[0] != keyword or len(line.words) != 2:
        raise line.unexpected(f"this line must be '{keyword} {value}'")
    return line
