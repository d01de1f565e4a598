"""Mint Tin Aliens by its buttons, through the real code.py."""

import random
import re
from statistics import mean, median

import pytest

from engine import aliens
from engine.aliens import CLAIM, DRAW, MAY_MISS, MISS, ROLL, STOP, TAKE, WILD
from engine.bots.aliens import think
from engine.game import CHANCE, NOBODY
from player import BACK, CASUAL, DOWN, OK, PERSON, SHARP, UP, Player, save
from tintavern import match

UFO, CROP, COW, BRAIN = range(4)
ALONE, PAIR = {UP: PERSON, OK: CASUAL}, {UP: PERSON, OK: PERSON}
NAMES = {TAKE + card: name for card, name in enumerate(("UFO", "crop", "cow", "brain", "wild"))}
NAMES |= {DRAW: "face down", MISS: "Miss,", STOP: "End the game"}
SIZES = ("tin", "picosystem", "pybadge", "macropad")


def dealt(first=(COW, COW, UFO, CROP), second=(UFO, CROP, COW, BRAIN, BRAIN), starter=0):
    """The moves up to the first turn, with one card of each kind in the row."""
    return [ROLL + 1 - starter, ROLL + starter, *first, *second, *range(5)]


#: The first seat has drawn, and can claim in several ways.
CHOICE = [*dealt(), TAKE + COW, CROP, DRAW, UFO]
#: Both have had a turn, so the game may stop.
ROUND = [*CHOICE, CLAIM + 60, TAKE + WILD, BRAIN, CLAIM + 31]


def decide(game, level, chance):
    thinking = think(level, game.view(game.mover()), game.mover(), chance.randrange)
    return match.decide(thinking)


def played(seed, until, options=0, choose=None):
    """The moves of a game, up to the first choice or forced move at which `until` holds."""
    game, chance = aliens.new_game(2, options), random.Random(seed)
    while game.mover() == CHANCE or not until(game):
        if game.mover() == CHANCE:
            game.apply(chance.choice(game.legal_moves()))
        else:
            game.apply(choose(game) if choose else decide(game, 1, chance))
    return list(game.moves)


def hoard(game):
    """The first seat misses on purpose, while the second claims what it can."""
    moves = [move for move in game.legal_moves() if move != STOP]
    return moves[-1] if game.turn() == 0 else moves[0]


class Person(Player):
    """Makes a move as a person would, by reading the screen, and counts the presses."""

    presses = 0
    holding = None

    @classmethod
    def at(cls, board, seats, moves=(), options=0, seed=0):
        return cls.resuming(board, seats, moves, options, "aliens", seed, pace=1)

    def asked(self):
        return re.search("to look|: (move|more)|to go on", self.text) is not None

    def look(self):
        table = self.handheld.table
        self.holding = BACK if self.handheld.board.key_names else table.places[self.game.turn()]
        self.presses += 1
        self.down(self.holding)
        self.until(lambda: "to look" not in self.text, 1000)
        self.run(200)  # to read the hand

    def let_go(self):
        if self.holding is not None:
            self.up(self.holding)
            self.run(60)
        self.holding = None

    def press(self, *keys):
        self.presses += 1
        self.tap(next(key for key in keys if key != self.holding))

    def make(self, move):
        self.until(self.asked)
        if "to look" in self.text:
            self.look()
        moves = [each for each in self.game.legal_moves() if each != STOP] + [STOP]
        for _ in moves:
            ahead = moves.index(move) - self._cursor(moves)
            if not ahead:
                return self.press(OK, BACK)
            onward = ahead % len(moves) <= len(moves) // 2
            self.press(*((DOWN, UP) if onward else (UP, DOWN)))
        raise AssertionError(f"the cursor never reached {move}; the screen says {self.lines}")

    def _cursor(self, moves):
        if way := re.search(r"\((\d+) of \d+\)", self.text):
            return int(way[1]) - 1
        named = [at for at, move in enumerate(moves) if NAMES.get(move, "?!") in self.text]
        assert len(named) == 1, self.lines
        return named[0]

    def finish(self, level=2, each=None):
        """Choose as a bot of this level would, to the final score. Returns each turn's presses."""
        chance, turns = random.Random(0), {}
        while True:
            self.until(self.asked, 60_000, 160)
            game, before = self.game, self.presses
            if game.mover() == NOBODY:
                self.let_go()
                return list(turns.values())
            turn = sum(move >= MISS for move in game.moves)
            if turn not in turns:
                self.let_go()
            assert not self.eyes.problems()
            if each:
                each()
            self.make(decide(game, level, chance))
            turns[turn] = turns.get(turn, 0) + self.presses - before

    def check_final_score(self):
        game = self.game
        self.until("Tap to go on")
        parts = zip(game.parts(0), game.parts(1), strict=True)
        figures = [str(figure) for part in parts for figure in part]
        totals = [str(game.score(seat)) for seat in (0, 1)]
        assert [line for line in self.lines if line.isdigit()] == figures + totals
        assert not self.eyes.problems()
        self.tap(OK)
        self.until("Again", 500)
        assert all(total in self.text for total in totals)


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_whole_game_against_a_bot_takes_few_presses(board):
    with Person(board, seed=1) as person:
        person.sit([UP], "aliens")
        person.choose("Start")
        turns = person.finish()
        assert not any(person.game.left())
        assert median(turns) <= 4 and mean(turns) <= 5, turns
        assert person.has_said("WHO STARTS?") and person.has_said("MEEPLES!")
        assert not person.has_said("to look")
        person.check_final_score()


