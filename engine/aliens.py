"""Mint Tin Aliens: collect cards, claim awards. docs/aliens.md has the rules and rulings."""

from micropython import const

from engine.annotations import Report, Sequence
from engine.game import CHANCE, NOBODY, Game

# Options.
MAY_MISS = const(1)

# The cards are ufo, crop, cow, brain and wild. The awards are sightings, we're here, abduction,
# mind control and extra credit, so each of the first four has the number of the card it costs.
WILD = const(4)
EXTRA = const(4)
DECK = (10, 10, 8, 8, 4)
AWARDS = (6, 5, 4, 3, 2)
COSTS = (2, 2, 3, 4, 2)
POINTS = (2, 3, 4, 5, 1)

# Moves. Below ROLL a move is the card that came off the pile.
ROLL = const(8)  # plus the face, 0 to 9, in the opening roll
TAKE = const(24)  # plus the card, from the row
DRAW = const(29)  # face down
MISS = const(30)
STOP = const(31)  # the early end
CLAIM = const(32)  # plus 25 times the award, 5 times the card and the wilds: see `payment`

# Reports, and what their number says.
DEALT = const(0)  # the card
DREW = const(1)  # the card, face down
SECRET = (DEALT, DREW)  # only the report's own seat may be shown these numbers
ROLLED = const(2)  # the face
TIED = const(3)  # the face that both rolled: they roll again
STARTS = const(4)  # the seat won the opening roll
TURNED = const(5)  # the card that joined the row
TOOK = const(6)  # the card that left the row
RESHUFFLED = const(7)  # how many discards became the pile
DEAD_ROW = const(8)  # how many cards were discarded
SHORT_ROW = const(9)  # how many cards it has, with none left to fill it
NO_DRAW = const(10)  # how many draws the seat goes without
CLAIMED = const(11)  # the move, which `payment` explains
MEEPLES = const(12)  # how many
MISSED = const(13)  # what the die lost: 1, or 0 when it shows 0 already
NEW_TURN = const(14)
STOPPED = const(15)

# Phases.
OPENING = const(0)
DEALING = const(1)  # chance gives a card to a hand, in the set-up
FILLING = const(2)  # chance gives one to the row
DRAWING = const(3)  # the seat takes or draws
FACE_DOWN = const(4)  # chance gives the card that it drew
CLAIMING = const(5)
FINISHED = const(6)

# Where things are in `state`.
_PHASE = const(0)
_TURN = const(1)
_FIRST = const(2)
_DRAWS = const(3)  # how many are left in this turn
_DREW = const(4)  # 1 after a face-down draw, which closes the row for the turn
_UNDER_WAY = const(5)  # 1 once a turn has been played
_TO_BEAT = const(6)  # opening: the face that seat 0 rolled
_PILE_SIZE = const(7)
_SIZES = const(8)  # two: how many cards each seat holds
_DICE = const(10)  # two
_MEEPLES = const(12)  # two
_LEFT = const(14)  # five, by award
_WON = const(19)  # five for each seat, by award
_ROW = const(29)  # five, by card, like all that follow
_DISCARDS = const(34)
_SHOWN = const(39)  # for each seat
_PILE = const(49)
_HELD = const(54)  # for each seat


def payment(move: int) -> "tuple[int, int, int, int]":
    """A claim's award, its card (WILD if it is all wilds), how many of that card, and the wilds."""
    move -= CLAIM
    award, wilds = move // 25, move % 5
    return award, move // 5 % 5, COSTS[award] - wilds, wilds


def worth(award: int) -> int:
    """What an award adds to a score: its points, and 1 for holding it."""
    return POINTS[award] + 1


def affordable(held: bytearray, left: bytearray) -> "list[int]":
    """The claims that these cards can pay for, while these awards are left."""
    moves = []
    for wilds in range(held[WILD] + 1):
        for award in (3, 2, 1, 0, EXTRA):
            cards = COSTS[award] - wilds
            if left[award] and cards >= 0:
                for card in (WILD,) if not cards else range(4) if award == EXTRA else (award,):
                    if held[card] >= cards:
                        moves.append(CLAIM + 25 * award + 5 * card + wilds)
    return moves


