"""Mint Tin Aliens by its buttons, through the real code.py."""

import json
import random
import re
from itertools import product, zip_longest
from statistics import mean

import pytest

from engine import aliens
from engine.aliens import CLAIM, DRAW, MAY_MISS, MISS, ROLL, STOP, TAKE, WILD, payment
from engine.bots import aliens_hint
from engine.bots.aliens import think
from engine.game import CHANCE, NOBODY
from handheld.buttons import RUN_MS
from handheld.games.aliens import phrases
from handheld.words import Words
from player import BACK, CASUAL, DOWN, OK, PERSON, SHARP, UP, Player, reasons, save
from tintavern import DEVICE, match

UFO, CROP, COW, BRAIN, _, FACE_DOWN = range(6)
ALONE, PAIR = {UP: PERSON, OK: CASUAL}, {UP: PERSON, OK: PERSON}
KINDS = ("UFO", "crop", "cow", "brain", "wild")
SIZES = ("tin", "picosystem", "pybadge", "macropad")
BARRED = 7  # what is added to the number of a card's picture when it cannot be taken


def dealt(first=(COW, COW, UFO, CROP), second=(UFO, CROP, COW, BRAIN, BRAIN)):
    """The moves up to the first seat's first turn, with one card of each kind in the row."""
    return [ROLL + 1, ROLL, *first, *second, *range(5)]


def payments(award):
    every = aliens.affordable(bytearray(aliens.DECK), bytearray(aliens.AWARDS))
    return [way for way in every if payment(way)[0] == award]


def claim(award, wilds=0):
    return payments(award)[wilds]


#: The first seat has drawn, and can claim in several ways.
CHOICE = [*dealt(), TAKE + COW, CROP, DRAW, UFO]
#: Both have had a turn, so the game may stop.
ROUND = [*CHOICE, claim(COW), TAKE + WILD, BRAIN, claim(CROP, 1)]


def decide(game, level, chance):
    return match.decide(think(level, game.view(game.mover()), game.mover(), chance.randrange))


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


def wording(move):
    """A pattern for what the screen says when it offers a move."""
    if move < CLAIM:
        names = [f": a {kind}" for kind in KINDS] + [
            ": the deck",
            "(Claim nothing|No set to claim)",
        ]
        return names[move - TAKE] + "$"
    _, card, count, wilds = payment(move)
    parts = [f"{many} {KINDS[kind]}s?" for kind, many in ((card, count), (WILD, wilds)) if many]
    return "^(Pay |Hint: )?" + r" \+ ".join(parts) + "$"


