"""Skulduggery at the table. This file makes the moves; the others ask for them and show them."""

from micropython import const

from engine import skulduggery as rules
from engine.game import CHANCE
from handheld import tallies
from handheld.stage import Stage
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Report
    from handheld.app import Frames, Handheld
    from handheld.games.skulduggery.voyage import Voyage
    from handheld.stage import Chart
    from handheld.table import Table
    from handheld.tale import Tale
    from handheld.ui.art import Art
    from handheld.ui.menu import Row
    from handheld.ui.pages import Pictures
    from handheld.ui.screen import Surface

# Its own counters.
_SOLO = tallies.SPARE  # games won, lost and shared
_FACES = tallies.SPARE + 3  # how often each has come up
_SIDES = const(6)


class Skulduggery(Stage):
    TEACHES_A_TABLE = True

    def __init__(self, app: "Handheld", table: "Table") -> None:
        super().__init__(app, table)
        assert isinstance(table.game, rules.Skulduggery)
        self.game = table.game

    def prepare(self) -> None:
        """It loads only as much as its options need."""
        from handheld.games.skulduggery import asking, telling, view

        table = self.table
        self.view = view.View(self, self.game)
        self.asking, self.telling = asking.Asking(self.view), telling.Telling(self.view)
        self.voyage: Voyage | None = None
        if self.game.options & rules.PIRATES:
            from handheld.games.skulduggery import voyage

            self.voyage = self.telling.voyage = voyage.Voyage(self)
        if table.aided("coach") and table.saved:
            from handheld.games.skulduggery.coaching import Coach

            self.view.coach = Coach(table, self.game)
        if table.aided("reckon"):
            from handheld.games.skulduggery.reckoning import count_spirits

            self.telling.quiz = count_spirits

    def begin(self) -> "Frames[str]":
        return self.voyage.at_sea() if self.voyage and self.voyage.sailing() else super().begin()

    def draw(self) -> None:
        self.view.draw()
        self.asking.forget()

    def caption(self, first: str, second: str) -> None:
        self.view.corners.mark_turn(self.game.turn())
        self.view.lay_out_dice()
        self.view.show_card(
            first, second, {self.table.seating.corner(self.reader()): self.app.common("read")}
        )

    def hurried(self, keys: int) -> bool:
        if hurried := super().hurried(keys):
            self.asking.hurried()
        return hurried

    def step(self) -> "Frames[str | None]":
        """Passes report nothing, so they are saved and shown with the move that follows them."""
        game, table, coach = self.game, self.table, self.view.coach
        roller = game.turn()
        reports: list[Report] = []
        while not reports:
            phase, seat = game.phase(), game.mover()
            move = yield from self._next_move(phase)
            judged = game.view(seat) if coach and seat >= 0 and table.human(seat) else None
            reports = table.apply(move)
            if table.wrong:
                self.asking.forget()
                return None
            if coach and judged:
                table.save()
                yield from coach.judge(self.view, judged, move)
        table.save()
        if game.turn() != roller:
            self.app.store.checkpoint(True)
        self.asking.heed(reports)
        yield from self.telling.tell(reports, phase)
        return "play" if self.voyage and self.voyage.sailing() else None

    def _next_move(self, phase: int) -> "Frames[int]":
        table, seat = self.table, self.game.mover()
        if seat == CHANCE:
            yield from self.asking.roll()
            return table.chance()
        if not table.human(seat):
            return (yield from table.think(seat))
        if self.voyage and phase > rules.FINISHED:
            return (yield from self.voyage.recruit(self.view, seat))
        return (yield from self.asking.answer(seat))

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        from handheld.games.skulduggery.lesson import Lesson

        return Lesson(app)

    @classmethod
    def extra(cls, app: "Handheld") -> "Frames[str]":
        from handheld.games.skulduggery.puzzles import puzzles

        return puzzles(app)

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        from handheld.games.skulduggery.pictures import pictures

        return pictures(cloth, topic)

    @classmethod
    def statistics(cls, app: "Handheld", counters: "list[int]") -> "list[Row]":
        words = Words("skulduggery", "statistics")
        return [(words("solo %d" % n), str(counters[_SOLO + n]), words("solo?")) for n in range(3)]

    @classmethod
    def chart(cls, counters: "list[int]") -> "Chart":
        bars = [(str(face + 1), counters[_FACES + face]) for face in range(_SIDES)]
        return Words("skulduggery-story", "chart")("dice"), bars

    def story(self) -> "Frames[Tale]":
        from engine.bots.skulduggery import solved

        if not solved(self.game):
            return super().story()
        from handheld.games.skulduggery.story import story

        return story(self.table, self.game)

    def tally(self, reports: "list[Report]", counts: "dict[int, int]") -> None:
        for kind, _, faces in reports:
            while kind == rules.ROLLED and faces:
                counter = _FACES + faces % 10 - 1
                counts[counter] = counts.get(counter, 0) + 1
                faces //= 10

    def tally_end(self, counts: "dict[int, int]") -> None:
        winners = self.game.winners()
        if self.game.players == self.table.humans == 1:
            counts[_SOLO + (2 if len(winners) > 1 else winners[0])] = 1

    def final_scores(self) -> "list[int]":
        """Pirates is won with cards, not by an inner game's score."""
        return [] if self.game.options & rules.PIRATES else super().final_scores()

    def portrait(self, seat: int) -> "tuple[Art, int] | None":
        return (self.cloth, self.cloth.find("spectre")) if seat == self.game.players else None


STAGE = Skulduggery
