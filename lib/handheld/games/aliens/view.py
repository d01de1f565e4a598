"""Draws Mint Tin Aliens' table, from the game alone."""

from micropython import const

from engine import aliens as rules
from handheld.annotations import Frames, Sequence, Stage
from handheld.games.aliens import phrases
from handheld.games.aliens.hand import Hand
from handheld.games.aliens.layout import Layout
from handheld.secrets import Secrets
from handheld.ui import glyphs
from handheld.ui.layout import CENTRE, LEFT, RIGHT, Box
from handheld.ui.rows import line_up, outline
from handheld.ui.screen import GOLD, GOLDEN, GROUND, LABEL, PLAIN

DECK = const(5)  # the slot after the row's
EMPTY = const(-1)  # in a slot

_DEALT = const(9)  # cards, before the first that is turned up
_STACK = const(6)  # the deck's picture follows the cards and their back
_BARRED = const(7)  # and then each picture comes again, as one that cannot be taken


def _row_of(game: rules.Aliens) -> "list[int]":
    """What lies in each slot. The rules keep no order, but a new card fills the first gap."""
    row, face_down = [EMPTY] * DECK, _DEALT
    for move in game.moves if any(game.row()) else b"":
        if move == rules.DRAW:
            face_down = 1
        elif rules.TAKE <= move < rules.DRAW:
            row[row.index(move - rules.TAKE)] = EMPTY
        elif move < rules.ROLL and face_down:
            face_down -= 1
        elif move < rules.ROLL:
            if EMPTY not in row:  # it was dead
                row = [EMPTY] * DECK
            row[row.index(EMPTY)] = move
    return row + [_STACK]