class Person(Player):
    """Makes a move as a person would, by reading the screen, and counts the presses."""

    presses = 0

    @classmethod
    def at(cls, board, seats, moves=(), options=0, seed=0):
        person = cls.resuming(board, seats, moves, options, "aliens", seed, pace=1)
        person.until(person.asked, step=160)
        person.run(RUN_MS)
        return person

    def asked(self):
        return self.says(r"^(B )?Pause$") or "Final scores" in self.lines

    def says(self, pattern):
        return any(re.search(pattern, line) for line in self.lines)

    def press(self, key):
        self.presses += 1
        self.tap(key)

    def point(self, *patterns):
        for _ in range(30):
            if all(map(self.says, patterns)):
                return
            assert not self.eyes.problems()
            self.press(UP)
        raise AssertionError(f"{patterns} is never offered; the screen says {self.lines}")

    def make(self, move):
        self.until(self.asked, step=160)
        self.run(RUN_MS)
        tile = [rf"^>\+{aliens.worth(payment(move)[0])}<$"] if move >= CLAIM else []
        if tile and self.handheld.table.keeps_secrets():
            self.point(*tile)
            self.press(OK)
            self.run(RUN_MS)
        self.point(wording(move), *tile)
        self.press(OK)

    def look(self):
        self.answer(OK)
        self.hold(OK)
        self.run(RUN_MS)

    def hand(self):
        """The cards that show in the hand, from left to right."""
        marks = [mark for mark in self.eyes.marks() if mark.kind in ("held", "paying")]
        return [mark.what for mark in sorted(marks, key=lambda mark: mark.x)]

    def cards(self):
        """The pictures of the row and then of the deck, from left to right."""
        marks = [mark for mark in self.eyes.marks() if mark.kind in ("card", "picked")]
        return [mark.what for mark in sorted(marks, key=lambda mark: mark.x)]

    def check_table(self):
        """What the table shows, having followed the reports, is what the game holds."""
        game, seat, kept = self.game, self.game.turn(), self.handheld.table.keeps_secrets()
        assert not self.eyes.problems()
        cards = [card for card, count in enumerate(game.held(seat)) for _ in range(count)]
        if len(cards) < 9:
            assert self.hand() == ([FACE_DOWN] * len(cards) if kept else cards)
        if game.phase() == aliens.DRAWING:
            row = [picture % BARRED for picture in self.cards()[:-1]]
            assert [row.count(card) for card in range(5)] == list(game.row())
        else:
            assert self.lines.count("gone") == game.left().count(0)
        assert all(str(game.score(each)) in self.lines for each in (0, 1))
        assert sorted(self.sprites("die")) == sorted(map(game.die, (0, 1)))
        assert len(self.sprites("meeple")) == game.meeples(0) + game.meeples(1)

    def finish(self, level=2):
        """Choose as a bot of this level would, to the final score. Returns each turn's presses."""
        chance, turns = random.Random(0), {}
        while True:
            self.until(self.asked, 60_000, 320)
            game, before = self.game, self.presses
            if game.mover() == NOBODY:
                return list(turns.values())
            self.check_table()
            turn = sum(move >= MISS for move in game.moves)
            self.make(decide(game, level, chance))
            turns[turn] = turns.get(turn, 0) + self.presses - before

    def check_final_score(self):
        game = self.game
        self.until("Final scores")
        awards, meeples, dice, totals = zip(
            *[
                (sum(game.parts(seat)[:2]), *game.parts(seat)[2:], game.score(seat))
                for seat in (0, 1)
            ],
            strict=True,
        )
        figures = [int(line) for line in self.lines if line.isdigit()]
        assert figures == [*awards, *meeples, *dice, *totals]
        assert not self.eyes.problems()
        self.answer(OK)
        assert self.scene == "winner"

    def agree(self, *answers):
        self.pause()
        self.choose("End early")
        for answer in answers:
            self.run(RUN_MS)
            self.choose(answer)


# Whole games.


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_whole_game_against_a_bot_takes_few_presses(board):
    with Person(board, save(board, pace=1), seed=1) as person:
        person.start([OK], game="aliens")
        turns = person.finish()
        assert not any(person.game.left())
        assert mean(turns) <= 8, turns
        assert person.has_said("Who starts?") and not person.has_said("Look")
        person.check_final_score()


@pytest.mark.parametrize(("board", "places"), [("picosystem", (0, 2)), ("macropad", (4, 5))])
def test_a_whole_game_with_secret_hands(board, places):
    with Person.at(board, list(places), seed=2) as person:
        person.finish()
        assert not any(person.game.left())
        person.check_final_score()


@pytest.mark.parametrize("board", ["picosystem", "pybadge", "macropad"])
def test_a_very_large_hand_is_counted_and_may_miss(board):
    def large(game):
        return game.size(0) >= 24 and game.turn() == 0 and game.phase() == aliens.CLAIMING

    moves = played(1, large, MAY_MISS, hoard)
    with Person.at(board, {UP: PERSON, OK: SHARP}, moves, MAY_MISS) as person:
        held, die = person.game.held(0), person.game.die(0)
        assert person.hand() == [card for card in range(5) if held[card]]
        assert " ".join(str(count) for count in held if count) in person.text
        person.make(MISS)
        person.until("misses!")
        assert (person.game.held(0), person.game.die(0)) == (held, max(die - 1, 0))
        for _ in range(3):
            person.until(person.asked, step=320)
            person.check_table()
            person.make(decide(person.game, 1, random.Random(0)))


