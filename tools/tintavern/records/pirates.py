"""Reads and tells records of Skulduggery inside Mint Tin Pirates."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from engine import pirates
from engine.game import NOBODY
from engine.notation.pirates import BOUGHT, PAIRS
from engine.notation.pirates import line as line_for
from engine.pirates import CRYSTAL_CREW
from engine.skulduggery import PASS, ROLLING
from tintavern.records import skulduggery
from tintavern.records.text import Line, either

if TYPE_CHECKING:
    from engine.annotations import Report

_FAVOURS = (
    "repair one damage",
    "steal the treasure",
    "draw two extra cards",
    "shift a card's numbers by one",
    "get a doubloon",
)
_SENTENCES = {
    pirates.DOUBLES: "{who} rolls doubles in Pirates. The spirit number is {number}.",
    pirates.END_TURN: "{who} ends a turn of Pirates.",
    pirates.GHOST: "{who} becomes the Pirate Ghost. Bonus cards: {number}.",
    pirates.LOSE_CREW: "{who} loses one of the crystal crew, leaving {number}.",
    pirates.SPEND_CREW: "{who} spends one of the crystal crew as a doubloon, leaving {number}.",
    pirates.RECRUIT: "  {who} takes a skull into the crew, making {number}.",
    pirates.VICTORY: "Pirates is over.",
    pirates.PAID: "  {who} puts {number} in the purse.",
}


class Reader(skulduggery.Reader):
    START_KEYS = ("captain", "treasure", "purses", "crews", "ghost", "bonus", "bought")
    game: pirates.Pirates

    def start(self, line: Line, settings: dict[str, str]) -> None:
        game, state = self.game, self.game.state
        state[pirates.CAPTAIN] = line.integer(settings.get("captain", "1"), "captain", 1, 2) - 1
        state[pirates.HOLDER] = line.integer(settings.get("treasure", "0"), "treasure", 0, 2)
        state[pirates.BOUGHT] = line.choice(settings.get("bought", "none"), "bought", BOUGHT)
        for key, at in PAIRS:
            most = 1 if at == pirates.GHOSTS else 255
            state[at : at + 2] = line.integers(settings.get(key, "0,0"), key, 2, 0, most)
        for seat in (0, 1):
            if game.bonus_cards(seat) and (game.options & CRYSTAL_CREW or not game.ghost(seat)):
                raise line.error("only a Ghost has bonus cards, and none does with crystal-crew")
        game.take_up(bytes(state[pirates.CAPTAIN : pirates.SUPPLY]))
        self.position = game.view(NOBODY)
        self.story.append(f"The voyage goes on, in {self._who(game.captain())}'s turn.")

    def read(self, line: Line) -> None:
        line = line.tidied()
        word = line.words[0] if len(line.words) == 1 else line.words[1]
        if line.words[0] == "roll" or word in ("roll", "shatter", "banish"):
            if word == "shatter" and self.game.phase() == pirates.RECRUITING:
                self.apply(PASS)
            super().read(line)
            return
        if word != "recruit":
            self._pass_all()
        move = self._entries().get(" ".join(line.words))
        if move is None:
            raise line.unexpected(self._possible())
        self.apply(move)

    def result(self) -> dict[str, Any]:
        game = self.game
        result = super().result()
        if game.phase() != ROLLING:
            result.pop("turn", None)
            result.pop("dice", None)
        return result | {
            "captain": game.captain() + 1,
            "purses": [game.purse(0), game.purse(1)],
            "crews": [game.crew(0), game.crew(1)],
            "bonus": [game.bonus_cards(0), game.bonus_cards(1)],
            "ghosts": [seat + 1 for seat in (0, 1) if game.ghost(seat)],
            "treasure": game.treasure() + 1,
        }

    def tell(self, report: "Report") -> Iterator[str]:
        what, seat, number = report
        who = self._who(seat)
        if what == pirates.FAVOUR:
            yield f"{who} pays 5 to {_FAVOURS[number]}."
        elif what == pirates.TREASURE:
            yield f"  {who} {'takes' if number else 'discards'} the treasure."
        elif what in _SENTENCES:
            yield _SENTENCES[what].format(who=who, number=number)
        else:
            yield from super().tell(report)

    def _entries(self) -> dict[str, int]:
        """The mashup's own moves that are possible now, by their lines."""
        game = self.game
        moves = [move for move in game.legal_moves() if move > pirates.DOUBLES]
        return {line_for(game.mover(), move): move for move in moves}

    def _possible(self) -> str:
        entries = [f"'{entry}'" for entry in self._entries()]
        if self.game.phase() == pirates.RECRUITING:
            entries.append("whatever follows if the skull stays")
        return f"next comes {either(entries)}" if entries else super()._possible()
