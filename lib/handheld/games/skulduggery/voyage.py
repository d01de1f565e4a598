"""The Pirates mashup: the captains' accounts between games of Skulduggery, and their crews."""

from micropython import const

from engine import pirates
from engine.skulduggery import GOAL, PASS
from handheld import buttons
from handheld.annotations import Frames, Row, Stage
from handheld.games.skulduggery.view import View
from handheld.stage import PAUSE
from handheld.ui import pages
from handheld.ui.menu import Menu
from handheld.words import Words

# Rows of the menu that are not one move. The others that are below 0 are only there to be read.
_DOUBLES = const(0)
_PURSES = const((-1, -2))
_TREASURE = const(-3)

_CARDS = const(2)  # the favour
_FOR_A_SEAT = ((pirates.GHOST, "ghost"), (pirates.LOSE_CREW, "lose"), (pirates.VICTORY, "won"))
_PLAIN = {
    _DOUBLES: "doubles",
    pirates.END_TURN: "end",
    pirates.SPEND_CREW: "spend",
    pirates.VICTORY + 2: "draw",
}


class Voyage:
    """Before anything is entered, a page says what to do on the table, and waits for a hold.

    So neither a tap nor a pause can lose an instruction.
    """

    def __init__(self, stage: "Stage") -> None:
        assert isinstance(stage.table.game, pirates.Pirates)
        self.app, self.table, self.game = stage.app, stage.table, stage.table.game
        self.words = Words("skulduggery-pirates", "pirates")

    def sailing(self) -> bool:
        return self.game.phase() == pirates.AT_SEA

    def ask(self) -> "Frames[int]":
        """What has happened on the table. Each screen is done with before the next is made."""
        app, words, row = self.app, self.words, 0
        app.lights.show(1 << self.table.place(self.game.captain()))
        moves = [pirates.END_TURN, _DOUBLES] + list(_PURSES) + [_TREASURE]
        moves += [move for move in self.game.legal_moves() if pirates.FAVOUR <= move != moves[0]]
        while (row := (yield from self._choose(moves, row))) >= 0:
            move, name, label = moves[row], self._row(moves[row])[0], words("done")
            if move == _DOUBLES:
                face = 1 + (yield from Menu(app, name, self._doubles).choose())
                move, label = face and pirates.DOUBLES + face, words("play")
            if move and (yield from pages.confirm(app, name, self._orders(move), label)):
                self.table.carry_over()
                return move
        return PAUSE

    def _choose(self, moves: "list[int]", row: int) -> "Frames[int]":
        rows = [self._row(move) for move in moves]
        title = self.words("title", self.table.symbol(self.game.captain()))
        menu = Menu(self.app, title, rows.copy, self.words("pause"))
        menu.cursor = row
        while True:
            row = yield from menu.choose()
            if row < 0 or not (moves[row] < _DOUBLES or self.app.buttons.turn):
                return row

    def _doubles(self) -> "list[Row]":
        return [(self.words("double", n), "", self.words("double?", n)) for n in range(1, 7)]

    def _key(self, move: int) -> "tuple[str, int]":
        """A move's words, and the seat that it is about."""
        for first, key in _FOR_A_SEAT:
            if first <= move <= first + 1:
                return key, move - first
        return _PLAIN.get(move) or "favour %d" % (move - pirates.FAVOUR), self.game.captain()

    def _row(self, move: int) -> "Row":
        words, game, symbol = self.words, self.game, self.table.symbol
        if move == _TREASURE:
            holder = symbol(game.treasure()) if game.treasure() >= 0 else words("nobody")
            return words("treasure"), holder, words("treasure?")
        if move in _PURSES:
            seat = _PURSES.index(move)
            note = words("bonus" if game.bonus_cards(seat) else "purse?", game.bonus_cards(seat))
            label = words("ghostly" if game.ghost(seat) else "purse", symbol(seat))
            return label, words("account", game.purse(seat), game.crew(seat)), note
        key, seat = self._key(move)
        price = words("price") * key.startswith("favour")
        return words(key, symbol(seat)), price, words(key + "?")

    def _orders(self, move: int) -> str:
        """What the captains must do with their cards and pieces, for this move."""
        game, (key, seat) = self.game, self._key(move)
        keys, number = [key], game.crew(seat)
        if move < pirates.FAVOUR:
            keys, number = ["doubles"], move - pirates.DOUBLES
        elif key == "ghost" and number:
            keys.append("crew" if game.options & pirates.CRYSTAL_CREW else "draws")
        elif key == "end":
            number = game.bonus_cards(seat)
            keys = ["discards", "sinks"][: bool(number) * (1 + (game.treasure() == seat))]
            keys += ["limit"] * (game.bought() == _CARDS) + ["end"]
        who, rival = self.table.symbol(seat), self.table.symbol(1 - seat)
        return " ".join([self.words(key + "!", who, rival, number) for key in keys])

    # Within a game of Skulduggery.

    def recruit(self, view: View, seat: int) -> "Frames[int]":
        words, labels = self.words, {self.table.seating.corner(seat): self.words("recruit keys")}
        view.say(words("recruit", self.table.symbol(seat)), words("recruit?"), labels)
        held = (yield from view.press(seat, True)) == buttons.HOLD
        return pirates.RECRUIT if held else PASS

    def tell(self, view: View, kind: int, seat: int, value: int) -> "tuple[str, str]":
        """The verdict and note for one of the mashup's own reports."""
        words, who = self.words, self.table.symbol(seat)
        if kind == pirates.RECRUIT:
            view.add_skulls(seat, -1)
            return words("recruited", who), words("crew left", who, value)
        if kind == pirates.PAID:
            verdict = view.words("wins", who) if value == GOAL else words("paid", who)
            return verdict, words("paid?", value)
        return words("booty"), words("takes", who)
