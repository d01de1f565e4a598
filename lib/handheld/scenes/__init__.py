"""The shell's screens, a file for each family of them.

A scene is a generator that yields once a frame and returns the next scene's name. It can be
dropped at any yield and run again from the top, as after a sleep, so whatever must last is kept
on `app` or in the save. Each file has `scene(app)`, which begins the one that `app.name` names.
"""

from micropython import const

from engine import parts
from handheld.annotations import Frames, Handheld, Scene

# A file, and the scenes that it has besides any of its own name.
_FAMILIES = (
    ("home", "title", "more"),
    ("setup", "options"),
    ("ladder", "regulars"),
    ("reading", "rules", "about", "extra"),
    ("messages", "boot", "notice", "fault", "flat"),
    ("entering", "begin", "learn", "resume", "undo"),
    ("pause", "review"),
    ("ending", "winner"),
)

# Which code stays. The title's does between games, beside that of any one other such scene.
HOME = const(("title", "more"))
SETTING_UP = const(("join", "options", "regulars", "ladder"))  # which share the game's rules
LOBBY = HOME + SETTING_UP
READING = const(("rules", "about", "statistics", "preferences"))
AT_TABLE = const(("play", "pause", "undo", "review"))  # any other takes the table's place


def _play(app: "Handheld") -> "Frames[str]":
    assert app.table
    return app.table.stage.run()


def find(name: str) -> "Scene":
    file = ([family[0] for family in _FAMILIES if name in family] or [name])[0]
    scene: Scene = _play if name == "play" else parts.find("handheld.scenes", file, "scene")
    return scene
