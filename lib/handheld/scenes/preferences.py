"""The settings, which both the title's menu and the pause menu lead to."""

from handheld import power, settings
from handheld import words as spoken
from handheld.annotations import Frames, Handheld, Row
from handheld.ui import menu

# Each row's word, its setting, and how many values it has.
_SETTINGS = (
    ("pace", settings.PACE, 4),
    ("sound", settings.MUTED, 2),
    ("light", settings.DIMMER, 4),
    ("flash", settings.CALM, 2),
    ("hold", settings.LONG_HOLD, 2),
)


def scene(app: "Handheld") -> "Frames[str]":
    words, chosen = app.words("settings"), app.settings

    def row(key: str, setting: int, values: int) -> "Row":
        value = app.sound.muted if setting == settings.MUTED else chosen[setting] % values
        name = "%s %d" % (key, value)
        return words(key), words(name), words(name + "?") or words(key + "?")

    def rows() -> "list[Row]":
        language = about("row"), about("name"), about("row?")
        return [row(*entry) for entry in _SETTINGS] + [language] * (len(codes) > 1)

    about, codes = spoken.Words("language", "language"), spoken.listed("languages").split()
    choices = menu.Menu(app, words("title"), rows)
    while True:
        choice = yield from choices.choose()
        if choice < 0:
            app.store.checkpoint()
            return "pause" if app.table else "more"
        if choice == len(_SETTINGS):
            app.speak(codes[(codes.index(spoken.language) + choices.step) % len(codes)])
            choices = menu.Menu(app, words("title"), rows)
            choices.cursor = choice
            continue
        _, setting, values = _SETTINGS[choice]
        if setting == settings.MUTED:
            app.mute()
        else:
            chosen[setting] = (chosen[setting] + choices.step) % values
            app.store.save_settings()
            power.light(app)