@pytest.mark.parametrize(("board", "seed"), [("tin", 2), ("macropad", 3)])
def test_a_whole_game_for_two_people_takes_few_presses(board, seed):
    with Person.at(board, PAIR, seed=seed) as person:
        turns = person.finish()
        assert not any(person.game.left())
        assert median(turns) <= 5, turns
        person.check_final_score()


@pytest.mark.parametrize("board", SIZES)
def test_a_whole_game_with_may_miss_from_a_very_large_hand(board):
    moves = played(1, lambda game: game.size(0) >= 24 and game.turn() == 0, MAY_MISS, hoard)
    with Person.at(board, {UP: PERSON, OK: SHARP}, moves, MAY_MISS) as person:
        person.until(person.asked)
        held = person.game.held(0)
        counts = [f"{held[kind]}/{aliens.COSTS[kind]}" for kind in range(4)]
        hand = [str(count) for count in held if count] if board == "macropad" else counts
        assert "Hand " + " ".join(hand) in person.text
        while person.game.phase() == aliens.DRAWING:
            person.make(person.game.legal_moves()[0])
            person.until(person.asked)
        size, die = person.game.size(0), person.game.die(0)
        person.make(MISS)
        person.until("MISSES")
        assert (person.game.size(0), person.game.die(0)) == (size, max(die - 1, 0))
        if board in ("tin", "macropad"):
            person.finish(1)
            person.check_final_score()


def test_the_fewest_wilds_are_offered_first():
    moves = [*dealt((WILD, WILD, UFO, BRAIN)), TAKE + UFO, COW, DRAW, BRAIN]
    with Person.at("tin", ALONE, moves) as person:
        person.until("earn 2 pts (1 of")
        assert person.sprites("suit") == [UFO, UFO]


def test_a_tied_opening_roll_is_rolled_again():
    with Person("macropad") as person:
        person.sit([UP], "aliens")
        person.dice = [0, 0, 0, 9]
        person.choose("Start")
        person.until("A tie")
        person.until("[4] starts")
        assert person.sprites("big") == [ord(face) - 16 for face in "09"]


