"""Draws Skulduggery's table. What it shows catches up with the game as the reports are told."""

from micropython import const

from engine import skulduggery as rules
from handheld.annotations import Frames, Stage
from handheld.games.skulduggery.layout import Layout
from handheld.ui import glyphs
from handheld.ui.corners import Corners
from handheld.ui.layout import LEFT
from handheld.ui.screen import BIG, LABEL, PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.games.skulduggery.coaching import Coach

# The Spectre's moods.
WATCHING = const(0)
GLOATING = const(1)
AGHAST = const(2)

_CHARGES = const(8)  # the crystal skull's pictures: spent, held, and then these


class View:
    layout: Layout
    corners: Corners
    coach: "Coach | None" = None
    late = 0  # the keys of those who had not answered when this roll's timer ran out

    def __init__(self, stage: "Stage", game: rules.Skulduggery) -> None:
        self.stage, self.game, self.table, self.words = stage, game, stage.table, stage.words
        self.cloth = cloth = stage.cloth
        self.crystal, self.face = cloth.find("crystal"), cloth.find("face")

    def draw(self, earlier: "rules.Skulduggery | None" = None) -> None:
        """Cover the screen with the game as it stands, or as it stood."""
        self.put_away()
        game, self.layout = earlier or self.game, Layout(self.stage)
        self.corners = self.layout.corners
        seats = range(game.seats)
        self.scores = [game.score(seat) for seat in seats]
        self.skulls = [game.skulls(seat) for seat in seats]
        self.charges = bytearray(game.seats)
        self.speech: dict[int, str] = {}  # by corner, until the next roll
        self.faces = game.faces()
        self.ready = 0  # how many dice are waiting to be picked up
        self.unread = bool(self.game.moves)  # until a roll, a tap may echo the one that led here
        self.highest = 0  # of the opening dice that are showing
        for seat in seats:
            self.draw_skull(seat)
        self.draw_spirit(game.spirit())
        self.draw_coin(game.coin_out())
        if game.phase() == rules.OPENING:
            self._draw_opening_dice()
        else:
            self.draw_scores()
        if game.phase() >= rules.SHATTERING:
            self.draw_dice()
        if game.players == 1:
            self._tag_spare_skulls()
            self.react(WATCHING)
        if game.phase() <= rules.CALLING and self.table.humans == 1:
            across = 3 - self.table.seating.corner(self.stage.reader())
            self.speech[across] = self.stage.app.common("pause")
        self.corners.mark_turn(game.turn())

    def put_away(self) -> None:
        """Something else is about to cover the screen, and make boxes of its own."""
        self.layout = self.corners = None  # type: ignore[assignment]

    def keys(self, seat: int) -> int:
        """The places whose keys answer for a seat."""
        return self.table.keys(seat) & ~(self.coach.keys if self.coach else 0)

    def contested(self) -> bool:
        """Whether two people have skulls, and so might both be holding."""
        return len([s for s, held in enumerate(self.skulls) if held and self.table.human(s)]) > 1

    def press(self, seat: int, holds: bool, others: int = 0, guarded: bool = True) -> "Frames[int]":
        """`Handheld.press` for a seat, whose skull is seen charging, or for a tap of other keys."""
        keys = self.keys(seat)
        waiting = self.stage.app.press(keys | others, keys * holds, guarded)
        try:
            while True:
                next(waiting)
                yield
                self.show_charge(seat, keys)
        except StopIteration as answered:
            gesture: int = answered.value
            return gesture

    # Words.

    def say(self, verdict: str, note: str = "", labels: "dict[int, str] | None" = None) -> None:
        """A verdict, a line under it, and what the buttons do, by corner."""
        layout, labels, font = self.layout, labels or {}, BIG
        if self.cloth.mono and note and (2 in labels or 3 in labels):  # they have the note's row
            both = "%s %s" % (verdict, note.split("|")[-1])
            if self.cloth.measure(both) <= layout.verdict.w:
                verdict, font = both, PLAIN
            note = ""
        self.write(verdict, note, labels, font)

    def ask(self, verdict: str, note: str, labels: "dict[int, str]") -> None:
        """The same, unless a lesson has a card to put in their place."""
        first, _, second = self.table.card.partition("|")
        if first:
            self.write(first, second, labels)
        else:
            self.say(verdict, note, labels)

    def write(self, first: str, second: str, labels: "dict[int, str]", font: int = PLAIN) -> None:
        layout = self.layout
        if not second:
            layout.note.say("")
        self.corners.offer(labels, self.speech, not (second and self.cloth.mono))
        layout.verdict.say(first, font)
        layout.note.say(second)

    def hush(self) -> None:
        """Take all the words off, before something flies over them."""
        self.layout.verdict.say("")
        self.layout.note.say("")
        if self.cloth.mono:
            self.corners.wipe_labels()
        else:
            self.corners.offer({}, self.speech)

    def react(self, mood: int, remark: str = "") -> None:
        """The Spectre pulls a face and has its say, if it is playing. Others fall silent."""
        if not remark:
            self.speech = {}
        if self.game.players == 1:
            self.speech[self.table.seating.corner(rules.SPECTRE)] = self.words(remark)
            if not self.cloth.mono:
                plate = self.corners.plates[rules.SPECTRE]
                plate.symbol.fill()
                plate.symbol.put(self.cloth.find("mood") + mood, self.cloth)

    def remark(self, seat: int, event: str) -> None:
        """A regular has its say."""
        words = self.table.remark(seat, event)
        if words:
            self.speech[self.table.seating.corner(seat)] = words

    # The seats.

    def draw_scores(self) -> None:
        for seat, plate in enumerate(self.corners.plates):
            if not plate.score.said:
                plate.score.fill()  # an opening die may be lying there
            self.add(seat, 0)

    def add(self, seat: int, points: int) -> None:
        self.scores[seat] += points
        self.corners.plates[seat].score.say(str(self.scores[seat]), self.layout.score_font)

    def add_skulls(self, seat: int, count: int) -> None:
        self.skulls[seat] += count
        self.charges[seat] = 0
        self.draw_skull(seat)
        if seat == self.game.players:
            self._tag_spare_skulls()
            self.corners.draw_tags()

    def _tag_spare_skulls(self) -> None:
        """The Spectre has more than its plate has a place for."""
        self.corners.tags[rules.SPECTRE] = glyphs.SKULL * max(0, self.skulls[rules.SPECTRE] - 1)

    def charge(self, seat: int, amount: int) -> None:
        """Fill a seat's skull this far, out of 256, as its owner holds."""
        level = amount * _CHARGES // 232
        if level != self.charges[seat]:
            self.charges[seat] = level
            self.draw_skull(seat)

    def show_charge(self, seat: int, keys: int) -> None:
        """Fill it as far as any of these keys has been held."""
        pressed, most = self.stage.app.buttons, 0
        if pressed.charging() & keys:
            for place in range(8):
                if keys >> place & 1:
                    most = max(most, pressed.charge(place))
        self.charge(seat, most)

    def draw_skull(self, seat: int) -> None:
        plate = self.corners.plates[seat]
        if self.layout.crowded:
            plate.icon.say(glyphs.SKULL if self.skulls[seat] else "", LABEL)
            return
        picture = 1 + min(self.charges[seat], _CHARGES) if self.skulls[seat] else 0
        plate.icon.put(self.crystal + picture, self.cloth)

    def draw_opening_die(self, seat: int, face: int) -> None:
        self.highest = max(self.highest, face)
        box, die = self.corners.plates[seat].score, self.cloth.find("opening") + face - 1
        if box.w < self.cloth.width(die):
            box.say(str(face), self.layout.score_font)
        else:
            box.put(die, self.cloth)

    def _draw_opening_dice(self) -> None:
        """Those of this round. The game keeps only the highest, so its moves are played again."""
        game = rules.Skulduggery(self.game.players)
        rolls: list[tuple[int, int]] = []
        for move in self.game.moves:
            last = game.openers() == 1
            _, seat, face = game.apply(move)[0]
            rolls = [] if last else rolls + [(seat, face)]
        for seat, face in rolls:
            self.draw_opening_die(seat, face)

    # The middle.

    def draw_spirit(self, spirit: int) -> None:
        if spirit:
            self.layout.spirit.put(self.cloth.find("spirit") + spirit - 1, self.cloth)
            if self.layout.spirit_name:
                self.layout.spirit_name.say(self.words("spirit"), LABEL, LEFT)

    def draw_coin(self, out: bool) -> None:
        self.layout.coin.put(self.cloth.find("socket") + out, self.cloth)

    def pass_dice(self) -> None:
        """Mark the roller, and give them dice to pick up. They are blank, as they are no roll."""
        self.corners.mark_turn(self.game.turn())
        if self.game.phase() == rules.SHATTERING or self.ready == self.game.dice():
            return
        self.ready = self.game.dice()
        self.layout.row.fill()
        for box in self.layout.dice[: self.ready]:
            box.put(self.cloth.find("ready"))

    def draw_dice(self) -> None:
        """The dice at rest, with those that make spirits glowing."""
        glowing = [abs(face) for pair in self.game.spirits(self.faces) for face in pair]
        for box, face in zip(self.layout.dice, self.faces):
            if face:
                box.put(self.cloth.find("spirit-face" if face in glowing else "face") + face - 1)