def test_it_continues_from_any_move_that_any_version_saved():
    moves = played(5, lambda game: sum(game.left()) < 18)
    for count in [0, 1, 2, 6, 11, *range(15, len(moves) + 1)]:
        with Person.at("macropad", PAIR, moves[:count]) as person:
            assert list(person.game.moves[:count]) == moves[:count]
            person.check_table()


def test_a_game_that_the_first_release_paused_continues():
    saved = json.loads((DEVICE / "tests/fixtures/save-v1.json").read_text())
    kept = bytes.fromhex(saved["games"][2]["moves"])
    with Person.at("tin", PAIR, kept) as person:
        person.check_table()
        person.make(decide(person.game, 1, random.Random(0)))
        assert len(person.game.moves) > len(kept) > 16 and person.game.moves.startswith(kept)


@pytest.mark.parametrize("moves", [dealt(), CHOICE], ids=["draw", "claim"])
@pytest.mark.parametrize("seats", [ALONE, PAIR], ids=["alone", "pair"])
def test_tapping_on_chooses_nothing(seats, moves):
    with Person.at("macropad", seats, moves) as person:
        for gap in (0, 200, 450, 700, 1500):
            person.run(gap)
            person.tap(OK)
        assert list(person.game.moves) == moves


def test_a_draw_is_saved_before_it_is_shown():
    with Person.at("tin", ALONE, dealt()) as person:
        person.make(TAKE + COW)
        moves = bytes(person.game.moves)
        assert len(moves) == 18 and "takes a cow" in person.text
        person.power_cycle()
        person.carry_on()
        assert person.game.moves == moves


# Reading the table.


@pytest.mark.parametrize("board", SIZES)
def test_the_table_is_labelled_and_each_tile_says_what_it_pays(board):
    with Person.at(board, ALONE, dealt((BRAIN, BRAIN, WILD, UFO))) as person:
        assert {"Row", "Deck", "Hand"} <= set(person.lines)
        person.point(": a brain")
        assert person.says("4 brains( for|:) 6 points")
        person.press(OK)
        person.make(TAKE + UFO)
        person.until(person.asked)
        person.answer(DOWN)
        assert re.search(r"\+3 \+4 \+5 >\+6< \+2 6 ?left 5 ?left 4 ?left 3 ?left 2", person.text)
        assert person.says(r"3 brains \+ 1 wild$")
        assert person.sprites("paying") == [BRAIN, BRAIN, BRAIN, WILD]
        before = person.game.score(0)
        person.press(OK)
        assert person.game.score(0) == before + 6


def test_the_best_claim_counts_the_meeples():
    def races(game):
        gains = [game.gain(move) - aliens.worth(payment(move)[0]) for move in game.claims(0)]
        return game.phase() == aliens.CLAIMING and game.turn() == 0 and 2 in gains[1:]

    def over(game):
        return game.mover() == NOBODY or races(game)

    moves = next(moves for seed in range(99) if (moves := played(seed, over)) and moves[-1] < MISS)
    with Person.at("tin", ALONE, moves) as person:
        person.press(DOWN)
        assert "and 2 meeples!" in person.text
        person.press(OK)
        person.until("wins 2 meeples")
        assert person.sprites("meeple") == [0, 0]
        person.until("'s turn")
        assert re.search(r"\[0\] .*\+\d, 2 meeples", person.text)  # in the line for the last turn


@pytest.mark.parametrize("board", SIZES)
def test_the_rivals_last_turn_stays_in_view_even_after_switching_off(board):
    moves = [*CHOICE, claim(COW), TAKE + CROP, BRAIN, DRAW, COW, claim(CROP)]
    with Person.at(board, ALONE, moves) as person:
        assert person.sprites("token")[:2] == [CROP, FACE_DOWN]
        assert person.says(r"\[4\] took") and " +4" in person.lines


