"""Mino Dice: bid for tricks, then win them with dice. docs/mino.md has the rules and rulings."""

from micropython import const

from engine.annotations import Report, Sequence
from engine.game import CHANCE, NOBODY, Game

# Faces, weakest first. Between the flag and the mermaid are the numbers 1 to 7.
FLAG = const(0)
MERMAID = const(8)
GRIFFIN = const(9)
MINOTAUR = const(10)

# A die is its row in this table: how many the bag holds, and its six faces.
DICE = (
    (1, (MINOTAUR, MINOTAUR, MINOTAUR, MINOTAUR, FLAG, FLAG)),
    (3, (GRIFFIN, GRIFFIN, GRIFFIN, GRIFFIN, FLAG, FLAG)),
    (2, (MERMAID, MERMAID, MERMAID, MERMAID, FLAG, FLAG)),
    (7, (5, 5, 6, 6, 7, 7)),  # red
    (7, (3, 3, 4, 4, 5, 5)),  # yellow
    (8, (1, 1, 2, 2, 3, 3)),  # purple
    (8, (FLAG, FLAG, FLAG, 1, 1, 7)),  # grey
)
RED = const(3)  # the number dice, which have colours, start here

# Moves. Below DEAL a move is the face that a die landed on.
DEAL = const(16)  # plus the die that came out of the bag
LEAD = const(24)  # plus the seat that chance chose to lead the first hand
BID = const(32)  # plus the tricks
PICK = const(48)  # plus the die

# Reports, and what their number says.
DEALT = const(0)  # the die
SEALED = const(1)  # the bid
SECRET = (DEALT, SEALED)  # only the report's own seat may be shown these numbers
NEW_HAND = const(2)  # which hand; the seat will lead it
REVEALED = const(3)  # the bid; one for each seat, once all are in
PICKED = const(4)  # the die
COLOUR = const(5)  # the die, whose colour must now be followed
ROLLED = const(6)  # the face
TIED = const(7)  # the face; the seat rolled it later than another did, and so takes the trick
TOOK = const(8)  # why the seat took the trick, from the list below
BONUS = const(9)  # the points, which are paid only if the bid is made
CANCELLED = const(10)  # the bonus that a flag in the trick cost
SCORED = const(11)  # the points for the hand, bonuses included; one for each seat

# Why a trick was taken.
ONLY_FLAGS = const(0)
HIGHEST_NUMBER = const(1)
ONLY_CHARACTER = const(2)  # no other kind of character showed
HIGHER_CHARACTER = const(3)  # minotaur over griffin, or griffin over mermaid
MERMAID_OVER_MINOTAUR = const(4)

# Phases.
OPENING = const(0)
DEALING = const(1)
BIDDING = const(2)
PICKING = const(3)
ROLLING = const(4)
FINISHED = const(5)

# Where things are in `state`.
_PHASE = const(0)
_HAND = const(1)
_LEAD = const(2)  # who leads this hand's first trick
_TURN = const(3)
_COLOUR = const(4)  # 0 until a number die is picked
_TRICK = const(5)  # how many dice are in it, then seat, die and face for each of six
_LAST_TRICK = const(24)  # the same
_BIDS = const(43)  # six, each one more than the bid, so that 0 is no bid
_TRICKS = const(49)  # six
_BONUSES = const(55)  # six, in tens
_LACKS = const(61)  # six: a bit for each colour that the seat failed to follow
_PLAYED = const(67)  # seven, by die
_SHEET = const(74)  # eighteen: the bids, tricks and bonuses of the last hand
_SCORES = const(92)  # six of two bytes, counted up from _DEBT
_SIZES = const(104)  # six: how many dice each seat holds
_BAG = const(110)  # seven, by die
_HELD = const(117)  # seven for each seat

_DEBT = const(-32768)


def judge(faces: "Sequence[int]") -> "tuple[int, int]":
    """Which of a trick's faces takes it, and why."""
    best = max(faces)
    if best == FLAG:
        return 0, ONLY_FLAGS
    if best < MERMAID:
        why = HIGHEST_NUMBER
    elif best == MINOTAUR and MERMAID in faces:
        best, why = MERMAID, MERMAID_OVER_MINOTAUR
    else:
        why = HIGHER_CHARACTER if best > MERMAID and best - 1 in faces else ONLY_CHARACTER
    taker = len(faces) - 1
    while faces[taker] != best:
        taker -= 1
    return taker, why


def points(hand: int, bid: int, tricks: int, bonus: int = 0) -> int:
    """What a seat scores for a hand."""
    if not bid:
        return -10 * hand if tricks else 10 * hand
    return 20 * bid + bonus if tricks == bid else -10 * abs(tricks - bid)


