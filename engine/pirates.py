"""Skulduggery inside Mint Tin Pirates: the inner games, and two captains' accounts.

Pirates itself is played with its own cards, so the moves made AT_SEA only enter what happened
on the table. They all belong to the captain whose turn it is. See docs/pirates.md.
"""

from micropython import const

from engine.annotations import Report, Sequence
from engine.skulduggery import FINISHED, GOAL, MASHUP, PASS, PIRATES, ROLLING, Skulduggery

# Options, beside PIRATES.
SECOND_SKULL = const(32)
CRYSTAL_CREW = const(64)

# Phases, beside Skulduggery's. FINISHED is the end of Pirates, not of an inner game.
AT_SEA = const(6)
RECRUITING = const(7)

# Moves. Each of these is also reported, as (move, seat, a number that says more).
DOUBLES = const(224)  # plus the face. Reported as DOUBLES, with the face
FAVOUR = const(231)  # plus 0 repair, 1 treasure, 2 cards, 3 shift, 4 doubloon. Reported likewise
END_TURN = const(236)  # reported with the bonus cards to discard
GHOST = const(237)  # plus the seat. Reported as GHOST, with the bonus cards
LOSE_CREW = const(239)  # plus the seat. Reported as LOSE_CREW, with the crew left
SPEND_CREW = const(241)  # as a doubloon. Reported with the crew left
RECRUIT = const(242)  # reported with the crew now
VICTORY = const(243)  # plus the seat that won Pirates, or 2 for a draw. Reported likewise

# Reports of what follows from a move.
PAID = const(12)  # the final score that went into the seat's purse; GOAL for a winner
TREASURE = const(13)  # 1 when the seat takes it, 0 when the seat's goes back to the depths

_MOST = const(255)  # what a byte can count
_PRICE = const(5)  # of a favour
_STEAL = const(1)  # the favour that takes the treasure
_LONG = const(1000)  # moves; a save has room for these beside the other games'

# Where things are in `state`. The first two are Skulduggery's.
PHASE = const(0)
SKULLS = const(21)
CAPTAIN = const(29)
BOUGHT = const(30)  # the favour of this turn plus 1, or 0
HOLDER = const(31)  # of the treasure: the seat plus 1, or 0
VICTORS = const(32)  # what was added to VICTORY
PURSES = const(33)  # this and the rest are two each
CREWS = const(35)
GHOSTS = const(37)
BONUS = const(39)  # cards, until the Ghost's turn ends
SUPPLY = const(41)  # skulls still in the inner game, whether held or in the tin