def test_your_own_face_down_draws_are_named():
    with Person.at("macropad", ALONE, dealt()) as person:
        pile = person.game.view(0)
        pile.state[:] = person.game.state
        pile.apply(DRAW)
        person.dice = [pile.legal_moves().index(BRAIN), 0]
        person.make(DRAW)
        person.until("You drew a brain")
        person.until("You drew a brain and a UFO")


def test_a_wild_is_refused_as_the_second_draw_with_the_reason():
    with Person.at("tin", ALONE, CHOICE[:-2]) as person:
        person.point(": a wild")
        assert "A wild needs both draws" in person.text and "Take" not in person.lines
        person.tap(OK)
        assert list(person.game.moves) == CHOICE[:-2]


@pytest.mark.parametrize("board", SIZES)
def test_cards_that_cannot_be_taken_look_it(board):
    with Person.at(board, ALONE, dealt()) as person:
        assert max(person.cards()) < BARRED
        person.make(TAKE + COW)
        person.until(person.asked)
        assert person.cards()[WILD] == WILD + BARRED and max(person.cards()[:2]) < BARRED
        person.make(DRAW)
        person.until(person.asked)
        assert max(person.cards(), default=0) < BARRED


@pytest.mark.parametrize("board", ["tin", "macropad"])
@pytest.mark.parametrize("ms", [0, 3000], ids=["in flight", "at rest"])
def test_the_row_keeps_its_order_through_a_pause_and_switching_off(board, ms):
    with Person.at(board, ALONE, dealt()) as person:
        person.dice = [0]
        person.make(TAKE + BRAIN)
        person.run(ms)
        for choices in ["Resume"], ["Scores", "Resume"]:
            person.pause()
            for choice in choices:
                person.choose(choice)
                if choice == "Scores":
                    person.answer(BACK)
            person.until(person.asked)
            assert person.cards()[:5] == [UFO, CROP, COW, UFO, WILD + BARRED]
        person.power_cycle()
        person.carry_on()
        person.until(person.asked)
        assert person.cards()[:5] == [UFO, CROP, COW, UFO, WILD + BARRED]


@pytest.mark.parametrize("place", [UP, OK + 1, DOWN])
def test_a_bot_that_shares_a_corner_fits_the_smallest_screen(place):
    moves = played(3, lambda game: sum(game.left()) < 8)
    with Person.at("macropad", {place: PERSON, place ^ 1: CASUAL}, moves) as person:
        person.finish(1)
        person.check_final_score()


@pytest.mark.parametrize("place", [UP, BACK, OK, DOWN])
def test_every_report_fits_beside_the_mark_of_a_bot_that_shares_a_corner(place, monkeypatch):
    monkeypatch.chdir(DEVICE)
    words = Words("aliens", "play")
    with Person.at("macropad", {place: PERSON, place + 1: CASUAL}, dealt()) as person:
        view, who = person.handheld.table.stage.view, person.handheld.table.symbol(1)
        keys = ["rolls", "rolled", "tie", "starts", "meeples", "misses", "lost 0", "lost 1"]
        keys += [f"rule {report}" for report in (7, 8, 9, 10, aliens.STOPPED)]
        reports = [(words(key, who, n), words(key + "?", who, n)) for key in keys for n in (1, 2)]
        reports += [(words("dealing", who, 5), "")]
        reports += [(words("draws", who), words("both"))]
        for award in range(5):
            for price in [phrases.payment(words, way) for way in payments(award)]:
                claims = words("claims", who, 6, words(f"award {award}"))
                reports += [(words("pays", who, price), ""), (claims, words("claims?", price))]
        names = [words(f"card {card}") for card in range(5)]
        reports += [(words("drew 2", *pair), "") for pair in product(names, repeat=2)]
        for verdict, note in reports:
            view.say(verdict, note)
        assert not person.eyes.problems()


