"""The parts that the program is linked into. This is the one place where they are declared.

A part is loaded by an import inside a function, or by `engine.parts.find`. It holds the modules
that are listed for it, and whatever they use that the parts beneath it do not hold already. A
module that is imported inside a function, and is listed nowhere, becomes a part by itself.
"""

from collections.abc import Iterable
from fnmatch import fnmatchcase

FOLDER = "tavern"
SCRIPT = "code"
UNCOMPILED = (SCRIPT, "damage")  # an .mpy that was cut short can hang the board
RESIDENT = ("board", "core")  # code.py loads these in this order, and they stay

#: Patterns of modules, or of `module:name`, by part. The first that matches wins.
PARTS = {
    "damage": "boards.damage",
    "board": "boards boards.colour boards.mono boards.gauge boards.updates",
    "start": "boards.build boards.displays {boards}",
    "settings": "boards.settings boards.trouble",
    "sleep": "boards.sleep",
    "drivers": "boards.led boards.relays boards.dac",
    "core": "handheld.app handheld.table handheld.saves *.ui.layout *.ui.menu:Page "
    "*.ui.menu:tapped *.notes:running_score",
    "lobby": "*.scenes.home *.scenes.join *.scenes.setup *.scenes.ladder *.saves.journal "
    "*.saves.damage",
    "reading": "*.scenes.reading *.scenes.preferences *.scenes.statistics",
    "ending": "*.scenes.ending *.scenes.result *.scenes.story handheld.tale",
    "entering": "*.scenes.entering",
    "pause": "*.scenes.pause",
    "record": "engine.notation",
    "messages": "*.scenes.messages *.scenes.selftest",
    "skulduggery_pirates": "engine.pirates *.skulduggery.voyage",
    "skulduggery_odds": "*.skulduggery_perfect *.skulduggery_coach *.skulduggery.coaching",
    "skulduggery_story": "*.skulduggery.story",
    "skulduggery_table": "*.skulduggery.view *.skulduggery.window",  # which the puzzles share
    "skulduggery": "engine.bots.skulduggery",  # the story asks it too
    "skulduggery_extras": "engine.notation.pirates",
    "aliens_extras": "*.aliens.sheet",
    "{game}": "engine.{game} handheld.games.{game} *.{game}.pictures",
    "{game}_table": "*.{game}.playing engine.bots.{game} engine.bots.{game}_sharp",
    "{game}_lesson": "*.{game}.lesson",
    "{game}_extras": "*.{game}.hints *.{game}.last_trick *.{game}_hint engine.notation.{game}",
}

#: These are in memory only briefly, so their strings should leave with them.
_BRIEF = (
    "start settings lobby reading ending entering pause record messages *_story *_lesson *_extras"
)

#: These look names up while they run, but only among the firmware's own, or to drop a part.
LOOK_UP_NAMES = ("engine.parts", "boards.*")


def is_brief(part: str) -> bool:
    return any(fnmatchcase(part, pattern) for pattern in _BRIEF.split())


def homes(names: Iterable[str], games: Iterable[str], boards: Iterable[str]) -> dict[str, str]:
    """The part of each of these that is listed for one."""
    board_files = " ".join(f"boards.{name}" for name in boards)
    patterns = [
        (pattern, part.format(game=game))
        for part, listed in PARTS.items()
        for game in games
        for pattern in listed.format(game=game, boards=board_files).split()
    ]
    return {
        name: part
        for name in names
        for pattern, part in reversed(patterns)
        if (":" in name) == (":" in pattern) and fnmatchcase(name, pattern)
    }
