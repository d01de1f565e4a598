"""Skulduggery's lesson, for one pupil or a table of them. It is played out ahead to suit them."""

from engine import skulduggery as rules
from engine.bots import CASUAL
from handheld.annotations import Handheld, Plan
from handheld.lesson import Lesson
from handheld.seating import BOT, Seating

_BLANK = "246"


class Rehearsal:
    def __init__(self, seating: Seating) -> None:
        self.game, self.seating = rules.Skulduggery(len(seating.places)), seating
        self.first = min(filter(seating.is_person, range(self.game.players)))
        self.plan: Plan = {}

    def play(self) -> None:
        game, roll = self.game, self.roll
        cards = ("you" if self.seating.people == 1 else "yours") + " goal opening"
        while game.phase() == rules.OPENING:
            roll("6" if game.turn() == self.first else str(1 + game.turn() % 5), cards)
            cards = "opening" if self.seating.is_person(game.turn()) else ""
        roll("3", "calling")
        roll("315", "spirits", "single")
        roll("336", "", "double")
        roll(_BLANK)
        roll("315", "rival timer watch")
        roll("333", "", "shatter", self.first)
        roll(_BLANK[:2], "once broken")
        while not game.coin_out():
            roll("555", "triple" if game.skulls(game.turn()) else "spent")
        cards = "coin banishing flip"
        while game.coin_out():
            roll("222", cards if game.skulls(game.turn()) else "spent")
        roll("456", "runs")
        while not self._can_finish(game.turn()):
            roll(_BLANK)
        roll("331" if game.score(game.turn()) else "333", "pause finish", "ten")
        roll("333", "", "bust", game.turn())

    def roll(self, faces: str, before: str = "", after: str = "", shatterer: int = -1) -> None:
        """Roll these faces between these cards. Everybody but the shatterer passes."""
        game, keys = self.game, before.split()
        person = self.seating.is_person(game.turn())
        pupil = game.turn() if person else self.first
        last = keys.pop() if keys and person else ""  # the tap that it asks for rolls the dice
        self.plan[len(game.moves)] = pupil, keys, last
        if game.phase() == rules.BANISHING:
            game.apply(rules.PASS)
        game.apply(sum([(int(face) - 1) * 6**die for die, face in enumerate(faces)]))
        while game.phase() == rules.SHATTERING:
            self.plan[len(game.moves)] = (pupil if shatterer < 0 else shatterer), [], after
            game.apply(game.legal_moves()[game.mover() == shatterer])

    def _can_finish(self, seat: int) -> bool:
        """Whether one roll can bring this seat to 10, with a skull in hand."""
        score = self.game.score(seat)
        person = self.seating.is_person(seat)
        return person and (not score or (score == 5 and self.game.skulls(seat) > 0))


def lesson(app: "Handheld") -> Lesson:
    seating = Seating(app.seating.saved())
    if len(seating.places) == 1:
        seating.sit(seating.place(1), BOT + CASUAL)
    rehearsal = Rehearsal(seating)
    rehearsal.play()
    return Lesson(app, seating.kinds, bytes(rehearsal.game.moves), plan=rehearsal.plan)
