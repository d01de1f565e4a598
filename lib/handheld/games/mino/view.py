"""Draws Mino Dice's table. What it shows catches up with the game as the reports are told."""

from engine import mino as rules
from handheld.games.mino.layout import BIDDING, CHOOSING, READING, WATCHING, Layout, cells
from handheld.games.mino.pictures import face_of
from handheld.secrets import Secrets
from handheld.ui import glyphs, menu
from handheld.ui.screen import BIG, GOLD, GROUND, IVORY, LABEL, PLACE_INK, PLAIN
from handheld.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.stage import Stage
    from handheld.ui.layout import Box

_FIGURES = "012345678/"  # the narrow ones


class View:
    def __init__(self, stage: "Stage", game: rules.Mino) -> None:
        self.stage, self.game, self.table, self.words = stage, game, stage.table, stage.words
        self.reasons = Words("mino", "tricks")
        self.cloth = stage.cloth
        self.layout = layout = Layout(stage)
        self.corners = layout.corners
        self.secrets = Secrets(stage, self._say_whose, self.draw_tray)
        self.labels: dict[int, str] | None = None
        self.tray: list[int] = []  # sprites, each in one of the `cells`
        self.cells: list[Box] = []
        self.verdict_stands = False  # the last trick's is still there to be read
        for seat, plate in enumerate(self.corners.plates):
            plate.score.say(str(game.score(seat)), layout.score_font)
        self.corners.draw_tags()
        if not self.cloth.mono:
            layout.title.say(self.words("hand", game.hand(), game.hands), LABEL)
        self.catch_up()
        layout.arrange(WATCHING)
        self.bare = True  # the cloth is, until `arrange` is told what it is wanted for

    def catch_up(self) -> None:
        game, seats = self.game, range(self.game.players)
        self.rolls = game.trick()
        leader = game.turn() if game.phase() >= rules.PICKING else game.lead()
        self.leader = self.rolls[0][0] if self.rolls else leader
        self.sealed = game.phase() < rules.PICKING
        self.bids = [game.bid(seat) for seat in seats]
        self.won = [game.tricks(seat) for seat in seats]

    def alone(self, seat: int) -> bool:
        """Whether this seat is the only person's."""
        return self.table.humans == 1 and self.table.human(seat)

    def column(self, seat: int) -> int:
        return (seat - self.leader) % self.game.players

    def arrange(self, use: int) -> None:
        """Lay the cloth out for this use, unless it is already."""
        if self.bare or self.layout.changes(use):
            self.clear()
            self.layout.arrange(use)
            self.bare = False
            if use == BIDDING:
                self._draw_ranking()
            elif self.game.phase() >= rules.BIDDING or self.rolls:
                self.draw_trick()
            self.draw_tray()

    def clear(self) -> None:
        """Take everything off the cloth."""
        layout = self.layout
        if self.bare:
            return
        layout.first.say("")
        layout.second.say("")
        if self.cloth.mono:
            self.corners.wipe_labels()
            layout.head_row.fill()
        layout.felt.fill()
        self.labels, self.cells, self.bare = None, [], True

    # Words.

    def say(
        self, first: str, second: str = "", labels: "dict[int, str] | None" = None, font: int = BIG
    ) -> None:
        """Two lines, and what the buttons do, by corner."""
        labels, self.verdict_stands = labels or {}, False
        if labels != self.labels:
            self.labels = labels
            self.layout.label(labels)
        self.layout.first.say(first, font)
        self.layout.second.say(second)

    def ask(self, first: str, second: str, labels: "dict[int, str]") -> None:
        """The same in plain letters, unless a lesson has a card to put in their place."""
        if self.table.card:
            first, _, second = self.table.card.partition("|")
        self.say(first, second, labels, PLAIN)

    def show_card(self, first: str, second: str) -> None:
        """Two whole lines that wait for a tap. Mono has room only for the arrow that ends them."""
        self.arrange(READING)
        self.say(first, second, {menu.OK: self.stage.app.common("next")}, PLAIN)

    def about(self, seat: int, key: str, *values: object) -> str:
        """Words that begin with a seat's symbol, or with "you" for a lone person."""
        if self.alone(seat):
            return self.words(key + " you", *values)
        return self.words(key, self.table.symbol(seat), *values)

    def set_status(self, text: str = "") -> None:
        """A few words between the lower labels. Unless told, what the heads mean."""
        if not self.cloth.mono:
            self.layout.status.say(text or ("" if self.sealed else self.words("key")), LABEL)

    def _say_whose(self, headline: str, note: str, labels: "dict[int, str]") -> None:
        self.arrange(WATCHING if self.secrets.viewer < 0 else CHOOSING)
        self.say(headline, note, labels)

    # The trick.

    def draw_trick(self) -> None:
        for seat in range(self.game.players):
            self.draw_head(seat)
            self.draw_slot(seat)
        self.mark_best(GOLD)
        self.set_status()

    def draw_head(self, seat: int) -> None:
        """Tricks won over tricks bid. Until all the bids are in, only whether this one is."""
        cloth, head, bid = self.cloth, self.layout.heads[self.column(seat)], self.bids[seat]
        tally = "%d/%d" % (self.won[seat], bid)
        if self.sealed:
            tally = "?" if bid < 0 else glyphs.TICK
        head.fill()
        if self.sealed or cloth.measure(self.table.symbol(seat) + "0/0") < head.w - 2:
            head.say(self.table.symbol(seat) + tally)
            return
        sprites = [cloth.find("seat") + self.table.place(seat)]
        self._line_up(head, sprites + [cloth.find("figure") + _FIGURES.index(c) for c in tally], 0)

    def draw_slot(self, seat: int) -> None:
        """The die that a seat has rolled, or else its place in the order."""
        column = self.column(seat)
        slot = self.layout.slots[column]
        if column < len(self.rolls):
            _, die, face = self.rolls[column]
            run = "face" if slot.h > self.cloth.font_height(PLAIN) else "chip"
            slot.put(self.cloth.find(run) + face_of(die, face))
        elif self.alone(seat):
            slot.say(self.stage.app.common("you"))
        else:
            slot.say(self.words("order %d" % column))

    def mark_best(self, ink: int) -> None:
        """Frame the roll that is winning."""
        if self.rolls:
            self.frame_slot(rules.judge([roll[2] for roll in self.rolls])[0], ink)

    def mark_turn(self, seat: int) -> None:
        """At the seat's plate, and under the slot where its die will land."""
        self.corners.mark_turn(seat)
        if not (self.cloth.mono or self.sealed):
            slot = self.layout.slots[self.column(seat)]
            slot = slot.middle(min(slot.w, slot.h))
            slot.cut_bottom(self.layout.frame).fill(PLACE_INK + self.table.place(seat))

    def frame_slot(self, column: int, ink: int) -> None:
        slot, size = self.layout.slots[column], self.layout.dice_row.h
        self.frame(
            slot.middle(min(slot.w, 20 if self.cloth.mono else size)), ink, self.layout.frame
        )

    def frame(self, box: "Box", ink: int, thick: int) -> None:
        """Draw just inside a box. Mono has room for the sides only."""
        cloth = self.cloth
        if cloth.mono:
            ink = GROUND if ink == GROUND else IVORY
        else:
            cloth.fill(box.x, box.y, box.w, thick, ink)
            cloth.fill(box.x, box.y + box.h - thick, box.w, thick, ink)
        cloth.fill(box.x, box.y, thick, box.h, ink)
        cloth.fill(box.x + box.w - thick, box.y, thick, box.h, ink)

    # The tray, and bidding.

    def hand(self, seat: int) -> "list[int]":
        """A seat's dice, one by one."""
        held = self.game.held(seat)
        return [die for die in range(len(held)) for _ in range(held[die])]

    def draw_tray(self) -> None:
        """The dice of whoever may see theirs now. Those that they may not pick are struck out."""
        game, seat = self.game, self.secrets.viewer
        kind, barred = self.cloth.find("kind"), self.cloth.find("barred") - rules.RED
        to_roll = seat not in [roll[0] for roll in game.trick()]
        self.lay_out(
            [
                die + (barred if to_roll and game.must_follow(seat, die) else kind)
                for die in (self.hand(seat) if seat >= 0 else ())
            ]
        )

    def lay_out(self, sprites: "list[int]") -> None:
        """Put these in the tray, in place of what was there."""
        layout = self.layout
        if self.bare:
            return
        if self.cells:
            layout.tray.fill()
        self.cells = cells(layout.tray, len(sprites), layout.cell) if layout.tray.h else []
        self.tray = sprites
        for cell, sprite in zip(self.cells, sprites):
            cell.put(sprite)

    def point_at(self, cell: "Box", on: bool) -> None:
        """Put the cursor on a bid or a die, or take it off."""
        cloth = self.cloth
        if cloth.mono and cell in self.cells:
            sprite = self.tray[self.cells.index(cell)]
            cell.fill()
            cell.put(cloth.find("chosen") + sprite - cloth.find("kind") if on else sprite)
        else:
            self.frame(cell, IVORY if on else GROUND, 2 if cloth.mono else self.layout.frame)

    def lay_out_bids(self, names: "list[str]") -> "list[Box]":
        self.arrange(BIDDING)
        row = cells(self.layout.bid_row, len(names), self.layout.cell)
        for cell, name in zip(row, names):
            cell.say(name)
        return row

    def _draw_ranking(self) -> None:
        """Each beats the next."""
        first = self.cloth.find("rank")
        minotaur, griffin, mermaid, flag = range(first, first + 4)
        ranks: list[int | str] = [mermaid, ">", minotaur, ">", griffin, ">", mermaid, ">"]
        self._line_up(self.layout.dice_row, ranks + ["7..1", ">", flag], 4)

    def _line_up(self, row: "Box", things: "list[int] | list[int | str]", gap: int) -> None:
        """Sprites and words, side by side in the middle of a row."""
        cloth = self.cloth
        widths = [cloth.measure(it) if isinstance(it, str) else cloth.width(it) for it in things]
        gap = min(gap, (row.w - sum(widths)) // len(widths))
        widths = [width + gap for width in widths]
        row = row.middle(sum(widths))
        for thing, width in zip(things, widths):
            if isinstance(thing, str):
                row.cut_left(width).say(thing)
            else:
                row.cut_left(width).put(thing)
