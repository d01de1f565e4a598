"""Mint Tin Mini Skulduggery. The steps of a roll are numbered as in docs/skulduggery.md."""

from micropython import const

from engine.annotations import Report, Sequence
from engine.game import CHANCE, NOBODY, Game
from engine.spectre import SPECTRE as SPECTRE
from engine.spectre import choose

# Options.
ADVANCED = const(1)
EVIL_TIM = const(2)
SUMS = const(4)
DIFFERENCES = const(8)
PIRATES = const(16)  # this bit and those above it belong to engine/pirates.py
MASHUP = ("pirates", "second-skull", "crystal-crew")  # their names. The last two need the first

# Moves. Below PASS a move is a roll: each die is a digit in base six, the first die lowest.
PASS = const(216)
BANISH = const(217)
SHATTER = const(218)  # plus the face of the die

# Reports, and what their number says.
ROLLED = const(0)  # the faces as decimal digits: 346
RUN = const(1)  # the lowest face: 1 or 4, or 3 for Evil Tim
SCORED = const(2)  # a point gained or lost by a run, or given back in a bust
RECLAIMED = const(3)  # how many skulls
SHATTERED = const(4)  # which die, from 0
COLLECTED = const(5)  # the points; 0 when no spirit was left
BUST = const(6)  # the points that were too many
COIN_OUT = const(7)  # how many dice brought it out: 3, or 2 for an advanced pair
SKULDUGGERY = const(8)
BANISHED = const(9)
STARTS = const(10)  # the seat won the opening roll
SPIRIT = const(11)  # the spirit number

# Phases.
OPENING = const(0)
CALLING = const(1)  # the starter rolls the spirit number
BANISHING = const(2)
ROLLING = const(3)
SHATTERING = const(4)
FINISHED = const(5)

GOAL = const(15)

# Where things are in `state`.
_PHASE = const(0)
_SPIRIT = const(1)
_TURN = const(2)
_COIN = const(3)
_DICE = const(4)  # how many are still in this turn
_ASKED = const(5)  # how many seats have had their chance to shatter this roll
_FLAGS = const(6)
_FACES = const(7)  # three; 0 for a die that is shattered or was not rolled
_ROLLERS = const(10)  # opening: a bit for each seat in this round of rolls
_HIGHEST = const(11)  # opening: the best face of the round
_LEADERS = const(12)  # opening: a bit for each seat that rolled it
_SCORES = const(13)  # eight
_SKULLS = const(21)  # eight

# Flags. The first two last for the turn, and the rest for one roll.
_LATER_ROLL = const(1)
_SPECTRE_RESTS = const(2)
_TRIPLE = const(4)
_RECLAIMED = const(8)
_RUN_POINT = const(16)  # the run gave the roller a point
_PAIR = const(32)  # an advanced pair
_IDLE = const(64)  # no spirit showed as rolled


def verb(move: int) -> str:
    """What a seat's move does with its skull."""
    return "keep" if move == PASS else "banish" if move == BANISH else "shatter"