def test_a_card_travels_from_the_row_to_its_place_in_the_hand():
    with Person.at("tin", ALONE, dealt((UFO, UFO, UFO, UFO))) as person:
        person.point(": a brain")
        person.down(OK)
        person.run(40)
        person.up(OK)
        path = []
        for _ in range(16):
            person.run(16)
            path += [m[:2] for m in person.eyes.marks() if (m.kind, m.what) == ("held", BRAIN)]
        assert len(set(path)) >= 8
        assert path == sorted(path, key=lambda spot: (spot[0], -spot[1]))


def test_the_knob_and_the_d_pad_move_the_cursor():
    with Person.at("macropad", ALONE, dealt()) as person:
        person.turn(2, 80)
        person.run(300)
        assert person.says(": a crop")
        person.tap(10)
        assert person.game.moves[16] == TAKE + CROP
    with Person.at("pybadge", ALONE, dealt()) as person:
        for key, name in ("Right", "UFO"), ("Right", "crop"), ("Left", "UFO"):
            person.tap(key)
            assert person.says(f": a {name}")
        person.tap("B")
        assert person.scene == "pause"


def test_a_tied_opening_roll_is_rolled_again():
    with Person("macropad") as person:
        person.sit([UP], "aliens")
        person.dice = [0, 0, 0, 9]
        person.choose("Start")
        person.until("A tie")
        person.until("[4] starts")
        assert person.sprites("die") == [0, 9]


