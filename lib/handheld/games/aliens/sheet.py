"""Mint Tin Aliens' screens away from the table: the score sheet, and agreeing to end early."""

from engine.aliens import Aliens
from engine.game import NOBODY
from handheld.annotations import Frames, Stage
from handheld.ui import glyphs, menu
from handheld.ui.layout import LEFT, RIGHT
from handheld.ui.screen import GOLDEN, PLAIN
from handheld.words import Words


def score_sheet(stage: "Stage", game: Aliens) -> "Frames[None]":
    """What each score is made of."""
    app, table = stage.app, stage.table
    words, over = Words("aliens", "pause"), game.mover() == NOBODY
    labels = ("", "", app.common("ok"), "") if over else ("", app.common("back"), "", "")
    body = menu.Page(app, labels, words("final" if over else "scores")).body
    columns = []
    for seat in (0, 1):
        points, awards, meeples, die = game.parts(seat)
        figures = points + awards, meeples, die, game.score(seat), game.size(seat)
        tag = app.common("you") * (table.humans == 1) if table.human(seat) else glyphs.BOT
        columns.append([table.symbol(seat) + tag] + [str(figure) for figure in figures])
    names = ("", "sheet awards", "sheet meeples", "sheet die", "sheet total", "sheet cards")
    widest, pitch = ((216, 26), (140, 14), (116, 8))[app.screen.size]
    body = body.middle(widest, (len(names) - over) * pitch)
    for row, name in enumerate(names[: len(names) - over]):
        line, font = body.cut_top(pitch), GOLDEN if name == "sheet total" else PLAIN
        for column in reversed(columns):
            line.cut_right(widest // 4).say(column[row], font, RIGHT)
        line.say(name and words(name), font, LEFT)
    app.buttons.ask(all_keys=True)
    while (yield from menu.tapped(app)) != (menu.OK if over else menu.BACK):
        pass


def agree_to_end(stage: "Stage", game: Aliens) -> "Frames[bool]":
    """Ask each person. The cursor starts on refusing, so that no stray press ends a game."""
    words, table = Words("aliens", "pause"), stage.table
    when = words("agree now" if game.may_stop() else "agree later")
    rows = [(words("refuse"), "", words("play on?")), (words("agree"), "", when)]
    for seat in filter(table.human, (0, 1)):
        question = menu.Menu(stage.app, words("question", table.symbol(seat)), rows.copy)
        stage.app.lights.show(1 << table.place(seat))
        stage.app.buttons.ask()
        if (yield from question.choose()) != 1:
            return False
    return True