class View:
    def __init__(self, stage: "Stage", game: rules.Aliens) -> None:
        self.stage, self.game, self.table, self.words = stage, game, stage.table, stage.words
        self.cloth = stage.cloth
        self.layout = Layout(stage)
        self.corners = self.layout.corners
        self.card, self.die = self.cloth.find("card"), self.cloth.find("die")
        # These three catch up with the game as its reports are told.
        self.row, self.turn, self.last_turn = _row_of(game), game.turn(), phrases.last_turn(game)
        self.pictures = [EMPTY] * len(self.row)  # what is drawn in each slot
        self.labels: dict[int, str] | None = None  # until something has been said
        self.slot = self.tile = -1  # where the cursor is
        self.claiming = game.phase() in (rules.OPENING, rules.CLAIMING)
        self.hand = Hand(stage, self.layout)
        self.secrets = Secrets(stage, self.say, self.draw_hand, self._describe_hand)
        for seat in (0, 1):
            self.draw_standing(seat, game.meeples(seat))
            self.draw_die(seat, game.die(seat))
        self.corners.mark_turn(self.turn)
        self._draw_middle()
        self.secrets.turn_to(self.turn)
        if not self.hand.cards:
            self.draw_hand()

    # Words.

    def say(self, verdict: str, note: str = "", labels: "dict[int, str] | None" = None) -> None:
        """A verdict, a line under it, and what the buttons do, by corner."""
        layout, labels = self.layout, labels or {}
        if labels != self.labels:
            old, self.labels = self.labels, labels
            new_top = old is None or [at for at in (0, 1) if old.get(at) != labels.get(at)]
            layout.lower.say("")
            if new_top and old is not None:
                layout.upper.fill()
            self.corners.offer(labels)
            layout.fit_between_labels()
            if new_top and layout.last is layout.upper:
                self.draw_last_turn()
        layout.verdict.say(verdict)
        layout.note.say(note, layout.note_font)

    def _tell(self, box: Box, words: str, runs: "list[list[int]]", align: int) -> None:
        """The first form of the words that fits, with a run of sprites in place of each @."""
        row = Box(self.stage.screen, box.x, box.y, box.w, box.h)
        for form in words.split("|"):
            things: list[int | str] = []
            for at, text in enumerate(form.split("@")):
                things += runs[at - 1] if at else []
                things += [text] * bool(text)
            if line_up(row, things, self.cloth, self.layout.gap // 4, LABEL, align):
                return

    def wipe_last_turn(self) -> None:
        if self.layout.last is self.layout.upper or not self.claiming:
            self.layout.last.fill()

    def draw_last_turn(self) -> None:
        """What the other seat drew, and what came of it."""
        game, moves, token = self.game, self.last_turn, self.cloth.find("token")
        if not moves or (self.claiming and self.layout.last is not self.layout.upper):
            return
        seat, runs = 1 - self.turn, [[token + move - rules.TAKE for move in moves[:-1]]]
        key, points, meeples = "last miss", 0, 0
        if moves[-1] != rules.MISS:
            award = rules.payment(moves[-1])[0]
            if award != rules.EXTRA and game.awards(seat)[award] == 1:  # it completed the four
                meeples = game.meeples(seat)
            key, points = "last meeples" if meeples else "last claim", rules.worth(award)
            runs.append([token + card for card in phrases.spent(moves[-1])])
        words = self.words(key, self.table.symbol(seat), points, meeples)
        self._tell(self.layout.last, words, runs, CENTRE)

    def _describe_hand(self) -> "tuple[str, str] | None":
        """In a look, a seat that is about to claim is told its draws and what it can pay for."""
        game, words = self.game, self.words
        if self.secrets.viewer != game.turn() or game.phase() != rules.CLAIMING:
            return None
        whose = self.secrets.words("hand", self.table.symbol(game.turn()))
        return phrases.drawn(words, game) or whose, phrases.affordable(words, game)

    # The seats.

    def draw_standing(self, seat: int, meeples: int) -> None:
        """Its score with these meeples; and those, or else the four awards that it races for."""
        game, box, medal = self.game, self.layout.ledgers[seat], self.cloth.find("medal")
        score, won = game.score(seat) - game.meeples(seat) + meeples, game.awards(seat)
        self.corners.plates[seat].score.say(str(score), self.layout.score_font)
        prizes = [self.cloth.find("meeple")] * meeples or [
            medal + award + rules.EXTRA * bool(won[award]) for award in range(rules.EXTRA)
        ]
        words = self.words("won", self.table.symbol(seat))
        self._tell(box, words, [prizes], LEFT if box.x < box.w else RIGHT)

    def draw_die(self, seat: int, face: int) -> None:
        self.corners.plates[seat].icon.put(self.die + face, self.cloth)

    def draw_hand(self, claim: int = 0) -> None:
        """The cards of whoever is looking, or else of the seat whose turn it is."""
        viewer = self.secrets.viewer
        seat = viewer if self.secrets.private else self.turn
        spent = phrases.spent(claim) if claim else []
        self.hand.arrange(seat, self.game.held(seat), seat == viewer, spent)
        self.hand.show()

    # The middle.

    def show_phase(self) -> "Frames[None]":
        """This takes two frames, so that no press waits long for the drawing."""
        yield
        self.show_awards(self.game.phase() == rules.CLAIMING)
        yield

    def show_awards(self, claiming: bool) -> None:
        """Where there is room for only one, this brings out the awards, or else the row."""
        changed, self.claiming = claiming != self.claiming, claiming
        if changed and self.layout.shared:
            self.layout.awards.fill()
            self.pictures = [EMPTY] * len(self.row)
            self._draw_middle()

    def _draw_middle(self) -> None:
        layout = self.layout
        if self.claiming or not layout.shared:
            for award in range(len(rules.AWARDS)):
                self.draw_tile(award)
        if not (self.claiming and layout.shared):
            layout.row_name.middle().say(self.words("row"), LABEL, LEFT)
            layout.deck_name.middle().say(self.words("deck"), LABEL)
            self.point_at_slot(-1)
            if layout.last is not layout.upper:
                self.draw_last_turn()

    def draw_tile(self, award: int) -> None:
        """Under its cost an award says what it pays, and how many are left."""
        tile, screen, left = self.layout.tile(award), self.stage.screen, self.game.left()[award]
        tile.put(self.cloth.find("tile") + award)
        rim = not screen.mono
        face = Box(screen, tile.x + rim, tile.y, tile.w - 2 * rim, tile.h - rim)
        line, font = screen.font_height(LABEL), GOLDEN if award == self.tile else PLAIN
        face.cut_bottom(line).say(self.words("left" if left else "gone", left), LABEL)
        pays = "+%d" % rules.worth(award) if left else glyphs.CROSS
        if award == self.tile:
            pays = glyphs.RIGHT + pays + glyphs.LEFT + "|" + pays
        face.cut_bottom(screen.line).say(pays, font)
        if award == rules.EXTRA:
            face.cut_bottom(line).say(self.words("pair"), LABEL)

    def point_at_tile(self, award: int) -> None:
        old, self.tile = self.tile, award
        for at, ink in (old, GROUND), (award, GOLD):
            if at >= 0 and old != award:
                self._outline(self.layout.tile(at), ink)
                self.draw_tile(at)

    def lay(self, slot: int, card: int) -> None:
        """Put a card in the row, or empty its slot."""
        self.row[slot] = card
        self._picture(slot, EMPTY if card == EMPTY else self.card + card)

    def point_at_slot(self, cursor: int, legal: "Sequence[int]" = ()) -> None:
        """With a person's `legal` moves, any card that they cannot take is barred."""
        layout, old, self.slot = self.layout, self.slot, cursor
        if self.claiming and layout.shared:
            return
        for slot, card in enumerate(self.row):
            if (slot == cursor) != (slot == old):
                box = layout.deck if slot == DECK else layout.slots[slot]
                self._outline(box, GOLD if slot == cursor else GROUND)
            if card != EMPTY:
                barred = bool(legal) and min(rules.TAKE + card, rules.DRAW) not in legal
                first = self.cloth.find("picked") if slot == cursor else self.card
                self._picture(slot, first + card + _BARRED * barred)

    def _picture(self, slot: int, sprite: int) -> None:
        if sprite != self.pictures[slot]:
            self.pictures[slot] = sprite
            if sprite == EMPTY:
                self.layout.slots[slot].fill()
            else:
                self.layout.slots[slot].put(sprite)

    def _outline(self, box: Box, ink: int) -> None:
        rim = self.layout.rim
        around = Box(self.cloth, box.x - rim, box.y - rim, box.w + 2 * rim, box.h + 2 * rim)
        outline(around, ink, rim)

    def mend(self, x: int, y: int) -> bool:
        """Draw again the cards that a small one covered from here, and say if there were any."""
        mended = self.hand.mend(x, y)
        for slot in range(DECK + 1):
            box, sprite = self.layout.slots[slot], self.pictures[slot]
            if sprite != EMPTY and -self.hand.width < x - box.x < box.w and y < box.y + box.h:
                self.cloth.draw(sprite, box.x, box.y)
                mended = True
        return mended