@pytest.mark.parametrize("board", ["pybadge", "macropad"])
@pytest.mark.parametrize(
    ("report", "words"),
    [
        (aliens.RESHUFFLED, "discards are shuffled"),
        (aliens.DEAD_ROW, "Dead row!"),
        (aliens.SHORT_ROW, "the row stays short"),
        (aliens.NO_DRAW, "Nothing can be drawn"),
        (aliens.MEEPLES, "with all four awards"),
        (aliens.MISSED, "The die drops by 1"),
    ],
)
def test_each_rule_is_named_as_it_fires(board, report, words):
    scarce = report in (aliens.SHORT_ROW, aliens.NO_DRAW)
    options = MAY_MISS if scarce else 0

    def choose(game):
        moves = [move for move in game.legal_moves() if move != STOP]
        live = [move for move in moves if not (move < DRAW and game.dead(move - TAKE))]
        return moves[-1] if scarce else live[0]

    def done(game):
        return game.mover() == NOBODY or len(game.moves) > 250

    game, whole = aliens.new_game(2, options), played(1, done, options, choose)
    for move in whole:
        moves, mover, legal = bytes(game.moves), game.mover(), game.legal_moves()
        if report in [kind for kind, _, _ in game.apply(move)]:
            break
    with Person(board, save(board, PAIR, moves, options, "aliens", pace=1)) as person:
        person.dice = [legal.index(move)] if mover == CHANCE else []
        person.carry_on()
        if person.asked():
            person.make(move)
        person.until(words)
        person.until(person.asked)
        assert not person.eyes.problems()


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_the_early_end_needs_both_people(board):
    with Person.at(board, PAIR, ROUND) as person:
        for agrees in (False, True):
            person.make(STOP)
            person.let_go()
            person.until("[0] End the game now?")
            person.hold(UP)
            person.hold(UP)
            assert "[4] End the game now?" in person.text and person.game.mover() == 0
            (person.hold if agrees else person.tap)(OK)
            assert (person.game.moves[-1] == STOP) == agrees
        person.until("by agreement")
        person.check_final_score()


def test_a_person_who_plays_second_can_end_the_game_too():
    with Person.at("tin", {UP: CASUAL, OK: PERSON}, ROUND[:-3]) as person:
        person.make(STOP)
        person.until("End after this turn?")
        person.hold(OK)
        person.pause()
        person.choose("Resume")
        person.make(TAKE + WILD)
        person.make(person.game.legal_moves()[0])
        person.until("by agreement")
        assert person.game.moves[-1] == STOP and person.game.moves[-2] >= CLAIM
        person.check_final_score()


@pytest.mark.parametrize("seats", [ALONE, PAIR])
def test_a_claim_can_be_undone(seats):
    with Person.at("tin", seats, CHOICE) as person:
        person.make(CLAIM + 60)
        person.let_go()
        person.until("ABDUCTION")
        person.pause()
        person.choose("Undo")
        person.until(person.asked)
        assert list(person.game.moves) == CHOICE
        person.make(CLAIM)
        person.until("SIGHTINGS")


def test_a_forced_claim_plays_itself_unseen_and_is_not_undone():
    def forced(game):
        return len(game.legal_moves()) == 1 and game.legal_moves()[0] >= CLAIM

    moves = played(1, forced)
    with Person.at("macropad", PAIR, moves) as person:
        person.until("claims an award")
        assert not person.has_said("to look")
        person.pause()
        person.point_at("Undo")
        assert "Nothing to take back" in person.text


@pytest.mark.parametrize("board", SIZES)
def test_the_lesson(board):
    with Person(board) as person:
        person.pick_game("aliens")
        person.tap(DOWN)
        moves = [TAKE + UFO, TAKE + COW, DRAW, CLAIM + 60]  # the first is a mistake
        while person.scene != "title":
            person.until(lambda: person.asked() or person.text.endswith(">"), step=160)
            assert not person.eyes.problems()
            if person.text.endswith(">"):
                person.tap(OK)
            else:
                person.make(moves.pop(0))
        assert not moves and person.has_said("Now play for real")
        assert "Continue" not in person.text


def test_the_rules_open_from_the_pause_menu():
    with Person.at("macropad", ALONE, dealt()) as person:
        person.pause()
        person.choose("Rules")
        assert "Trade sets of cards" in person.text


