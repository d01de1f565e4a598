"""Skulduggery in the shell's screens. playing.py has the game at the table."""

from engine import skulduggery as rules
from engine.annotations import Report
from engine.game import CHANCE, NOBODY
from handheld import tallies
from handheld.annotations import Art, Chart, Frames, Handheld, Pictures, Row, Surface, Table, Tale
from handheld.stage import Stage
from handheld.words import Words

# Its own counters.
_SOLO = tallies.SPARE  # games won, lost and shared
_FACES = tallies.SPARE + 3  # how often each has come up
_SIDES = 6


class Skulduggery(Stage):
    TEACHES_A_TABLE = True
    game: rules.Skulduggery
    before: "rules.Skulduggery | None" = None  # the next roll, while a save is replayed

    def __init__(self, app: "Handheld", table: "Table") -> None:
        super().__init__(app, table)
        # What the table owes the players, which must outlast a look at the rules.
        self.unseen: rules.Skulduggery | None = None  # the game before a roll yet to land or count
        self.piles: list[int] = []  # the scores just after the last Skulduggery
        self.piles_read = -1  # after how many moves

    def at_table(self) -> Stage:
        from handheld.games.skulduggery.playing import Playing

        return Playing(self)

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table":
        from handheld.games.skulduggery.lesson import lesson

        return lesson(app)

    @classmethod
    def extra(cls, app: "Handheld") -> "Frames[str]":
        from handheld.games.skulduggery.puzzles import puzzles

        return puzzles(app)

    @classmethod
    def pictures(cls, cloth: "Surface", topic: str) -> "Pictures":
        die, spirit = cloth.find("face") - 1, cloth.find("spirit-face") - 1  # plus the face
        coin, shards = cloth.find("coin"), cloth.find("shatter")
        pages: dict[str, Pictures] = {
            "spirits": (spirit + 3, spirit + 3, die + 5, "+5"),
            "bust": ("12 + 5", " " + Words("skulduggery", "pictures")("bust")),
            "shatter": (spirit + 3, shards + 6, die + 5, "+1"),
            "runs": (die + 1, die + 2, die + 3),
            "triples": (die + 4, die + 4, die + 4),
            "coin": (coin, cloth.find("doom")),
            "advanced": (die + 2, die + 2, coin),
            "evil-tim": (die + 3, die + 4, die + 5),
            "sums": (spirit + 2, "+", spirit + 1),
            "differences": (spirit + 5, "-", spirit + 2),
            "pirates": (die + 6, die + 6),
        }
        return pages.get(topic, ())

    @classmethod
    def statistics(cls, app: "Handheld", counters: "list[int]") -> "list[Row]":
        words = Words("skulduggery", "statistics")
        return [(words("solo %d" % n), str(counters[_SOLO + n]), words("solo?")) for n in range(3)]

    @classmethod
    def chart(cls, counters: "list[int]") -> "Chart":
        bars = [(str(face + 1), counters[_FACES + face]) for face in range(_SIDES)]
        return Words("skulduggery-story", "chart")("dice"), bars

    def story(self) -> "Frames[Tale]":
        from handheld.games.skulduggery.story import story

        return story(self.table, self.game)

    def tally(self, reports: "list[Report]", counts: "dict[int, int]") -> None:
        game, table = self.game, self.table
        if self.app.name == "resume" and table.aided("reckon"):  # an open roll is counted afresh
            rolled = reports and reports[0][0] == rules.ROLLED and table.human(reports[0][1])
            self.unseen = self.before if rolled and game.phase() == rules.SHATTERING else None
            self.before = game.view(NOBODY) if game.mover() == CHANCE else None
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