class Skulduggery(Game):
    NAME = "skulduggery"
    PLAYERS = (1, 8)
    OPTIONS: "tuple[str, ...]" = ("advanced", "evil-tim", "sums", "differences")
    STATE_SIZE = 29
    DECLINE = PASS

    @classmethod
    def offered(cls, options: int) -> "list[tuple[int, str]]":
        names = Skulduggery.OPTIONS + MASHUP[: 3 if options & PIRATES else 1]
        return [(1 << bit, name) for bit, name in enumerate(names)]

    @classmethod
    def seat_range(cls, options: int) -> "tuple[int, int]":
        return (2, 2) if options & PIRATES else cls.PLAYERS

    @classmethod
    def aids(cls, players: int, people: int, options: int) -> "list[tuple[int, str]]":
        if people and options & (SUMS | DIFFERENCES):
            return [(2, "reckon")]
        return [(1, "coach")] if people and players <= 2 and not options else []

    def __init__(self, players: int, options: int = 0, revision: int = 0) -> None:
        super().__init__(players, options, revision)
        self.seats = max(players, 2)  # the Spectre has a seat, but makes no moves
        state = self.state
        for seat in range(self.seats):
            state[_SKULLS + seat] = 1
        state[_DICE], state[_ROLLERS] = 1, (1 << players) - 1
        if players == 1:
            state[_SKULLS + SPECTRE], state[_PHASE] = 3, CALLING

    def start_at(
        self, spirit: int, turn: int, scores: "Sequence[int]", skulls: "Sequence[int]", coin: bool
    ) -> None:
        """Skip the set-up, and begin `turn`'s turn in this position."""
        state = self.state
        state[_SPIRIT], state[_COIN] = spirit, coin
        for seat in range(self.seats):
            state[_SCORES + seat] = scores[seat]
            state[_SKULLS + seat] = skulls[seat]
        self._begin_turn(turn)

    # What anyone at the table can see.

    def phase(self) -> int:
        return self.state[_PHASE]

    def spirit(self) -> int:
        """The spirit number; 0 until it has been rolled."""
        return self.state[_SPIRIT]

    def turn(self) -> int:
        """The seat with the dice."""
        return self.state[_TURN]

    def coin_out(self) -> bool:
        return self.state[_COIN] == 1

    def dice(self) -> int:
        return self.state[_DICE]

    def faces(self) -> bytearray:
        """The last roll, with 0 for a die that is shattered or was not rolled."""
        return self.state[_FACES : _FACES + 3]

    def score(self, seat: int) -> int:
        return self.state[_SCORES + seat]

    def skulls(self, seat: int) -> int:
        return self.state[_SKULLS + seat]

    def needed(self) -> int:
        """The points that would win the game for the roller."""
        return GOAL - self.state[_SCORES + self.state[_TURN]]

    def openers(self) -> int:
        """How many seats have yet to roll in this round of the opening."""
        return bin(self.state[_ROLLERS]).count("1")

    def spectre_plan(self) -> int:
        """What the Spectre sees in the next roll: 0 a first, 1 a later one, 3 one to rest on."""
        return self.state[_FLAGS] & (_LATER_ROLL | _SPECTRE_RESTS)

    def spirits(self, faces: "Sequence[int]") -> "list[tuple[int, int]]":
        """Each spirit among `faces` as the two numbers that add up to it: (3, 0), (6, -3)."""
        spirit = self.state[_SPIRIT]
        found = [(face, 0) for face in faces if face == spirit]
        if self.options & (SUMS | DIFFERENCES):
            for a, b in ((faces[0], faces[1]), (faces[0], faces[2]), (faces[1], faces[2])):
                if a and b and self.options & SUMS and a + b == spirit:
                    found.append((a, b))
                if a and b and self.options & DIFFERENCES and abs(a - b) == spirit:
                    found.append((max(a, b), -min(a, b)))
        return found

    def worth(self, without: int = 0) -> int:
        """The points that the roll would pay, if need be once a die of this face is shattered."""
        faces = list(self.state[_FACES : _FACES + 3])
        if without:
            faces[faces.index(without)] = 0
        if self.options & (SUMS | DIFFERENCES):
            return (0, 1, 5, 10)[min(len(self.spirits(faces)), 3)]
        return (0, 1, 5, 10)[faces.count(self.state[_SPIRIT] or -1)]

    def waiting(self) -> "list[int]":
        """The seats that may still shatter this roll, in the order that they are asked."""
        state = self.state
        order = [(state[_TURN] + step) % self.seats for step in range(state[_ASKED], self.seats)]
        return [seat for seat in order if seat < self.players and state[_SKULLS + seat]]

    # The game interface.

    def mover(self) -> int:
        state = self.state
        phase = state[_PHASE]
        if phase == SHATTERING:
            return (state[_TURN] + state[_ASKED]) % self.seats
        if phase == BANISHING:
            return state[_TURN]
        return NOBODY if phase == FINISHED else CHANCE

    def legal_moves(self) -> "Sequence[int]":
        phase = self.state[_PHASE]
        if phase == SHATTERING:
            return [PASS] + [SHATTER + face for face in self.spirit_faces()]
        if phase == BANISHING:
            return (PASS, BANISH)
        return () if phase == FINISHED else range(6 ** self.state[_DICE])

    def _play(self, move: int, reports: "list[Report]") -> None:
        state = self.state
        phase = state[_PHASE]
        if phase == SHATTERING:
            if move != PASS:
                self._shatter(self.mover(), move - SHATTER, reports)
            state[_ASKED] += 1
            self._offer_shatter(reports)
        elif phase == BANISHING:
            if move == BANISH:
                self._banish(reports)
            state[_PHASE] = ROLLING
        else:
            digits = 0
            for die in range(3):
                state[_FACES + die] = face = move % 6 + 1 if die < state[_DICE] else 0
                digits = digits * 10 + face if face else digits
                move //= 6
            reports.append((ROLLED, state[_TURN], digits))
            if phase == ROLLING:
                self._roll(reports)
            elif phase == OPENING:
                self._open(digits, reports)
            else:
                state[_SPIRIT] = digits
                reports.append((SPIRIT, state[_TURN], digits))
                self._begin_turn(state[_TURN])

    # The rules.

    def _open(self, face: int, reports: "list[Report]") -> None:
        """Each seat rolls a die and the highest starts. Seats tied for highest roll again."""
        state = self.state
        seat = state[_TURN]
        if face > state[_HIGHEST]:
            state[_HIGHEST], state[_LEADERS] = face, 0
        if face == state[_HIGHEST]:
            state[_LEADERS] |= 1 << seat
        state[_ROLLERS] ^= 1 << seat
        round_over = not state[_ROLLERS]
        if round_over:
            state[_ROLLERS], state[_HIGHEST] = state[_LEADERS], 0
        seat = 0
        while not state[_ROLLERS] >> seat & 1:
            seat += 1
        state[_TURN] = seat
        if round_over and state[_ROLLERS] == 1 << seat:
            reports.append((STARTS, seat, 0))
            state[_PHASE] = CALLING

    def _begin_turn(self, seat: int) -> None:
        state = self.state
        state[_TURN], state[_DICE], state[_FLAGS] = seat, 3, 0
        may_banish = state[_COIN] and state[_SKULLS + seat] and seat < self.players
        state[_PHASE] = BANISHING if may_banish else ROLLING

    def _banish(self, reports: "list[Report]") -> None:
        state = self.state
        state[_SKULLS + state[_TURN]] -= 1
        state[_COIN] = 0
        reports.append((BANISHED, state[_TURN], 0))

    def _roll(self, reports: "list[Report]") -> None:
        state = self.state
        low, middle, high = sorted(self.faces())
        state[_FLAGS] &= _LATER_ROLL | _SPECTRE_RESTS
        state[_ASKED] = 0
        if low and middle == low + 1 and high == low + 2:
            self._run(low, reports)
        elif low == high:
            state[_FLAGS] |= _TRIPLE
            self._triple(reports)
        elif not low and middle == high and self.options & ADVANCED:
            state[_FLAGS] |= _PAIR if self.worth() else _PAIR | _IDLE
        if self.players == 1:
            self._spectre_shatters(reports)
        self._offer_shatter(reports)

    def _run(self, low: int, reports: "list[Report]") -> None:
        """Step 1. 1-2-3 helps the lowest, 4-5-6 hurts the highest, and Evil Tim gets everyone."""
        if low == 2 or (low == 3 and not self.options & EVIL_TIM):
            return
        state = self.state
        reports.append((RUN, state[_TURN], low))
        scores = state[_SCORES : _SCORES + self.seats]
        for seat, score in enumerate(scores):
            if low == 1:
                change = 1 if score == min(scores) else 0
            elif low == 4:
                change = -1 if score and score == max(scores) else 0
            else:
                change = -1 if score else 1
            if change:
                state[_SCORES + seat] += change
                reports.append((SCORED, seat, change))
            if change > 0 and seat == state[_TURN]:
                state[_FLAGS] |= _RUN_POINT

    def _triple(self, reports: "list[Report]") -> None:
        """Step 2. A roller with no skull takes it back; the Spectre takes all three."""
        state = self.state
        roller = state[_TURN]
        if not state[_SKULLS + roller]:
            state[_SKULLS + roller] = 1 if roller < self.players else 3
            state[_FLAGS] |= _RECLAIMED
            reports.append((RECLAIMED, roller, state[_SKULLS + roller]))

    def spirit_faces(self) -> "list[int]":
        """The faces that are part of some spirit, lowest first. One must be showing."""
        if not self.options & (SUMS | DIFFERENCES):
            return [self.state[_SPIRIT]]
        return sorted({abs(face) for pair in self.spirits(self.faces()) for face in pair if face})

    def _spectre_shatters(self, reports: "list[Report]") -> None:
        """Step 3 for the Spectre, which acts first."""
        flags = self.state[_FLAGS]
        face = choose(self, flags & _LATER_ROLL, flags & _SPECTRE_RESTS, flags & _TRIPLE)
        if face:
            self._shatter(SPECTRE, face, reports)
            if self.turn() != SPECTRE and not flags & _LATER_ROLL:
                self.state[_FLAGS] |= _SPECTRE_RESTS

    def _offer_shatter(self, reports: "list[Report]") -> None:
        """Step 3. While a spirit shows, each seat with a skull gets one chance, roller first."""
        state = self.state
        points = self.worth()
        while points and state[_ASKED] < self.seats:
            seat = (state[_TURN] + state[_ASKED]) % self.seats
            if seat < self.players and state[_SKULLS + seat]:
                state[_PHASE] = SHATTERING
                return
            state[_ASKED] += 1
        self._collect(points, reports)

    def _shatter(self, seat: int, face: int, reports: "list[Report]") -> None:
        state = self.state
        die = list(self.faces()).index(face)
        state[_FACES + die] = 0
        state[_DICE] -= 1
        state[_SKULLS + seat] -= 1
        reports.append((SHATTERED, seat, die))

    def _collect(self, points: int, reports: "list[Report]") -> None:
        """Steps 4 to 7: collect or bust, the coin, a win, and who rolls next."""
        state = self.state
        roller, flags = state[_TURN], state[_FLAGS]
        bust = self.score(roller) + points > GOAL
        reports.append((BUST if bust else COLLECTED, roller, points))
        paid = 0 if bust else points
        state[_SCORES + roller] += paid
        if bust and flags & _RUN_POINT:
            state[_SCORES + roller] -= 1
            reports.append((SCORED, roller, -1))
        if flags & _TRIPLE and not paid and not flags & _RECLAIMED:
            self._coin(3, reports)
        elif flags & _PAIR and (bust or flags & _IDLE):
            self._coin(2, reports)
        if max(state[_SCORES : _SCORES + self.seats]) == GOAL:
            state[_PHASE] = FINISHED
        elif paid:
            state[_FLAGS] |= _LATER_ROLL
            state[_PHASE] = ROLLING
        else:
            self._begin_turn((roller + 1) % self.seats)

    def _coin(self, dice: int, reports: "list[Report]") -> None:
        """Step 5. The coin comes out; if it is out already, every score moves one seat left."""
        state = self.state
        roller = state[_TURN]
        if not state[_COIN]:
            state[_COIN] = 1
            reports.append((COIN_OUT, roller, dice))
        elif roller == self.players and self.skulls(roller) and self.score(roller) > self.score(0):
            self._banish(reports)  # only the Spectre may, this late
        else:
            scores = state[_SCORES : _SCORES + self.seats]
            for seat in range(self.seats):
                state[_SCORES + seat] = scores[seat - 1]
            state[_COIN] = 0
            reports.append((SKULDUGGERY, roller, dice))


new_game = Skulduggery