# Secrets.


def film(person):
    """From now on, keep every window of pixels that is sent to the panel, and when."""
    frames = []
    person.panel.on_write = lambda *window: frames.append((person.now, window))
    return frames


def senses(person):
    return person.screenshot().tobytes(), list(person.pixels), list(person.tones)


def hidden(person):
    """Whether the hand is face down, and the line beneath it gives no price."""
    return "hidden" in person.text and "earn" not in person.text


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_rivals_cards_leave_no_trace(board):
    """The second seat draws face down and claims alike, from hands that otherwise differ."""
    seen = []
    for rest, drawn in (((CROP, COW, BRAIN), COW), ((BRAIN, BRAIN, COW), CROP)):
        moves = [*dealt(second=(UFO, UFO, *rest)), *ROUND[16:21], DRAW, drawn]
        with Person.at(board, PAIR, moves) as person:
            frames, pictures = film(person), []
            for _ in range(40):  # the forced second draw, of whatever the seed gives each game
                person.run(48)
                pictures.append(senses(person))
            assert person.game.phase() == aliens.CLAIMING
            seen.append((frames, pictures, bytes(person.game.held(1))))
    assert seen[0][2] != seen[1][2]
    assert seen[0][:2] == seen[1][:2]


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_bots_cards_leave_no_trace(board):
    seen = []
    for second in ((CROP, CROP, UFO, COW, COW), (CROP, CROP, UFO, UFO, UFO)):
        with Person.at(board, ALONE, [*dealt(second=second), *ROUND[16:21]]) as person:
            person.dice = [0, 0]  # two UFOs, which are worth less than the crop circles
            pictures = []
            while not person.asked():
                person.run(96)
                pictures.append(senses(person))
            seen.append((pictures, bytes(person.game.held(1))))
    assert seen[0][1] != seen[1][1]
    assert seen[0][0] == seen[1][0]


def test_only_the_owners_button_shows_a_hand_and_only_while_it_is_held():
    with Person.at("tin", PAIR, CHOICE) as person:
        person.until("to look")
        closed = person.screenshot()
        for key in (OK, BACK, DOWN):
            person.down(key)
            person.run(400)
            assert hidden(person)
            person.up(key)
            person.run(60)
        person.look()
        assert "2/2 1/2 3/3 0/4" in person.text
        person.let_go()
        assert person.screenshot() == closed


def test_a_drawn_card_vanishes_with_the_hand():
    with Person.at("tin", PAIR, dealt()) as person:
        person.dice = [0]
        person.make(DRAW)
        person.until(lambda: person.sprites("card")[0] == UFO, 500, 16)
        person.let_go()
        assert hidden(person) and person.sprites("card")[0] == 5


def test_a_secret_goes_before_the_screen_dims_and_stays_gone_on_waking():
    with Person.at("macropad", PAIR, CHOICE) as person:
        bright = person.brightness
        person.look()
        person.until(lambda: person.brightness < bright, 40_000, 1000)
        assert hidden(person)
        person.let_go()
        person.until(lambda: person.asleep, 130_000, 5000)
        person.down(UP)
        person.run(1000)
        assert "earn" not in person.text


def test_it_resumes_at_any_move_with_no_secret_showing():
    moves = played(5, lambda game: sum(game.left()) < 18)
    for count in [0, 1, 2, 6, 11, *range(15, len(moves) + 1)]:
        with Person.at("macropad", PAIR, moves[:count]) as person:
            person.until("to look", step=320)
            assert list(person.game.moves[:count]) == moves[:count]
            assert hidden(person) and not person.sprites("suit")
            assert not person.has_said("earn") and not person.eyes.problems()


def test_a_draw_is_saved_before_it_is_shown():
    with Person.at("tin", ALONE, dealt()) as person:
        person.make(TAKE + COW)
        moves = bytes(person.game.moves)
        assert len(moves) == 18 and "takes a cow" in person.text
        person.power_cycle()
        person.carry_on()
        assert person.game.moves == moves
