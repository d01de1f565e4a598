"""The menus at a table: one for a break in the game, and one for looking back at it."""

from handheld import notes
from handheld.annotations import Frames, Handheld, Row, Table
from handheld.ui.menu import Menu


def pause(app: "Handheld") -> "Frames[str]":
    table, words = app.table, app.words("pause")
    assert table
    app.store.checkpoint()
    can_undo = table.saved and table.undo_to >= 0
    first = ["play"] + ["undo"] * can_undo + ["title"]
    own = table.stage.pause_rows() if table.pupil < 0 else []  # a hint would gainsay a lesson
    keys = first + [""] * len(own) + ["rules", "sound", "preferences", "record"]
    said = {} if table.saved else {"title": words("lesson")}  # in place of a row's own note
    if app.store.unsaved:
        said["title"] = words("unsaved")
    if goal := table.seating.goal:
        wins = notes.running_score(app, table.seating) or [0] * table.game.seats
        said["play"] = notes.spelled(words("match", goal), table.seating, wins)

    def rows() -> "list[Row]":
        if (charge := app.board.battery()) is not None:
            said["preferences" if goal else "play"] = words("battery", charge)
        values = {"sound": words("off" if app.sound.muted else "on")}
        ours = [(words(k), values.get(k, ""), said.get(k) or words(k + "?")) for k in keys if k]
        return ours[: len(first)] + own + ours[len(first) :]

    menu = Menu(app, words("heading"), rows)
    while True:
        choice = max(0, (yield from menu.choose()))
        if keys[choice] == "sound":
            app.mute()
        elif keys[choice] == "record":
            said["record"] = _print_record(app, table)
        else:
            del menu  # a game's own row draws a screen, which needs the room
            return keys[choice] or (yield from table.stage.pause_choice(choice - len(first)))


def review(app: "Handheld") -> "Frames[str]":
    """A finished game's story, whatever its pause menu has, and its record."""
    table, words, pause = app.table, app.words("review"), app.words("pause")
    assert table
    stage = table.stage
    story = [(words("story"), "", words("story?"))] * (
        table.counted and bool(table.host.final_scores())
    )
    rows = story + stage.pause_rows() + [(pause("record"), "", words("record?"))]
    menu = Menu(app, words("title"), rows.copy)
    while (row := (yield from menu.choose())) >= 0:
        if row < len(story):
            return "story"
        if row < len(rows) - 1:
            del menu
            yield from stage.pause_choice(row - len(story))
            menu = Menu(app, words("title"), rows.copy)
            menu.cursor = row
        else:
            rows[row] = rows[row][0], "", _print_record(app, table)
    return "winner"


def _print_record(app: "Handheld", table: "Table") -> str:
    """Returns the words that say where it went."""
    from engine import notation

    app.board.export(table.game.NAME, notation.public(table.game))
    return app.words("pause")("printed" if app.board.physical else "downloaded")


def scene(app: "Handheld") -> "Frames[str]":
    return {"pause": pause, "review": review}[app.name](app)