@pytest.mark.parametrize("board", ["picosystem", "macropad"])
@pytest.mark.parametrize(
    ("report", "words"),
    [
        (aliens.RESHUFFLED, "are shuffled"),
        (aliens.DEAD_ROW, "row is dealt again"),
        (aliens.SHORT_ROW, "The row stays short"),
        (aliens.NO_DRAW, "Nothing can be drawn"),
        (aliens.MISSED, "The die drops"),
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
        person.run(64)
        if person.asked():
            person.make(move)
        person.until(words)
        person.until(person.asked, step=160)
        person.check_table()


# The pause menu.


@pytest.mark.parametrize("board", SIZES)
def test_the_score_sheet_says_who_is_who(board):
    with Person.at(board, ALONE, ROUND) as person:
        person.pause()
        person.choose("Scores")
        assert "[0]You [4][bot]" in person.text and not person.eyes.problems()


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_the_early_end_needs_both_people(board):
    with Person.at(board, PAIR, ROUND) as person:
        person.agree("Yes")
        assert "[4], end early?" in person.text and not person.eyes.problems()
        person.answer(OK)
        person.choose("Resume")
        assert list(person.game.moves) == ROUND
        person.agree("Yes", "Yes")
        person.until("by agreement")
        assert person.game.moves[-1] == STOP
        person.check_final_score()


@pytest.mark.parametrize("seats", [ALONE, {UP: CASUAL, OK: PERSON}])
def test_ending_after_this_round_survives_switching_off(seats):
    with Person.at("tin", seats, dealt()) as person:
        person.agree("Yes")
        person.power_cycle()
        person.carry_on()
        person.until("Last turn. 1st")
        person.finish()
        assert person.game.moves[-1] == STOP
        assert sum(move == MISS or move >= CLAIM for move in person.game.moves) == 2
        person.check_final_score()


def test_an_agreed_end_can_be_called_off_and_does_not_reach_the_next_game():
    with Person.at("macropad", ALONE, dealt()) as person:
        person.agree("Yes")
        person.pause()
        person.choose("Don't end early")
        assert not person.says("Last turn|End:")
        person.agree("Yes")
        assert person.says("Last turn|End:")
        person.power_cycle()
        person.start([OK], game="aliens")
        person.power_cycle()
        person.carry_on()
        person.until(person.asked, step=160)
        assert not person.says("Last turn|End:")


@pytest.mark.parametrize("seats", [ALONE, PAIR])
def test_a_claim_can_be_undone(seats):
    with Person.at("tin", seats, CHOICE) as person:
        person.make(claim(COW))
        person.until("Abduction")
        person.pause()
        person.choose("Undo")
        person.until(person.asked)
        assert list(person.game.moves) == CHOICE
        person.make(claim(UFO))
        person.until("+3: Sightings")


@pytest.mark.parametrize("board", ["picosystem", "macropad"])
@pytest.mark.parametrize("moves", [dealt(), CHOICE], ids=["draw", "claim"])
def test_a_hint_points_at_the_sharp_bots_move_and_says_why(board, moves, monkeypatch):
    with Person.at(board, ALONE, moves) as person:
        move, reason = match.decide(aliens_hint.hint(person.game.view(0), 0))
        person.pause()
        person.choose("Hint")
        person.until("Hint: ")
        lines = person.lines
        person.answer(UP)
        person.tap(OK)
        assert person.game.moves[len(moves)] == move
    monkeypatch.chdir(DEVICE)
    assert set(Words("aliens", "hint")(reason).split("|")) & set(lines)


def test_every_reason_for_a_hint_has_words(monkeypatch):
    monkeypatch.chdir(DEVICE)
    assert len(reasons("aliens")) == 15 and all(map(Words("aliens", "hint"), reasons("aliens")))


@pytest.mark.parametrize("board", SIZES[1:])
def test_every_sentence_fits_between_the_labels(board, monkeypatch):
    """Play reaches few of the ways to pay, and few of the reasons for a hint. This says each."""
    monkeypatch.chdir(DEVICE)
    words, hints = Words("aliens", "play"), Words("aliens", "hint")
    prices = [phrases.payment(words, way) for award in range(5) for way in payments(award)]
    names = [words(f"card {card}") for card in range(5)] + [words("the deck")]
    verdicts = [words("pay", price, 2) for price in prices]
    verdicts += [hints("claim", price, 6) for price in prices]
    draws = product((1, 2), ("", " last"), ("", " who"), names)
    verdicts += [words(f"draw {n}{end}{who}", name, "\x10") for n, end, who, name in draws]
    notes = [hints(key) for key in hints.keys() if "-" in key]  # noqa: SIM118
    notes += [words("pays 0", 6, words(f"award {award}")) for award in range(5)]
    notes += [words("pays 1", 6), words("pays 2", 6)]
    notes += [words(key) for key in ("dead", "dead pair", "wild?", "too late", "pass?")]
    with Person.at(board, ALONE, CHOICE) as person:
        view = person.handheld.table.stage.view
        person.tap(DOWN)
        for verdict, note in zip_longest(verdicts, notes, fillvalue=""):
            view.say(verdict, note, view.labels)
        for first, second in product(names[:5], repeat=2):
            best = words("can claim", "+3 +4 +5 +6 +2")
            view.say(words("drew 2", first, second), best, {1: "Hide", 2: "Hide"})
        assert not person.eyes.problems()


# Learning.

#: The pupil's moves. The first is a mistake.
LESSON = [TAKE + UFO, TAKE + COW, DRAW, claim(COW), TAKE + WILD, claim(BRAIN, 1), DRAW, DRAW, MISS]
LESSON += [TAKE + UFO, DRAW, claim(UFO), TAKE + CROP, DRAW, claim(CROP)]
LESSON += [TAKE + COW, DRAW, claim(aliens.EXTRA, COW)]


@pytest.mark.parametrize("board", SIZES)
def test_the_lesson_teaches_six_turns_and_plays_on(board):
    with Person(board, save(board, pace=1)) as person:
        person.pick_game("aliens")
        person.tap(DOWN)
        moves = LESSON[:]
        while person.handheld.table.pupil >= 0:
            person.until(lambda: person.asked() or person.says("^(A )?Next$"), step=320)
            assert not person.eyes.problems()
            if not person.asked():
                person.answer(10 if board == "macropad" else OK)
                continue
            move = moves.pop(0)
            person.answer(UP)
            if move == TAKE + WILD:
                assert BRAIN not in person.cards()
            picture = [move - TAKE + (move == DRAW)]  # the deck's follows the cards' back
            for _ in range(5):
                if move < MISS and person.sprites("picked") != picture:
                    person.tap(UP)
            assert move >= MISS or person.sprites("picked") == picture, person.lines
            person.answer(OK)
        assert not moves and person.has_said("Not that") and person.has_said("Now play on")
        assert person.game.meeples(1) == 2 and person.game.die(1) == 8
        assert person.game.awards(1)[aliens.EXTRA] == 1
        person.until(person.asked, step=320)
        kept = bytes(person.game.moves)
        person.power_cycle()
        person.carry_on()
        assert person.game.moves == kept


@pytest.mark.parametrize("board", SIZES)
def test_the_rules_are_illustrated(board):
    with Person.at(board, ALONE, dealt()) as person:
        person.pause()
        person.choose("Rules")
        assert person.sprites("card") == [COW] * 3 and "+5" in person.text
        while person.scene == "rules":
            assert not person.eyes.problems()
            person.tap(OK)
        assert person.has_said("Two people")


# Secrets.


def watch(person):
    """From now on, keep every window of pixels that is sent to the panel, and when."""
    writes, tell_eyes = [], person.panel.on_write
    person.panel.on_write = lambda *at: (writes.append((person.now, at)), tell_eyes(*at))
    return writes


def overheard(person):
    """But for the pitch of a hold, which depends on where in a frame the finger went down."""
    return list(person.pixels), [tone.hz * (not 400 < tone.hz < 1030) for tone in person.tones]


def seen(person):
    return person.screenshot().tobytes(), overheard(person)


#: Hands that can both pay two UFOs. The first can do nothing else, and the second much better.
HANDS = (UFO, UFO, CROP, COW), (UFO, UFO, WILD, WILD)


@pytest.mark.parametrize("options", [0, MAY_MISS])
@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_choosing_in_public_tells_nothing_of_a_hand(board, options):
    films = []
    for hand in HANDS:
        moves = [*dealt(hand), TAKE + BRAIN, CROP, DRAW, BRAIN]
        with Person.at(board, PAIR, moves, options) as person:
            writes, film = watch(person), [seen(person)]
            for key in [DOWN] * (7 + options) + [OK] + [DOWN] * 3 + [OK]:
                person.answer(key)
                film.append(seen(person))
            assert person.game.moves[-1] == claim(UFO)
            while not person.asked():
                person.run(160)
                film.append(seen(person))
            films.append((writes, film, person.tones))
    assert films[0] == films[1]


def test_a_miss_on_purpose_looks_like_one_that_is_forced():
    films = []
    for drawn, claims in (COW, False), (UFO, True):
        moves = [*dealt((BRAIN, BRAIN, BRAIN, UFO)), TAKE + WILD, COW, claim(BRAIN, 1)]
        moves += [DRAW, COW, DRAW, COW, claim(COW), DRAW, CROP, DRAW, drawn]
        with Person.at("macropad", PAIR, moves, MAY_MISS) as person:
            assert list(person.game.moves) == moves and bool(person.game.claims(0)) == claims
            person.make(MISS)
            person.until(person.asked)
            films.append((person.now, seen(person)))
    assert films[0] == films[1]


@pytest.mark.parametrize("seats", [ALONE, PAIR])
@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_rivals_face_down_draws_leave_no_trace(board, seats):
    films, hands = [], []
    for rest, drawn in ((UFO, COW, BRAIN), BRAIN), ((UFO, UFO, COW), UFO):
        moves = [*dealt(second=(CROP, CROP, *rest)), *ROUND[16:21], DRAW]
        with Person(board, save(board, seats, moves, 0, "aliens")) as person:
            game = aliens.new_game(2)
            for move in moves:
                game.apply(move)
            person.dice = [game.legal_moves().index(drawn), 0]
            writes, film = watch(person), []
            person.carry_on()
            while not person.asked():
                person.run(96)
                film.append(seen(person))
            films.append((writes, film, person.tones))
            hands.append(person.game.held(1))
    assert hands[0] != hands[1] and films[0] == films[1]


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_look_or_a_hint_shows_only_on_the_screen_and_only_while_it_lasts(board):
    films, times = [], []
    for hand in HANDS:
        with Person.at(board, PAIR, [*dealt(hand), TAKE + BRAIN, CROP, DRAW, BRAIN]) as person:
            film = []
            person.tap(OK)
            assert "[0] LOOKS" in person.text and set(person.hand()) == {FACE_DOWN}
            person.hold(OK)
            assert person.hand() == sorted([*hand, BRAIN, BRAIN])
            assert "You drew a brain" in person.text and not person.eyes.problems()
            assert person.says(r"claim \+3 \+4 \+6 \+2$" if WILD in hand else r"claim \+3 \+2$")
            assert not person.says("Best|>")  # so it cannot disagree with a hint, or a lit tile
            film.append(overheard(person))
            person.answer(OK)
            film.append(seen(person))
            person.pause()
            person.choose("Hint")
            person.run(500)
            film.append(seen(person))
            person.hold(OK)
            person.run(1000)
            assert person.says("Hide$") and FACE_DOWN not in person.hand()
            assert not person.eyes.problems()
            for key in OK, DOWN, OK:  # to hide the hand, and then to ask how Sightings may be paid
                person.answer(key)
                film.append(seen(person))
            films.append(film)
            times.append([tone.ms for tone in person.tones])
    assert films[0] == films[1]
    assert times[0] == pytest.approx(times[1], abs=16)  # drawing other words may cost a frame


def test_the_rival_may_look_out_of_turn_and_learns_nothing_of_the_movers_hand():
    with Person.at("tin", PAIR, CHOICE) as person:
        closed = person.screenshot()
        person.tap(OK)
        person.answer(UP)
        person.hold(OK)
        assert person.hand() == [UFO, CROP, COW, BRAIN, BRAIN] and "[4]'S HAND" in person.text
        assert not person.has_said("You drew") and not person.has_said("claim +")
        person.answer(OK)
        assert person.screenshot() == closed


def test_a_claim_that_cannot_be_paid_is_refused():
    with Person.at("macropad", PAIR, CHOICE) as person:
        person.point(r">\+6<")
        person.tap(OK)
        assert "Pay 4 brains" in person.text  # which does not yet tell that there is no way to
        person.answer(OK)
        assert "You can't pay that" in person.text and list(person.game.moves) == CHOICE


@pytest.mark.parametrize("board", SIZES)
def test_the_public_picker_says_that_there_are_other_ways_to_pay(board):
    moves = [*dealt((BRAIN, BRAIN, WILD, UFO)), TAKE + BRAIN, CROP, DRAW, COW]
    with Person.at(board, PAIR, moves) as person:
        person.point(r">\+6<")
        person.tap(OK)
        assert "Pay 4 brains" in person.text and person.says("other ways")
        person.answer(OK)
        assert "You can't pay that" in person.text
        person.tap(DOWN)
        person.tap(OK)
        assert person.game.moves[len(moves)] == claim(BRAIN, 1)


def test_a_look_ends_at_a_pause_and_before_the_screen_dims():
    with Person.at("macropad", PAIR, CHOICE) as person:
        bright = person.brightness
        person.look()
        person.pause()
        person.choose("Resume")
        assert set(person.hand()) == {FACE_DOWN}
        person.look()
        assert FACE_DOWN not in person.hand()
        person.until(lambda: person.brightness < bright, 40_000, 1000)
        assert set(person.hand()) == {FACE_DOWN} and "claim +" not in person.text


def test_open_hands_are_chosen_at_set_up_and_need_no_look():
    with Person("tin", save(pace=1)) as person:
        person.start([UP, OK], options=["Open hands"], game="aliens")
        assert person.handheld.table.aided("open") and not person.game.options
        for _ in range(8):
            person.until(person.asked, step=320)
            assert FACE_DOWN not in person.hand()
            person.check_table()
            person.make(decide(person.game, 1, random.Random(0)))
        assert not person.has_said("Look")
