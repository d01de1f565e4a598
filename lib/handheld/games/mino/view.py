"""Draws Mino Dice's table, from the game alone."""

from engine import mino as rules
from engine.annotations import Trick
from handheld.annotations import Stage
from handheld.games.mino.layout import BIDDING, CHOOSING, WATCHING, Layout
from handheld.games.mino.pictures import face_of
from handheld.secrets import Secrets
from handheld.ui import glyphs
from handheld.ui.rows import cell, line_up, outline
from handheld.ui.screen import BIG, GOLD, GROUND, IVORY, LABEL, PLACE_INK, PLAIN


def best(trick: "Trick") -> int:
    """The column of the roll that is winning."""
    return rules.judge([roll[2] for roll in trick])[0]


class View:
    def __init__(self, stage: "Stage", game: rules.Mino, hand: int) -> None:
        self.stage, self.game, self.table, self.words = stage, game, stage.table, stage.words
        self.cloth = stage.cloth
        self.layout = layout = Layout(stage)
        self.corners = layout.corners
        self.secrets = Secrets(stage, self.say, self.show_hand)
        self.tray: list[int] = []  # the sprites in it
        self.cursor = -1  # in the tray, or among the bids
        self.bare = True  # the cloth is, until `arrange` is told what it is wanted for
        self.verdict_stands = False  # the last trick's is still there to be read
        for seat, plate in enumerate(self.corners.plates):
            plate.score.say(str(game.score(seat)), layout.score_font)
        self.corners.draw_tags()
        if not self.cloth.mono:
            layout.title.say(self.words("hand", hand, game.hands) + "|", LABEL)

    def alone(self, seat: int) -> bool:
        """Whether this seat is the only person's."""
        return self.table.humans == 1 and self.table.human(seat)

    def column(self, seat: int) -> int:
        game = self.game
        leader = game.turn() - len(game.trick()) if game.phase() >= rules.PICKING else game.lead()
        return (seat - leader) % game.players

    def arrange(self, use: int) -> bool:
        """Lay the cloth out for this use, and say so; unless it is already."""
        changes = self.bare or self.layout.changes(use)
        if changes:
            self.clear()
            self.layout.arrange(use)
            self.bare = False
            if use != BIDDING and self.game.phase() >= rules.BIDDING:
                self.draw_trick()
            if use != CHOOSING:
                self.draw_tray()
        return changes

    def watch(self, use: int = WATCHING) -> None:
        """Show the trick, with no cursor and no question."""
        self.arrange(use)
        self.draw_tray()
        self.set_status()

    def show_hand(self) -> None:
        self.watch(WATCHING if self.secrets.viewer < 0 else CHOOSING)

    def clear(self) -> None:
        """Take everything off the cloth."""
        layout = self.layout
        if not self.bare:
            layout.felt.fill()
            if self.cloth.mono:  # its rows reach into those of the labels
                layout.first.say("")
                layout.second.say("")
                layout.heads.fill()
                self.corners.wipe_labels()
                layout.labels = {}
        self.tray, self.cursor, self.bare = [], -1, True

    # Words.

    def say(self, first: str, second: str = "", labels: "dict[int, str] | None" = None) -> None:
        """Two lines, and what the buttons do, by corner. A line of capitals is a verdict."""
        self.verdict_stands = False
        self.layout.label(labels or {})
        self.layout.first.say(first, BIG if first == first.upper() else PLAIN)
        self.layout.second.say(second)

    def about(self, seat: int, key: str, *values: object) -> str:
        """Words whose first field is a seat's symbol. Some say "you" to a lone person."""
        symbol = self.table.symbol(seat)
        yours = self.alone(seat) and self.words(key + " you", symbol, *values)
        return yours or self.words(key, symbol, *values)

    def set_status(self, text: str = "") -> None:
        """A few words between the lower labels. Unless told, what the heads mean."""
        if not self.cloth.mono:
            key = self.words("key") * (self.game.phase() >= rules.PICKING)
            self.layout.status.say((text or key) + "|", LABEL)

    # The trick.

    def draw_trick(self) -> None:
        """On a bare cloth: each seat's die, or else its place in the order."""
        trick = self.game.trick()
        for seat in range(self.game.players):
            column = self.column(seat)
            self.draw_head(column, seat, self.tally(seat))
            if column >= len(trick):
                order = self.words("order you" if self.alone(seat) else "order %d" % column)
                self.layout.column(self.layout.dice, column).say(order)
        self.draw_rolls(trick)

    def tally(self, seat: int) -> str:
        """Tricks won over tricks bid. Until all the bids are in, only whether this one is."""
        game = self.game
        if game.phase() < rules.PICKING:
            return "?" if game.bid(seat) < 0 else glyphs.TICK
        return "%d/%d" % (game.tricks(seat), game.bid(seat))

    def redraw_head(self, column: int, seat: int, tally: str) -> None:
        self.layout.column(self.layout.heads, column).fill()
        self.draw_head(column, seat, tally)

    def draw_head(self, column: int, seat: int, tally: str) -> None:
        """Six seats' figures need a narrower kind, from 0 to 8 and then the stroke."""
        cloth, head = self.cloth, self.layout.column(self.layout.heads, column)
        symbol = self.table.symbol(seat)
        if len(tally) < 2 or cloth.measure(symbol + "0/0") < head.w - 2:
            head.say(symbol + tally)
        else:
            sprites = [cloth.find("figure") + "012345678/".index(sign) for sign in tally]
            line_up(head, [cloth.find("seat") + self.table.place(seat)] + sprites, cloth, 0, PLAIN)

    def draw_rolls(self, trick: "Trick") -> None:
        first = self.cloth.find("chip" if self.layout.dice.h == 8 else "face")
        for column, (_, die, face) in enumerate(trick):
            self.layout.square(column).put(first + face_of(die, face))
        self.frame_best(trick, GOLD)

    def frame_best(self, trick: "Trick", ink: int) -> None:
        if trick:
            ink = IVORY if ink and self.cloth.mono else ink
            outline(self.layout.square(best(trick)), ink, self.layout.thick)

    def mark_turn(self, seat: int) -> None:
        """At the seat's plate, and under the place where its die will land."""
        self.corners.mark_turn(seat)
        if not self.cloth.mono and self.game.phase() >= rules.PICKING:
            line = self.layout.square(self.column(seat)).cut_bottom(self.layout.thick)
            line.fill(PLACE_INK + self.table.place(seat))

    # The tray, and bidding.

    def hand(self, seat: int) -> "list[int]":
        """A seat's dice, one by one."""
        return [die for die, count in enumerate(self.game.held(seat)) for _ in range(count)]

    def draw_tray(self, cursor: int = -1) -> None:
        """The dice of whoever may see theirs now. Those that they may not pick are struck out."""
        game, seat = self.game, self.secrets.viewer
        kind, barred = self.cloth.find("kind"), self.cloth.find("barred") - rules.RED
        to_roll = seat not in [roll[0] for roll in game.trick()]
        dice = self.hand(seat) if seat >= 0 else []
        self.lay_out(
            [die + (barred if to_roll and game.must_follow(seat, die) else kind) for die in dice],
            cursor,
        )

    def lay_out(self, sprites: "list[int]", cursor: int = -1) -> None:
        """Put these in the tray, and the cursor on one of them. Only what changes is drawn."""
        cloth, tray, same = self.cloth, self.layout.tray, sprites == self.tray
        if not tray.h:
            return
        if self.tray and not same:
            tray.fill()
        for at, sprite in enumerate(sprites):
            if not same or (at == cursor) != (at == self.cursor):
                box = cell(tray, len(sprites), self.layout.pitch, at)
                if cloth.mono:
                    if same:
                        box.fill()
                    box.put(sprite + (at == cursor) * (cloth.find("chosen") - cloth.find("kind")))
                else:
                    if not same:
                        box.put(sprite)
                    if same or at == cursor:
                        outline(box, IVORY if at == cursor else GROUND, self.layout.thick)
        self.tray, self.cursor = sprites, cursor

    def offer_bids(self, bids: "list[int]", cursor: int) -> None:
        """Over the bids goes a row of faces, each of which beats the next."""
        cloth, layout, fresh = self.cloth, self.layout, self.arrange(BIDDING)
        if fresh:
            minotaur, griffin, mermaid, flag = range(cloth.find("rank"), cloth.find("rank") + 4)
            ranks: list[int | str] = [mermaid, ">", minotaur, ">", griffin, ">", mermaid, ">"]
            line_up(layout.dice, ranks + ["7>1", ">", flag], cloth, 4, PLAIN)
        for at, bid in enumerate(bids):
            box = cell(layout.heads, len(bids), layout.pitch, at)
            if fresh:
                box.say(str(bid))
            if (at == cursor) != (at == self.cursor):
                outline(box, IVORY if at == cursor else GROUND, layout.thick + cloth.mono)
        self.cursor = cursor
