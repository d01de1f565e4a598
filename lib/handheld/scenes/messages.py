"""What must be said at power-on, about the save or the battery, and after a fault."""

from micropython import const

from handheld import power, settings
from handheld import words as spoken
from handheld.annotations import Frames, Handheld
from handheld.ui import menu
from handheld.ui.prose import Prose

_READING_FRAMES = const(180)
_LONGEST_FAULT = const(120)  # letters; the console has it all


def boot(app: "Handheld") -> "Frames[str]":
    """A new board offers its languages; and the self-test, if somebody wired it by hand."""
    if app.notice:
        return "notice"
    if app.needs_language():
        yield from _offer_languages(app)
    if app.settings[settings.TESTED] or not app.board.hand_wired:
        return "title"
    words = app.words("first")
    rows = [(words(key), "", words(key + "?")) for key in ("test", "skip")]
    choice = yield from menu.Menu(app, words("title"), rows.copy, words("back")).choose()
    app.settings[settings.TESTED] = 1
    app.store.save_settings()
    return "title" if choice else "selftest"


def _offer_languages(app: "Handheld") -> "Frames[None]":
    codes = spoken.listed("languages").split()
    rows = [(spoken.listed(code + " name"), "", spoken.listed(code + " offer")) for code in codes]
    title = spoken.Words("language", "language")("row")
    choice = yield from menu.Menu(app, title, rows.copy, app.words("first")("back")).choose()
    app.speak(codes[max(0, choice)])


def notice(app: "Handheld") -> "Frames[str]":
    """Says what `app.notice` names; or else which of the chosen game's files is damaged."""
    prose, words = Prose(app), app.words("notice")
    text = words(app.notice) if app.notice else words("file", app.board.damaged(app.game_name))
    newer = app.notice == "newer"
    once = app.notice in ("damaged", "foreign")  # so the tap that continues a game must not pass it
    ok = words("keep" if newer else "read" if once else "ok")
    corners = "", "", ok, words("erase") * newer
    if (yield from prose.tell(text, corners, "", menu.keys(menu.OK) * once)) == menu.DOWN:
        corners = "", words("hold"), words("keep"), ""
        if (yield from prose.tell(words("sure"), corners, "", menu.keys(menu.BACK))) == menu.BACK:
            app.store.replace()
    app.notify("")
    return "play" if app.table else "boot"


def fault(app: "Handheld") -> "Frames[str]":
    """After an exception. A game resumes by itself once, unless memory has run out."""
    prose, words = Prose(app), app.words("notice")
    app.sound.play(())
    damaged = app.board.damaged("art") or app.board.damaged(app.game_name)
    resumable = app.table and (app.store.unsaved or app.store.paused(app.chosen))
    if resumable and app.faults == 1 and not damaged:
        prose.show(prose.wrap(words("resuming")), ("", "", words("ok"), ""))
        yield from prose.tapped(_READING_FRAMES)
        return "resume"
    app.store.checkpoint()
    app.close_game()
    text = words("file", damaged) if damaged else app.fault[:_LONGEST_FAULT] or words("full")
    test = words("test") * app.board.physical
    corner = yield from prose.tell(text, ("", "", words("ok"), test), words("sorry"))
    return "selftest" if corner == menu.DOWN and test else "title"


def flat(app: "Handheld") -> "Frames[str]":
    """Stop while there is still power to say why. Moves that could not be saved stay in memory."""
    prose, words = Prose(app), app.words("notice")
    app.store.checkpoint()
    app.sound.play(())
    text = words("flat unsaved" if app.store.unsaved else "flat")
    prose.show(prose.wrap(text), ("", "", words("ok"), ""))
    yield from prose.tapped(_READING_FRAMES)
    power.sleep(app)
    return "play" if app.table else "boot"  # which may still have something to say


def scene(app: "Handheld") -> "Frames[str]":
    return {"boot": boot, "notice": notice, "fault": fault, "flat": flat}[app.name](app)
