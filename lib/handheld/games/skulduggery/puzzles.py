"""Puzzles: a position on the real table, answered with the real buttons, and then the reason."""

from micropython import const

from engine import skulduggery as rules
from engine.bots import VESPER
from engine.bots.skulduggery_puzzles import COUNT, Puzzle
from handheld import notes
from handheld.annotations import Frames, Handheld
from handheld.games.skulduggery.view import View
from handheld.games.skulduggery.window import Window
from handheld.seating import BOT, PERSON, Seating, first_place
from handheld.table import Table
from handheld.ui import glyphs, menu, pages
from handheld.words import Words

_RIGHT = const((659, 4, 784, 4, 1047, 10))
_WRONG = const((392, 6, 330, 10))
_LIST = const(-1)  # in place of a puzzle's number, or of an answer


def puzzles(app: "Handheld") -> "Frames[str]":
    """A list of them all, which opens at the next. Its first row says how they work."""
    words = Words("skulduggery-puzzles", "puzzles")
    row = notes.read(app)[notes.OWN] % COUNT
    row += row > 0
    while (row := (yield from _list(app, words, row))) >= 0:
        number = row - 1
        if not row:
            about = [(words("title"), words("about", COUNT))]
            corner = yield from pages.read(app, about, after=words("first"))
            number = 0 if corner == menu.OK else _LIST
        while _LIST < number < COUNT:
            row, number = number + 1, (yield from _try(app, words, number))
    return "more"


def _list(app: "Handheld", words: Words, row: int) -> "Frames[int]":
    kept, name, note = notes.read(app), words("row"), words("row?")
    solved = [kept[notes.OWN_BITS + (at >> 3)] >> (at & 7) & 1 for at in range(COUNT)]
    rows = [(name.format(at + 1), glyphs.TICK * solved[at], note) for at in range(COUNT)]
    rows.insert(0, (words("how"), "", words("how?")))
    choices = menu.Menu(app, words("solved", sum(solved), COUNT), rows.copy)
    choices.cursor = row
    return choices.choose()


def _try(app: "Handheld", words: Words, number: int) -> "Frames[int]":
    """Pose a puzzle and explain it. Returns the one that is wanted next."""
    puzzle = Puzzle(number)
    move = yield from _ask(app, words, puzzle, words("number", number + 1, COUNT))
    if move == _LIST:
        return _LIST
    kept, right = notes.read(app), move == puzzle.answer
    kept[notes.OWN_BITS + (number >> 3)] |= right << (number & 7)
    notes.keep(app, notes.OWN, number + 1, kept)
    app.sound.play(_RIGHT if right else _WRONG)
    verdict = words(("right " if right else "wrong ") + rules.verb(puzzle.answer))
    onward = words("next") if number + 1 < COUNT else app.common("done")
    topics = [(verdict, _explain(words, puzzle))]
    corner = yield from pages.read(app, topics, words("again"), onward)
    return _LIST if corner == menu.BACK else number + (corner == menu.OK)


def _ask(app: "Handheld", words: Words, puzzle: Puzzle, heading: str) -> "Frames[int]":
    """The move that was chosen, or _LIST. The button that led here answers only to a hold."""
    game, seating = puzzle.game, Seating()
    seating.sit(first_place(menu.OK), PERSON)
    if game.players > 1:
        seating.sit(first_place(menu.DOWN), BOT + VESPER)
    view = View(Table(app, seating).stage, game)
    view.draw()
    spend = game.legal_moves()[1]
    if spend == rules.BANISH:
        verdict, note = words("banish"), view.words("coin is out")
        view.layout.dice[0].put(view.cloth.find("coin"))
    else:
        verdict = Window(view).verdict
        note = words("coin" if game.coin_out() else "their roll" if game.turn() else "your roll")
    labels = {menu.BACK: app.common("back"), menu.DOWN: words("keep")}
    labels[menu.OK] = words("hold " + rules.verb(spend))
    view.speech = {menu.UP: heading}
    view.say(verdict, note, labels)
    keys = menu.keys(menu.OK)
    app.buttons.ask(keys)
    while True:
        yield
        view.show_charge(0, keys)
        corner = menu.command(app, keys)
        if corner > menu.UP and not app.buttons.turn:
            return spend if corner == menu.OK else rules.PASS if corner == menu.DOWN else _LIST


def _explain(words: Words, puzzle: Puzzle) -> str:
    reason = words(puzzle.reason, puzzle.mine, puzzle.theirs, puzzle.points, puzzle.left)
    spend = max(puzzle.chances)
    keep, spent = [divmod((puzzle.chances[m] + 5) // 10, 10) for m in (rules.PASS, spend)]
    return words("chances " + rules.verb(spend), *(keep + spent)) + " " + reason