class Mino(Game):
    NAME = "mino"
    PLAYERS = (3, 6)
    STATE_SIZE = 159

    @classmethod
    def aids(cls, players: int, people: int, options: int) -> "list[tuple[int, str]]":
        return [(1, "open")] if people > 1 else []

    def __init__(self, players: int, options: int = 0, revision: int = 0) -> None:
        super().__init__(players, options, revision)
        self.hands = min(8, 12 - players)
        self.state[_HAND] = 1
        for seat in range(players):
            self._set_score(seat, 0)
        self._fill_bag()

    def start_at(self, hand: int, lead: int, scores: "Sequence[int]") -> None:
        """Skip the earlier hands, and begin this one."""
        for seat, score in enumerate(scores):
            self._set_score(seat, score)
        self._begin_hand(hand, lead, [])

    # What anyone at the table can see.

    def phase(self) -> int:
        return self.state[_PHASE]

    def hand(self) -> int:
        """Which hand this is, from 1 to `hands`."""
        return self.state[_HAND]

    def lead(self) -> int:
        """The seat that leads this hand's first trick."""
        return self.state[_LEAD]

    def turn(self) -> int:
        """The seat that is being dealt to, bidding, picking or rolling."""
        return self.state[_TURN]

    def colour(self) -> int:
        """The number die that must be followed; 0 while there is none."""
        return self.state[_COLOUR]

    def trick(self, last: bool = False) -> "list[tuple[int, int, int]]":
        """Seat, die and face for each die that has landed in this trick, or in the last one."""
        state = self.state
        start = _LAST_TRICK if last else _TRICK
        rolls = range(start + 1, start + 1 + 3 * state[start], 3)
        return [(state[at], state[at + 1], state[at + 2]) for at in rolls]

    def picked(self) -> int:
        """While the phase is ROLLING, the die in the air."""
        return self.state[_TRICK + 2 + 3 * self.state[_TRICK]]

    def bid(self, seat: int) -> int:
        """-1 if it is not in yet, or is hidden from this view. Seats bid in order, from 0."""
        return self.state[_BIDS + seat] - 1

    def tricks(self, seat: int) -> int:
        return self.state[_TRICKS + seat]

    def bonus(self, seat: int) -> int:
        """The bonus points of this hand, which count only if the bid is made."""
        return 10 * self.state[_BONUSES + seat]

    def score(self, seat: int) -> int:
        """The total of the finished hands."""
        at = _SCORES + 2 * seat
        return _DEBT + 256 * self.state[at] + self.state[at + 1]

    def sheet(self, seat: int) -> "tuple[int, int, int, int]":
        """The last finished hand's bid (-1 if there was none), tricks, bonus paid and points."""
        state = self.state
        at = _SHEET + seat
        bid, tricks = state[at] - 1, state[at + 6]
        bonus = 10 * state[at + 12] if bid == tricks else 0
        hand = state[_HAND] - (state[_PHASE] != FINISHED)
        return bid, tricks, bonus, 0 if bid < 0 else points(hand, bid, tricks, bonus)

    def size(self, seat: int) -> int:
        """How many dice the seat holds."""
        return self.state[_SIZES + seat]

    def played(self) -> bytearray:
        """How many of each die have been picked in this hand."""
        return self.state[_PLAYED : _PLAYED + 7]

    def lacks(self, seat: int, die: int) -> bool:
        """Whether the seat has shown, by not following it, that it has none of this colour."""
        return self.state[_LACKS + seat] >> die & 1 == 1

    # Secrets, which a view shows only to their owner.

    def held(self, seat: int) -> bytearray:
        """How many of each die the seat holds."""
        return self.state[_HELD + 7 * seat : _HELD + 7 * seat + 7]

    def bag(self) -> bytearray:
        """How many of each die are in the bag. No view shows this."""
        return self.state[_BAG : _BAG + 7]

    def must_follow(self, seat: int, die: int) -> int:
        """Why the seat may not pick this die: the colour that it has to follow. 0 if it may."""
        colour = self.state[_COLOUR]
        barred = die >= RED and die != colour and self.state[_HELD + 7 * seat + colour]
        return colour if barred else 0

    # The game interface.

    def mover(self) -> int:
        phase = self.state[_PHASE]
        if phase in (BIDDING, PICKING):
            return self.state[_TURN]
        return NOBODY if phase == FINISHED else CHANCE

    def legal_moves(self) -> "Sequence[int]":
        state = self.state
        phase, seat = state[_PHASE], state[_TURN]
        if phase == ROLLING:
            return DICE[self.picked()][1]
        if phase == BIDDING:
            return range(BID, BID + state[_HAND] + 1)
        if phase == OPENING:
            return range(LEAD, LEAD + self.players)
        moves = []
        if phase != FINISHED:
            for die in range(7):
                if phase == DEALING:
                    moves += [DEAL + die] * state[_BAG + die]
                elif state[_HELD + 7 * seat + die] and not self.must_follow(seat, die):
                    moves.append(PICK + die)
        return moves

    def _play(self, move: int, reports: "list[Report]") -> None:
        seat = self.state[_TURN]
        if move >= PICK:
            self._pick(seat, move - PICK, reports)
        elif move >= BID:
            self._bid(seat, move - BID, reports)
        elif move >= LEAD:
            self._begin_hand(1, move - LEAD, reports)
        elif move >= DEAL:
            self._deal(seat, move - DEAL, reports)
        else:
            self._land(seat, move, reports)

    def _hide(self, seat: int) -> None:
        state = self.state
        state[_BAG : _BAG + 7] = bytes(7)  # it would tell what the others drew
        for other in range(self.players):
            if other != seat:
                state[_HELD + 7 * other : _HELD + 7 * other + 7] = bytes(7)
                if state[_PHASE] == BIDDING:
                    state[_BIDS + other] = 0

    # The rules.

    def _set_score(self, seat: int, score: int) -> None:
        at = _SCORES + 2 * seat
        self.state[at], self.state[at + 1] = divmod(score - _DEBT, 256)

    def _fill_bag(self) -> None:
        for die in range(7):
            self.state[_BAG + die] = DICE[die][0]

    def _begin_hand(self, hand: int, lead: int, reports: "list[Report]") -> None:
        state = self.state
        state[_PHASE], state[_HAND], state[_LEAD], state[_TURN] = DEALING, hand, lead, 0
        state[_BIDS:_SHEET] = bytes(_SHEET - _BIDS)
        self._fill_bag()
        reports.append((NEW_HAND, lead, hand))

    def _deal(self, seat: int, die: int, reports: "list[Report]") -> None:
        """Each seat in turn draws all its dice."""
        state = self.state
        state[_BAG + die] -= 1
        state[_HELD + 7 * seat + die] += 1
        state[_SIZES + seat] += 1
        reports.append((DEALT, seat, die))
        if state[_SIZES + seat] == state[_HAND]:
            state[_TURN] = (seat + 1) % self.players
            if not state[_TURN]:
                state[_PHASE] = BIDDING

    def _bid(self, seat: int, bid: int, reports: "list[Report]") -> None:
        """Bids go in one by one and stay sealed, which is the same as bidding at once."""
        state = self.state
        state[_BIDS + seat] = bid + 1
        state[_TURN] += 1
        reports.append((SEALED, seat, bid))
        if state[_TURN] == self.players:
            for bidder in range(self.players):
                reports.append((REVEALED, bidder, self.bid(bidder)))
            self.undoable = 0
            state[_PHASE], state[_TURN], state[_LAST_TRICK] = PICKING, state[_LEAD], 0

    def _pick(self, seat: int, die: int, reports: "list[Report]") -> None:
        state = self.state
        state[_HELD + 7 * seat + die] -= 1
        state[_SIZES + seat] -= 1
        state[_PLAYED + die] += 1
        at = _TRICK + 1 + 3 * state[_TRICK]
        state[at], state[at + 1], state[_PHASE] = seat, die, ROLLING
        self.undoable = 0  # the die is out from behind the screen
        reports.append((PICKED, seat, die))
        if die >= RED and not state[_COLOUR]:
            state[_COLOUR] = die
            reports.append((COLOUR, seat, die))
        elif die >= RED and die != state[_COLOUR]:
            state[_LACKS + seat] |= 1 << state[_COLOUR]

    def _land(self, seat: int, face: int, reports: "list[Report]") -> None:
        state = self.state
        state[_TRICK] += 1
        state[_TRICK + 3 * state[_TRICK]] = face
        state[_PHASE], state[_TURN] = PICKING, (seat + 1) % self.players
        reports.append((ROLLED, seat, face))
        if state[_TRICK] == self.players:
            self._take_trick(reports)
            if not state[_SIZES + seat]:
                self._score_hand(reports)

    def _take_trick(self, reports: "list[Report]") -> None:
        state = self.state
        faces = [state[_TRICK + 3 + 3 * roll] for roll in range(self.players)]
        taker, why = judge(faces)
        face, seat = faces[taker], state[_TRICK + 1 + 3 * taker]
        if face in faces[:taker]:
            reports.append((TIED, seat, face))
        reports.append((TOOK, seat, why))
        bonus = 30 * faces.count(GRIFFIN) if face == MINOTAUR else 0
        if why == MERMAID_OVER_MINOTAUR:
            bonus = 50
        if bonus and FLAG in faces:
            reports.append((CANCELLED, seat, bonus))
        elif bonus:
            state[_BONUSES + seat] += bonus // 10
            reports.append((BONUS, seat, bonus))
        state[_TRICKS + seat] += 1
        state[_LAST_TRICK:_BIDS] = state[_TRICK:_LAST_TRICK]
        state[_TURN], state[_COLOUR], state[_TRICK] = seat, 0, 0

    def _score_hand(self, reports: "list[Report]") -> None:
        state = self.state
        hand = state[_HAND]
        for seat in range(self.players):
            scored = points(hand, self.bid(seat), self.tricks(seat), self.bonus(seat))
            self._set_score(seat, self.score(seat) + scored)
            reports.append((SCORED, seat, scored))
        state[_SHEET:_SCORES] = state[_BIDS:_LACKS]
        if hand == self.hands:
            state[_PHASE] = FINISHED
        else:
            self._begin_hand(hand + 1, (state[_LEAD] + 1) % self.players, reports)


new_game = Mino
