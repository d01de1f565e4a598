"""Reads and tells records of Skulduggery."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from engine import skulduggery as rules
from engine.game import NOBODY
from engine.pirates import Pirates
from engine.skulduggery import BANISH, PASS, PIRATES, SHATTER, Skulduggery
from tintavern.records.reader import BaseReader
from tintavern.records.text import Line, digits, either

if TYPE_CHECKING:
    from engine.annotations import Report

_RUNS = {1: "A low run.", 3: "The curse of Evil Tim.", 4: "A high run."}
_SENTENCES = {
    rules.RECLAIMED: "A triple: {who} takes back {skulls}.",
    rules.SHATTERED: "{who} shatters a die.",
    rules.BUST: "{who} busts: {number} more would pass 15.",
    rules.COIN_OUT: "Nothing to gain from the {match}: the coin is out.",
    rules.SKULDUGGERY: "Nothing to gain from the {match}: Skulduggery! Scores move left.",
    rules.BANISHED: "{who} banishes the coin.",
    rules.STARTS: "{who} starts.",
    rules.SPIRIT: "The spirit number is {number}.",
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


class Reader(BaseReader[Skulduggery]):
    RULES = Skulduggery
    START_KEYS: ClassVar[tuple[str, ...]] = ("spirit", "turn", "scores", "skulls", "coin")

    position: Skulduggery | None = None  # where a `start` line began the game

    @classmethod
    def option_names(cls) -> tuple[str, ...]:
        return Pirates.OPTIONS

    @classmethod
    def begin(cls, players: int, options: int, revision: int) -> "Reader":
        if options < PIRATES:
            return cls(Skulduggery(players, options, revision))
        from tintavern.records import pirates  # which builds on this module

        return pirates.Reader(Pirates(players, options, revision))

    def start(self, line: Line, settings: dict[str, str]) -> None:
        game = self.game
        if "spirit" not in settings:
            raise line.error("start needs the spirit number, such as spirit=3")
        spirit = line.integer(settings["spirit"], "spirit", 1, 6)
        turn = line.integer(settings.get("turn", "1"), "turn", 1, game.seats) - 1
        coin = line.choice(settings.get("coin", "tin"), "coin", ("tin", "out"))
        scores = [0] * game.seats
        if "scores" in settings:
            scores = line.integers(settings["scores"], "scores", game.seats, 0, rules.GOAL - 1)
        skulls = most = [game.skulls(seat) for seat in range(game.seats)]
        if "skulls" in settings:
            skulls = line.integers(settings["skulls"], "skulls", game.seats, 0, max(most))
        if skulls[0] > most[0]:
            raise line.error("seat 1 holds 0 skulls or 1; only the Spectre can hold more")
        game.start_at(spirit, turn, scores, skulls, bool(coin))
        self.position = game.view(NOBODY)
        self.story.append(f"The spirit number is {spirit}. {self._who(turn)} starts.")

    def read(self, line: Line) -> None:
        line = line.tidied()
        match line.words:
            case ["roll", *faces]:
                self._roll(line, digits(faces))
            case [seat, "roll", *faces]:
                roller = line.integer(seat, "the seat", 1, self.game.seats) - 1
                self._roll(line, digits(faces), roller)
            case [seat, "banish"]:
                self._banish(line, self._seat(line, seat))
            case [seat, "shatter", *die] if len(die) <= 1:
                self._shatter(line, self._seat(line, seat), die)
            case _:
                raise line.unexpected(self._possible())

    def finish(self, line: Line) -> None:
        if self.game.phase() in (rules.OPENING, rules.CALLING):
            raise line.error(f"the record stops inside the set-up: {self._possible()}")
        self._pass_all()

    def result(self) -> dict[str, Any]:
        game = self.game
        result: dict[str, object] = {
            "scores": [game.score(seat) for seat in range(game.seats)],
            "skulls": [game.skulls(seat) for seat in range(game.seats)],
            "coin": "out" if game.coin_out() else "tin",
            "winners": self.winners(),
        }
        if game.mover() != NOBODY:
            result |= {"turn": game.turn() + 1, "dice": game.dice()}
        return result

    def tell(self, report: "Report") -> Iterator[str]:
        what, seat, number = report
        who = self._who(seat)
        if what == rules.ROLLED:
            yield f"{who} rolls {' '.join(str(number))}."
        elif what == rules.RUN:
            yield f"  {_RUNS[number]}"
        elif what == rules.SCORED:
            yield f"  {who} {'gains' if number > 0 else 'loses'} a point."
        elif what == rules.COLLECTED and number:
            yield f"  {who} collects {number} and has {self.game.score(seat)}."
        elif what in _SENTENCES:
            skulls, match = counted(number, "skull"), "pair" if number == 2 else "triple"
            yield "  " + _SENTENCES[what].format(who=who, number=number, skulls=skulls, match=match)

    def _who(self, seat: int) -> str:
        return f"Seat {seat + 1}" if seat < self.game.players else "The Spectre"

    def _seat(self, line: Line, word: str) -> int:
        seat = line.integer(word, "the seat", 1, self.game.seats) - 1
        if seat == self.game.players:
            raise line.unexpected("the Spectre's decisions are not written, only its rolls")
        return seat

    def _roll(self, line: Line, words: Sequence[str], roller: int | None = None) -> None:
        game = self.game
        self._pass_all()
        self.refuse_if_over(line)
        if game.phase() > rules.FINISHED:
            raise line.unexpected(self._possible())
        if roller not in (None, game.turn()):
            raise line.unexpected(f"it is seat {game.turn() + 1}'s roll; {self._possible()}")
        opening = game.phase() == rules.OPENING
        own_die = opening and roller is not None and len(words) == 1
        if len(words) != self._dice_owed() and not own_die:
            raise line.unexpected(self._possible())
        faces = [line.integer(word, "a die", 1, 6) - 1 for word in words]
        for move in faces if opening else [sum(face * 6**die for die, face in enumerate(faces))]:
            self.apply(move)

    def _banish(self, line: Line, seat: int) -> None:
        game = self.game
        self._pass_all(but=rules.BANISHING)
        self.refuse_if_over(line)
        if game.phase() != rules.BANISHING or game.mover() != seat:
            rule = (
                "a seat banishes before its turn's first roll, with its skull, if the coin is out"
            )
            raise line.unexpected(f"{rule}; {self._possible()}")
        self.apply(BANISH)

    def _shatter(self, line: Line, seat: int, die: list[str]) -> None:
        game = self.game
        if game.phase() != rules.SHATTERING or seat not in game.waiting():
            rule = "a seat with a skull has one chance, roller first, while a spirit shows"
            raise line.unexpected(f"{rule}; {self._possible()}")
        while game.mover() != seat:
            self.apply(PASS)
        faces = [str(move - SHATTER) for move in game.legal_moves() if move != PASS]
        if not die and len(faces) > 1:
            raise line.error(f"say which die to shatter: {either(faces)}")
        face = faces[line.choice(die[0], "the die to shatter", faces) if die else 0]
        self.apply(SHATTER + int(face))

    def _pass_all(self, but: int = rules.FINISHED) -> None:
        """Passes are not written, so a later line stands for them."""
        while self.game.phase() != but and PASS in self.game.legal_moves():
            self.apply(PASS)

    def _dice_owed(self) -> int:
        game = self.game
        return game.openers() if game.phase() == rules.OPENING else game.dice()

    def _possible(self) -> str:
        game = self.game
        phase, dice = game.phase(), counted(self._dice_owed(), "die", "dice")
        if phase == rules.SHATTERING:
            shatters = [f"'{seat + 1} shatter'" for seat in game.waiting()]
            return f"next comes {either([*shatters, 'whatever follows if nobody does'])}"
        if phase == rules.OPENING:
            return f"next comes 'roll' with {dice}, one for each seat that may yet start"
        if phase == rules.CALLING:
            return "next comes 'roll' with 1 die, for the spirit number"
        banish = f"'{game.turn() + 1} banish' or " if phase == rules.BANISHING else ""
        return f"next comes {banish}'roll' with {dice}, for seat {game.turn() + 1}"