class Aliens(Game):
    NAME = "aliens"
    PLAYERS = (2, 2)
    OPTIONS = ("may-miss",)
    STATE_SIZE = 64

    @classmethod
    def aids(cls, players: int, people: int, options: int) -> "list[tuple[int, str]]":
        return [(1, "open")] if people > 1 else []

    def __init__(self, players: int, options: int = 0, revision: int = 0) -> None:
        super().__init__(players, options, revision)
        state = self.state
        state[_PILE : _PILE + 5] = bytes(DECK)
        state[_LEFT : _LEFT + 5] = bytes(AWARDS)
        state[_PILE_SIZE], state[_DRAWS] = sum(DECK), 2
        state[_DICE] = state[_DICE + 1] = 9

    # What anyone at the table can see. Cards and awards come as five counts, one for each kind.

    def phase(self) -> int:
        return self.state[_PHASE]

    def turn(self) -> int:
        return self.state[_TURN]

    def first(self) -> int:
        """The seat that won the opening roll."""
        return self.state[_FIRST]

    def draws(self) -> int:
        """How many draws are left in this turn."""
        return self.state[_DRAWS]

    def row(self) -> bytearray:
        return self._five(_ROW)

    def discards(self) -> bytearray:
        return self._five(_DISCARDS)

    def pile_size(self) -> int:
        return self.state[_PILE_SIZE]

    def size(self, seat: int) -> int:
        """How many cards the seat holds."""
        return self.state[_SIZES + seat]

    def shown(self, seat: int) -> bytearray:
        """The cards that the seat must still hold, of those that it took from the row."""
        return self._five(_SHOWN + 5 * seat)

    def left(self) -> bytearray:
        """The awards that are still to be claimed."""
        return self._five(_LEFT)

    def awards(self, seat: int) -> bytearray:
        return self._five(_WON + 5 * seat)

    def dead(self, card: int) -> bool:
        return card != WILD and not self.state[_LEFT + card]

    def die(self, seat: int) -> int:
        return self.state[_DICE + seat]

    def meeples(self, seat: int) -> int:
        return self.state[_MEEPLES + seat]

    def parts(self, seat: int) -> "tuple[int, int, int, int]":
        """The score, part by part: award points, how many awards, meeples and the die."""
        points = sum([count * each for count, each in zip(self.awards(seat), POINTS)])
        return points, sum(self.awards(seat)), self.meeples(seat), self.die(seat)

    def score(self, seat: int) -> int:
        """As if the game ended now."""
        return sum(self.parts(seat))

    def may_stop(self) -> bool:
        """Whether STOP is legal: the second player has just had a turn."""
        state = self.state
        fresh = state[_DRAWS] == 2 and state[_PHASE] in (DRAWING, CLAIMING)
        return fresh and state[_UNDER_WAY] == 1 and state[_TURN] == state[_FIRST]

    # Secrets, which a view shows only to their owner.

    def held(self, seat: int) -> bytearray:
        return self._five(_HELD + 5 * seat)

    def pile(self) -> bytearray:
        """No view shows this."""
        return self._five(_PILE)

    def claims(self, seat: int) -> "list[int]":
        """Every claim that the seat can pay for: fewest wilds first, then the best award first."""
        return affordable(self.held(seat), self.left())

    def gain(self, move: int) -> int:
        """What a claim adds to the mover's score: the award, 1 for its card, and any meeples."""
        award, won = payment(move)[0], self.awards(self.turn())
        won[award] += 1
        return worth(award) + self._meeples_due(self.turn(), won)

    # The game interface.

    def mover(self) -> int:
        phase = self.state[_PHASE]
        if phase in (DRAWING, CLAIMING):
            return self.state[_TURN]
        return NOBODY if phase == FINISHED else CHANCE

    def legal_moves(self) -> "Sequence[int]":
        state = self.state
        phase = state[_PHASE]
        if phase == OPENING:
            return range(ROLL, ROLL + 10)
        moves = []
        if phase == DRAWING:
            moves = self._draws()
        elif phase == CLAIMING:
            moves = self.claims(state[_TURN])
            if not moves or self.options & MAY_MISS:
                moves.append(MISS)
        elif phase != FINISHED:
            for card in range(5):
                moves += [card] * state[_PILE + card]
        return moves + [STOP] if self.may_stop() else moves

    def _play(self, move: int, reports: "list[Report]") -> None:
        state = self.state
        seat = state[_TURN]
        if move < ROLL:
            self._turn_card(seat, move, reports)
        elif move < TAKE:
            self._open(seat, move - ROLL, reports)
        elif move < DRAW:
            self._take(seat, move - TAKE, reports)
        elif move == DRAW:
            state[_DRAWS] -= 1
            state[_DREW] = 1
            self._need_card(FACE_DOWN, reports)
        elif move == STOP:
            state[_PHASE] = FINISHED
            reports.append((STOPPED, seat, 0))
        else:
            self._end_turn(seat, move, reports)

    def _hide(self, seat: int) -> None:
        # The pile goes too: what it lacks is what the other seat holds.
        for at in (_PILE, _HELD, _HELD + 5):
            if seat < 0 or at != _HELD + 5 * seat:
                self.state[at : at + 5] = bytes(5)

    # The rules.

    def _five(self, at: int) -> bytearray:
        return self.state[at : at + 5]

    def _open(self, seat: int, face: int, reports: "list[Report]") -> None:
        """Each seat rolls, and the higher goes first."""
        state = self.state
        reports.append((ROLLED, seat, face))
        to_beat = state[_TO_BEAT]
        state[_TURN], state[_TO_BEAT] = 1 - seat, 0 if seat else face
        if seat and face == to_beat:
            reports.append((TIED, seat, face))
        elif seat:
            state[_TURN] = state[_FIRST] = int(face > to_beat)
            state[_PHASE] = DEALING
            reports.append((STARTS, state[_TURN], 0))

    def _need_card(self, phase: int, reports: "list[Report]") -> None:
        """Wait for a card off the pile. No order is kept, so to shuffle is only to move cards."""
        state = self.state
        state[_PHASE] = phase
        if not state[_PILE_SIZE]:
            state[_PILE : _PILE + 5] = self.discards()
            state[_PILE_SIZE] = sum(self.discards())
            state[_DISCARDS : _DISCARDS + 5] = bytes(5)
            reports.append((RESHUFFLED, state[_TURN], state[_PILE_SIZE]))

    def _turn_card(self, seat: int, card: int, reports: "list[Report]") -> None:
        state = self.state
        phase = state[_PHASE]
        state[_PILE + card] -= 1
        state[_PILE_SIZE] -= 1
        if phase == FILLING:
            state[_ROW + card] += 1
            reports.append((TURNED, seat, card))
            self._fill_row(reports)
            return
        state[_HELD + 5 * seat + card] += 1
        state[_SIZES + seat] += 1
        reports.append((DEALT if phase == DEALING else DREW, seat, card))
        if phase == FACE_DOWN:
            self._offer_draw(reports)
        elif state[_SIZES + seat] == (4 if seat == state[_FIRST] else 5):
            state[_TURN] = 1 - seat
            if seat != state[_FIRST]:
                state[_PHASE] = FILLING
                reports.append((NEW_TURN, 1 - seat, 0))

    def _take(self, seat: int, card: int, reports: "list[Report]") -> None:
        state = self.state
        state[_ROW + card] -= 1
        state[_HELD + 5 * seat + card] += 1
        state[_SHOWN + 5 * seat + card] += 1
        state[_SIZES + seat] += 1
        state[_DRAWS] -= 2 if card == WILD else 1
        reports.append((TOOK, seat, card))
        self._fill_row(reports)

    def _fill_row(self, reports: "list[Report]") -> None:
        """Ask for a card if the row lacks one or is dead. Otherwise get on with the turn."""
        state = self.state
        size = sum(self.row())
        if size == 5 and not self._live(_ROW) and (self._live(_PILE) or self._live(_DISCARDS)):
            for card in range(4):
                state[_DISCARDS + card] += state[_ROW + card]
                state[_ROW + card] = 0
            reports.append((DEAD_ROW, state[_TURN], size))
            size = 0
        if size < 5:
            if state[_PILE_SIZE] or any(self.discards()):
                self._need_card(FILLING, reports)
                return
            reports.append((SHORT_ROW, state[_TURN], size))
        self._offer_draw(reports)

    def _live(self, at: int) -> bool:
        """Whether any card in this place is not dead."""
        return any([self.state[at + card] and not self.dead(card) for card in range(5)])

    def _draws(self) -> "list[int]":
        """Face-up cards come before face-down ones, and a face-up wild needs both draws."""
        state = self.state
        kinds = 0 if state[_DREW] else 5 if state[_DRAWS] == 2 else 4
        moves = [TAKE + card for card in range(kinds) if state[_ROW + card]]
        return moves + [DRAW] if state[_PILE_SIZE] or any(self.discards()) else moves

    def _offer_draw(self, reports: "list[Report]") -> None:
        state = self.state
        state[_PHASE] = DRAWING if state[_DRAWS] and self._draws() else CLAIMING
        if state[_DRAWS] and state[_PHASE] == CLAIMING:
            reports.append((NO_DRAW, state[_TURN], state[_DRAWS]))

    def _end_turn(self, seat: int, move: int, reports: "list[Report]") -> None:
        state = self.state
        if move == MISS:
            lost = min(state[_DICE + seat], 1)
            state[_DICE + seat] -= lost
            reports.append((MISSED, seat, lost))
        else:
            self._claim(seat, move, reports)
        if any(self.left()):
            state[_TURN], state[_DRAWS], state[_DREW], state[_UNDER_WAY] = 1 - seat, 2, 0, 1
            reports.append((NEW_TURN, 1 - seat, 0))
            self._fill_row(reports)
        else:
            state[_PHASE] = FINISHED

    def _claim(self, seat: int, move: int, reports: "list[Report]") -> None:
        state = self.state
        award, card, cards, wilds = payment(move)
        for kind, count in ((card, cards), (WILD, wilds)):
            at = 5 * seat + kind
            state[_HELD + at] -= count
            state[_SHOWN + at] = max(state[_SHOWN + at] - count, 0)
            state[_DISCARDS + kind] += count
        state[_SIZES + seat] -= COSTS[award]
        state[_LEFT + award] -= 1
        state[_WON + 5 * seat + award] += 1
        reports.append((CLAIMED, seat, move))
        if meeples := self._meeples_due(seat, self.awards(seat)):
            state[_MEEPLES + seat] = meeples
            reports.append((MEEPLES, seat, meeples))

    def _meeples_due(self, seat: int, won: bytearray) -> int:
        """Once for each seat, for one each of the four awards: two, or one for coming second."""
        if self.meeples(seat) or not all(won[:EXTRA]):
            return 0
        return 1 if self.meeples(1 - seat) else 2


new_game = Aliens