class Pirates(Skulduggery):
    OPTIONS = Skulduggery.OPTIONS + MASHUP
    STATE_SIZE = 43

    def __init__(self, players: int, options: int = PIRATES, revision: int = 0) -> None:
        if not options & PIRATES:
            raise ValueError("second-skull and crystal-crew need the option pirates")
        if players != 2:
            raise ValueError("pirates takes exactly 2 players")
        super().__init__(players, options, revision)
        self.state[PHASE] = AT_SEA

    def captain(self) -> int:
        """Whose turn it is in Pirates."""
        return self.state[CAPTAIN]

    def treasure(self) -> int:
        """The seat that holds it, or -1."""
        return self.state[HOLDER] - 1

    def bought(self) -> int:
        """The favour that was bought in this turn, or -1."""
        return self.state[BOUGHT] - 1

    def purse(self, seat: int) -> int:
        return self.state[PURSES + seat]

    def crew(self, seat: int) -> int:
        """Crystal skulls in this captain's crew."""
        return self.state[CREWS + seat]

    def ghost(self, seat: int) -> bool:
        return self.state[GHOSTS + seat] == 1

    def bonus_cards(self, seat: int) -> int:
        return self.state[BONUS + seat]

    def supply(self, seat: int) -> int:
        """How many of this captain's skulls are still part of the inner game."""
        return self.state[SUPPLY + seat]

    def mover(self) -> int:
        phase = self.state[PHASE]
        if phase == AT_SEA:
            return self.captain()
        if phase == RECRUITING:
            return self.turn()
        return super().mover()

    def legal_moves(self) -> "Sequence[int]":
        if self.state[PHASE] == AT_SEA:
            return self.entries()
        return (PASS, RECRUIT) if self.state[PHASE] == RECRUITING else super().legal_moves()

    def winners(self) -> "list[int]":
        """The captains that won Pirates."""
        state = self.state
        return ([0], [1], [0, 1])[state[VICTORS]] if state[PHASE] == FINISHED else []

    def carry_over(self) -> bool:
        """Between inner games, the accounts are all that matters of what went before."""
        if self.state[PHASE] != AT_SEA or len(self.moves) < _LONG:
            return False
        self.carried = bytes(self.state[CAPTAIN:SUPPLY])
        self.moves, self.undoable = bytearray(), 0
        return True

    def take_up(self, carried: bytes) -> None:
        self.carried = self.state[CAPTAIN:SUPPLY] = carried

    def _play(self, move: int, reports: "list[Report]") -> None:
        state = self.state
        if state[PHASE] == AT_SEA:
            self.enter(move, reports)
            return
        if state[PHASE] == RECRUITING:
            if move == RECRUIT:
                seat = self.turn()
                state[SKULLS + seat] -= 1
                state[SUPPLY + seat] -= 1
                state[CREWS + seat] += 1
                reports.append((RECRUIT, seat, self.crew(seat)))
            state[PHASE] = ROLLING
            self._offer_shatter(reports)
        else:
            super()._play(move, reports)
        if state[PHASE] == FINISHED:
            self._settle(reports)

    def _triple(self, reports: "list[Report]") -> None:
        """Step 2 returns only a skull still in the inner game. Then it may join the crew."""
        if self.supply(self.turn()):
            super()._triple(reports)
            if self.crew(self.turn()) < _MOST:
                self.state[PHASE] = RECRUITING

    def _offer_shatter(self, reports: "list[Report]") -> None:
        if self.state[PHASE] != RECRUITING:
            super()._offer_shatter(reports)

    def _settle(self, reports: "list[Report]") -> None:
        """An inner game is over: scores go into purses, and a lone winner takes the treasure."""
        state = self.state
        for seat in (0, 1):
            state[PURSES + seat] = min(self.purse(seat) + self.score(seat), _MOST)
            reports.append((PAID, seat, self.score(seat)))
        if self.score(0) != self.score(1):
            self.take_treasure(int(self.score(1) == GOAL), reports)
        state[PHASE] = AT_SEA

    def take_treasure(self, seat: int, reports: "list[Report]") -> None:
        self.state[HOLDER] = seat + 1
        reports.append((TREASURE, seat, 1))

    def entries(self) -> "list[int]":
        """What the captain may enter between inner games."""
        captain = self.captain()
        moves = list(range(DOUBLES + 1, DOUBLES + 7))
        if self.purse(captain) >= _PRICE and not self.state[BOUGHT]:
            for favour in range(5):
                if favour != _STEAL or self.treasure() == 1 - captain:
                    moves.append(FAVOUR + favour)
        for seat in (0, 1):
            if not self.ghost(seat):
                moves.append(GHOST + seat)
            elif self.options & CRYSTAL_CREW and self.crew(seat):
                moves += [LOSE_CREW + seat, SPEND_CREW] if seat == captain else [LOSE_CREW + seat]
        return moves + [END_TURN, VICTORY, VICTORY + 1, VICTORY + 2]

    def enter(self, move: int, reports: "list[Report]") -> None:
        """Keep the accounts for something that happened in Pirates."""
        state = self.state
        seat = self.captain()
        if move < FAVOUR:
            state[SUPPLY] = state[SUPPLY + 1] = 2 if self.options & SECOND_SKULL else 1
            self.start_at(move - DOUBLES, seat, (0, 0), (1, 1), False)
            reports.append((DOUBLES, seat, move - DOUBLES))
        elif move < END_TURN:
            state[PURSES + seat] -= _PRICE
            state[BOUGHT] = move - FAVOUR + 1
            reports.append((FAVOUR, seat, move - FAVOUR))
            if move == FAVOUR + _STEAL:
                self.take_treasure(seat, reports)
        elif move == END_TURN:
            reports.append((END_TURN, seat, self.bonus_cards(seat)))
            if self.bonus_cards(seat) and self.treasure() == seat:
                state[HOLDER] = 0
                reports.append((TREASURE, seat, 0))
            state[CAPTAIN], state[BOUGHT], state[BONUS + seat] = 1 - seat, 0, 0
        elif move < LOSE_CREW:
            seat = move - GHOST
            state[GHOSTS + seat] = 1
            if not self.options & CRYSTAL_CREW:
                state[BONUS + seat], state[CREWS + seat] = self.crew(seat), 0
            reports.append((GHOST, seat, self.bonus_cards(seat)))
        elif move < RECRUIT:
            if move != SPEND_CREW:
                seat, move = move - LOSE_CREW, LOSE_CREW
            state[CREWS + seat] -= 1
            reports.append((move, seat, self.crew(seat)))
        else:
            state[PHASE], state[VICTORS] = FINISHED, move - VICTORY
            reports.append((VICTORY, seat, move - VICTORY))
