"""Lays the last trick out again, for the pause menu and the ending."""

from engine import mino as rules
from handheld.annotations import Frames, Stage
from handheld.games.mino import telling
from handheld.games.mino.view import View
from handheld.ui import menu


def last_trick(stage: "Stage", game: rules.Mino) -> "Frames[None]":
    app, trick = stage.app, game.trick(True)
    earlier = game.phase() < rules.PICKING  # it ended the hand before this one
    app.open_screen()
    view = View(stage, game, game.hand() - earlier)
    for column, (seat, _, _) in enumerate(trick):
        bid, won = game.sheet(seat)[:2] if earlier else (game.bid(seat), game.tricks(seat))
        view.draw_head(column, seat, "%d/%d" % (won, bid))
    view.draw_rolls(trick)
    taker, reasons = telling.verdict(trick)
    view.say(view.about(taker, "had"), reasons[-1], {menu.BACK: app.common("back")})
    app.buttons.ask()
    while (yield from menu.tapped(app)) != menu.BACK:
        pass
