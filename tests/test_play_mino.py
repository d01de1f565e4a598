"""Mino Dice by button, through code.py: whole games, the lesson, and keeping secrets."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest

from engine import mino
from engine.bots import mino_hint
from engine.mino import BID, DEAL, LEAD, PICK
from handheld import settings
from handheld.buttons import RUN_MS
from player import BACK, CASUAL, DOWN, OK, PERSON, RANDOM, SHARP, UP, Player, reasons, save
from tintavern.art import mino as art
from tintavern.art import sets

MINOTAUR, GRIFFIN, MERMAID, RED, YELLOW, PURPLE, GREY = EVERY_KIND = list(range(7))
NAMES = ["Minotaur", "Griffin", "Mermaid", "Red", "Yellow", "Purple", "Grey"]
FIZZ, VESPER = 5, 10
THREE = dict.fromkeys((0, 2, 4), PERSON)
ALONE = {0: PERSON, 2: CASUAL, 4: SHARP}
FOUR = {0: FIZZ, 2: PERSON, 4: PERSON, 6: VESPER}
FIVE = {0: CASUAL, 2: FIZZ, 4: PERSON, 5: CASUAL, 6: RANDOM}
SIX = {0: PERSON, 1: PERSON, 2: SHARP, 3: FIZZ, 4: PERSON, 5: RANDOM}
SIZES = ("tin", "macropad", "pybadge", "picosystem")


def resuming(board, seats, moves=(), **more):
    return Player.resuming(board, seats, moves, game="mino", **more)


def moves_until(players, stop, seed=1):
    game, chance = mino.Mino(players), random.Random(seed)
    while not stop(game):
        game.apply(chance.choice(game.legal_moves()))
    return list(game.moves)


def third_hand(*hands):
    """Three seats with these dice, about to bid. Seat 0 leads."""
    game = mino.Mino(3)
    game.apply(LEAD + 1)
    for size in (1, 2):
        for move in sorted([DEAL + GREY, DEAL + PURPLE, DEAL + YELLOW] * size) + [BID] * 3:
            game.apply(move)
        while game.hand() == size:
            game.apply(game.legal_moves()[0])
    return [*game.moves, *(DEAL + die for hand in hands for die in hand)]


MINE = (GRIFFIN, RED, YELLOW)
DEALT = third_hand(MINE, (MERMAID, RED, GREY), (MINOTAUR, PURPLE, PURPLE))
OTHERWISE = third_hand(MINE, (YELLOW, YELLOW, YELLOW), (GREY, GREY, RED))
BIDS_IN = [*DEALT, BID + 1, BID + 1, BID]
RED_LED = [*BIDS_IN, PICK + RED, 6]


def label(player, corner):
    """What a corner says that it does, without the name of its key."""
    said = player.handheld.table.stage.view.layout.labels
    text = said.get(corner // 2, "")
    assert text in player.text or text == "Next"  # for which mono has an arrow
    return text


def move_to(player, arrived):
    player.run(RUN_MS)
    for _ in range(11):
        if arrived():
            return
        player.tap(DOWN)
    raise AssertionError(f"the cursor never got there; the screen says {player.lines}")


def bid(player, tricks):
    if "Hold: show" in player.text:
        player.hold(OK)
    move_to(player, lambda: label(player, OK) == f"Bid {tricks}")
    player.tap(OK)


def pick(player, die):
    move_to(player, lambda: re.search(NAMES[die] + r"(,|:| rolls| Roll)", player.text))
    player.tap(OK)


def dice(player):
    """The unrolled dice that show, but for the one under mono's cursor."""
    return player.sprites("kind") + [RED + number for number in player.sprites("barred")]


def rolled(player):
    return [mark for mark in player.eyes.marks() if (mark.pack, mark.kind) == ("mino", "face")]


def hidden(player):
    shown = sorted(dice(player) + [die for die in player.sprites("chosen") if die < 7])
    return shown in ([], EVERY_KIND) and not player.sprites("barred")


def take_a_turn(player, chance):
    """Do what the screen asks, and check that it is whole."""
    assert not player.errors, player.errors[0]
    assert not player.eyes.problems() or rolled(player)  # gathered dice do overlap
    text, moves = player.text, player.game.legal_moves()
    if "Hold: show" in text or "tricks?" in text:
        assert not player.eyes.problems()
        bid(player, chance.choice(moves) - BID)
    elif "Pause" in text:
        assert not player.eyes.problems()
        pick(player, chance.choice(moves) - PICK)
    elif "Next" in text:
        assert not player.eyes.problems()
        player.answer(OK)
    else:
        player.run(400)


def play_out(player, seed=0):
    chance = random.Random(seed)
    for _ in range(3000):
        if player.scene == "winner":
            return
        take_a_turn(player, chance)
    raise AssertionError(f"the game did not end; the screen says {player.lines}")


# Playing.


@pytest.mark.parametrize(("board", "places"), [("tin", [0]), ("macropad", [1, 4])])
def test_a_whole_game_from_the_title(board, places):
    with Player(board, save(board, pace=settings.FAST)) as player:
        player.start(places, game="mino")
        game = player.game
        play_out(player)
        assert game.phase() == mino.FINISHED and player.has_said("Hand 8 of 8")
        assert all(str(game.score(seat)) in player.text for seat in range(3))


@pytest.mark.parametrize("seats", [ALONE, FOUR, FIVE, SIX], ids=len)
@pytest.mark.parametrize("board", SIZES)
def test_the_largest_hand_fits(board, seats):
    """Random bids have run up long totals by then."""
    moves = moves_until(len(seats), lambda game: game.hand() == game.hands)
    with resuming(board, seats, moves, pace=settings.FAST) as player:
        chance = random.Random(0)
        while not player.game.trick(True) or player.game.phase() < mino.PICKING:
            take_a_turn(player, chance)
        player.until(" IT")
        assert not player.eyes.problems() and not player.eyes.unlit()
        assert len(rolled(player)) == len(seats)
        assert all(str(player.game.score(seat)) in player.lines for seat in range(len(seats)))


@pytest.mark.parametrize("board", SIZES)
def test_bots_are_marked_while_a_person_chooses_at_a_crowded_table(board):
    moves = moves_until(6, lambda game: game.hand() == 2 and game.phase() == mino.BIDDING)
    with resuming(board, {**SIX, 3: CASUAL}, moves) as player:
        player.hold(OK)
        assert player.text.count("[bot]") == 3


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_bidding_shows_the_hand_the_ranking_and_what_a_bid_pays(board):
    with resuming(board, ALONE, DEALT) as player:
        assert dice(player) == list(MINE) and "You roll 1st" in player.text
        assert player.sprites("rank") == [MERMAID, MINOTAUR, GRIFFIN, MERMAID, 3]
        for pays in (30, 20, 40, 60):
            player.answer(DOWN)
            assert f"pays {pays}" in player.text


def test_a_lone_person_is_shown_their_column_where_the_plate_has_no_room():
    with resuming("macropad", FIVE, moves_until(5, lambda game: game.hand() == 5)) as player:
        player.until("Next")
        player.answer(OK)
        player.until("HAND 5")
        assert "You" in player.lines


def test_tapping_on_from_the_sheet_bids_nothing():
    moves = moves_until(3, lambda game: game.hand() == 2)
    with resuming("tin", ALONE, moves) as player:
        for _ in range(12):
            player.answer(OK)
        assert "how many" in player.text and player.game.bid(0) == -1
        player.answer(BACK)
        assert player.scene == "pause" and player.game.bid(0) == -1


def test_a_tap_that_was_meant_to_hurry_a_bot_rolls_nothing():
    with resuming("tin", {0: CASUAL, 2: PERSON, 4: CASUAL}, BIDS_IN) as player:
        player.until("Pause", step=16)
        for gap in (0, 200, 450, 700, 1500):
            player.run(gap)
            player.tap(OK)
        assert player.game.mover() == 1 and len(player.game.trick()) == 1


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_a_lone_person_is_offered_only_what_they_may_roll(board):
    with resuming(board, {0: CASUAL, 2: PERSON, 4: CASUAL}, RED_LED) as player:
        assert player.sprites("barred") == [GREY - RED]
        player.answer(DOWN)
        assert re.search("Red( or a |/)character", player.text) and "Mermaid" in player.text
        player.tap(DOWN)
        assert "5, 6 or 7" in player.text
        player.tap(DOWN)  # past the grey die, and round to the mermaid
        player.answer(OK)
        assert player.game.moves[len(RED_LED)] == PICK + MERMAID


def test_the_words_for_each_die_name_its_faces():
    with resuming("tin", THREE, BIDS_IN) as player:
        for die, (_, faces) in enumerate(mino.DICE):
            player.answer(DOWN)
            (line,) = [line for line in player.lines if line.startswith(NAMES[die])]
            numbers = {int(n) for n in re.findall(r"\d(?! in| a flag| flags)", line)}
            assert numbers == {face for face in faces if 0 < face < mino.MERMAID}
            assert ("flag" in line) == (mino.FLAG in faces)


def test_a_forced_pick_plays_itself_alone_but_not_in_company():
    hands = third_hand(MINE, (RED, GREY, GREY), (MINOTAUR, PURPLE, PURPLE))
    moves = hands + RED_LED[len(DEALT) :]
    with resuming("tin", {0: CASUAL, 2: PERSON, 4: CASUAL}, moves) as player:
        player.until(" IT")
        assert player.has_said("You must follow Red") and not player.has_said("Move")
    with resuming("tin", THREE, moves) as player:
        player.run(3000)
        assert list(player.game.moves) == moves


def test_the_pad_and_the_knob_move_the_cursor():
    with resuming("pybadge", ALONE, DEALT) as player:
        for key in ("Right", "Right", "Right", "Left"):
            player.answer(key)
        assert "A Bid 1" in player.text
    with resuming("macropad", ALONE, DEALT) as player:
        player.run(RUN_MS)
        for clicks in (3, -1):
            player.turn(clicks)
            player.run(300)
        player.tap(10)
        assert player.game.bid(0) == 1


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        ((9, 8, 10), ["[2] TAKES IT", "Mermaid beats minotaur", "Of all three", "BONUS +50?"]),
        ((9, 0, 10), ["[4] TAKES IT", "Minotaur beats griffin", "NO +30 BONUS"]),
        ((9, 8, 0), ["[0] TAKES IT", "Griffin beats mermaid"]),
        ((0, 0, 10), ["Minotaur beats"]),
        ((0, 8, 0), ["Mermaid beats any number"]),
        ((0, 0, 0), ["[0] TAKES IT", "All flags"]),
    ],
)
@pytest.mark.parametrize("board", SIZES[1:])
def test_the_screen_says_why(board, faces, said):
    rolls = [PICK + GRIFFIN, faces[0], PICK + MERMAID, faces[1]]
    with resuming(board, THREE, BIDS_IN + rolls) as player:
        player.dice = [0 if faces[2] else 5]
        pick(player, MINOTAUR)
        for words in said:
            player.until(words, 5000)


@pytest.mark.parametrize(("second", "words", "corner"), [(6, "A tie at 6", 1), (5, "6 is the", 0)])
def test_the_dice_of_a_trick_go_to_its_taker(second, words, corner):
    with resuming("tin", THREE, [*RED_LED, PICK + RED, second]) as player:
        pick(player, PURPLE)
        player.until(words)
        path = []
        while "Pause" not in player.text:
            faces = rolled(player)
            path += [(mark.x, mark.y) for mark in faces if len(faces) == 1]
            player.run(16)
        middle = player.panel.width // 2 - 16
        assert path[-1][1] < path[0][1]
        assert (path[-1][0] - middle) * (1 if corner else -1) > 80
        assert f"[{2 * corner}]1/1" in player.lines


def test_last_dice_play_themselves_and_the_sheet_marks_a_miss():
    moves = [LEAD, DEAL + RED, DEAL + PURPLE, DEAL + PURPLE, BID + 1, BID, BID + 1]
    with resuming("tin", THREE, moves) as player:
        player.until("-10")
        player.run(400)
        assert not player.has_said("Move")
        rows = re.sub(" +", " ", player.text)
        assert "[0][crown] 1 1 +20 20 [2] 0 0 +10 10 [4] 1 0 -10 -10" in rows
        assert player.sprites("result") == [1, 1, 0]


@pytest.mark.parametrize("board", SIZES)
def test_the_lesson_teaches_and_plays_on(board):
    with Player(board, save(board, pace=settings.FAST)) as player:
        player.pick_game("mino")
        player.tap(DOWN)
        bids = iter([0, 1, 0, 2])  # the first is wrong
        picks = iter([0, 0, 3, 1, 0])  # how far the cursor must go
        for _ in range(400):
            assert not player.errors
            if player.has_said("HAND 4"):
                break
            if re.search(r"then Bid \d", player.text):
                bid(player, next(bids))
            elif any(line.endswith("Pause") for line in player.lines):
                for _ in range(next(picks)):
                    player.answer(DOWN)
                player.answer(OK)
            elif player.handheld.table.unread or "Next" in player.text:
                player.answer(OK)
            else:
                player.run(400)
            assert not player.eyes.problems() or rolled(player)
        for words in ("Not that", "Griffin beats mermaid", "BONUS +30", "Grey is", "judge a bid"):
            assert player.has_said(words)
        assert player.has_said("all 7 kinds") and not player.has_said("roll itself")
        script = player.handheld.table.script
        cards = "\n".join(map(script, script.keys()))
        assert all(map(player.has_said, re.findall(r"\|(.+)", cards)))
        assert next(picks, None) is None and player.game.score(2) == 110
        player.pause()
        player.power_cycle()
        player.carry_on()
        assert player.game.hand() == 4


# The pause menu.


@pytest.mark.parametrize("board", SIZES)
def test_the_pause_menu_has_the_sheet_the_last_trick_and_pictured_rules(board):
    with resuming(board, THREE, [*RED_LED, PICK + RED, 7, PICK + PURPLE, 1]) as player:
        player.answer(BACK)
        player.choose("Score sheet")
        assert "Hand 2 of 8" in player.text and len(player.sprites("result")) == 3
        player.answer(OK)
        player.choose("Last trick")
        assert "[2] TOOK IT" in player.text and "7 is the highest number" in player.text
        assert len(player.sprites("face")) == 3 and hidden(player) and not player.eyes.problems()
        player.answer(BACK)
        player.choose("Rules")
        pictured = 0
        while player.scene == "rules":
            assert not player.eyes.problems()
            pictured += any(mark.pack == "mino" for mark in player.eyes.marks())
            player.tap(OK)
        assert pictured == 9


def hint_for(game):
    thoughts = mino_hint.hint(game.view(game.mover()), game.mover())
    try:
        while True:
            next(thoughts)
    except StopIteration as decided:
        return decided.value[0]


@pytest.mark.parametrize("moves", [DEALT, BIDS_IN], ids=["bid", "pick"])
def test_a_hint_is_sharps_move_and_leads_the_cursor_to_it(moves):
    with resuming("macropad", ALONE, moves) as player:
        wanted = hint_for(player.game)
        player.answer(BACK)
        player.choose("Hint")
        player.until("Hint: " + (f"roll {NAMES[wanted - PICK]}" if wanted >= PICK else "bid"))
        player.answer(UP)
        player.answer(OK)
        assert player.game.moves[len(moves)] == wanted


@pytest.mark.parametrize("board", ["macropad", "pybadge", "picosystem"])
def test_every_hint_has_words_that_fit(board):
    with resuming(board, ALONE, BIDS_IN) as player:
        view = player.handheld.table.stage.view
        words = type(view.words)("mino", "hints")
        player.answer(DOWN)
        for reason, die in zip(reasons("mino"), NAMES * 2, strict=False):
            view.say(words("pick", die), words(reason), view.layout.labels)
            assert words(reason) and not player.eyes.problems()
        assert len(reasons("mino")) == 12


@pytest.mark.parametrize("board", ["pybadge", "picosystem"])
@pytest.mark.parametrize("seats", [ALONE, THREE], ids=["alone", "company"])
def test_every_word_on_how_a_bid_stands_fits(board, seats):
    with resuming(board, seats, BIDS_IN) as player:
        view = player.handheld.table.stage.view
        for key in ("needs", "short", "enough", "over"):
            view.set_status(view.about(0, key, 8))
            assert view.layout.status.said and not player.eyes.problems()


def test_a_bid_can_be_undone_while_others_are_owed():
    with resuming("tin", {0: PERSON, 2: CASUAL, 4: PERSON}, DEALT) as player:
        bid(player, 2)
        player.until("[4] BIDS")
        player.answer(BACK)
        player.choose("Undo")
        player.until("[0] BIDS")
        bid(player, 1)
        player.until("[4] BIDS")
        player.power_cycle()
        player.carry_on()
        player.until("[4] BIDS")
        assert player.game.bid(0) == 1


def test_a_roll_is_saved_before_it_shows():
    with resuming("tin", THREE, BIDS_IN) as player:
        pick(player, RED)
        moves = bytes(player.game.moves)
        assert len(moves) == len(BIDS_IN) + 2 and not player.sprites("face")
        player.power_cycle()
        player.carry_on()
        assert player.game.moves == moves and len(rolled(player)) == 1


def test_a_game_paused_at_any_move_continues_and_shows_no_secret():
    moves = moves_until(3, lambda game: game.hand() == 3)
    for count in range(len(moves) + 1):
        with resuming("macropad", THREE, moves[:count]) as player:
            for _ in range(4):
                player.run(200)
                assert player.scene == "play" and hidden(player)
            assert list(player.game.moves[:count]) == moves[:count]


def test_the_moves_that_the_first_release_saved_play_on_to_the_end():
    saved = json.loads((Path(__file__).parent / "fixtures" / "save-v1.json").read_text())
    moves = bytes.fromhex(saved["games"][1]["moves"])
    with resuming("pybadge", FOUR, moves, pace=settings.FAST) as player:
        game = player.game
        play_out(player)
        assert game.moves.startswith(moves) and game.winners()


# What the screen must say.


def tricks(*rolls):
    return [move for die, face in rolls for move in (PICK + die, face)]


@pytest.mark.parametrize(
    ("bid", "said"), [(0, "NO +50 BONUS [2] has missed the bid"), (1, "BONUS +50? Only if [2]")]
)
def test_a_bonus_is_not_offered_to_a_bid_that_is_missed(bid, said):
    moves = [*DEALT, BID + 1, BID + bid, BID, *tricks((GRIFFIN, 9), (MERMAID, 8))]
    with resuming("tin", THREE, moves) as player:
        player.dice = [0]
        pick(player, MINOTAUR)
        player.until("BONUS")
        assert said in player.text
        assert f"[2]1/{bid}" in player.lines  # the trick that it speaks of has been counted


@pytest.mark.parametrize(("bid", "said"), [(1, "BONUS +30 [4] has made"), (3, "NO +30 BONUS")])
def test_the_bonus_of_a_last_trick_is_certain(bid, said):
    played = tricks((RED, 7), (RED, 5), (PURPLE, 1), (YELLOW, 5), (GREY, 1), (PURPLE, 1))
    hands = third_hand(MINE, (RED, RED, GREY), (MINOTAUR, PURPLE, PURPLE))
    moves = [*hands, BID, BID, BID + bid, *played, *tricks((GRIFFIN, 9), (RED, 5))]
    with resuming("tin", THREE, moves) as player:
        player.dice = [0]
        player.until("BONUS")
        assert said in player.text


def test_the_last_trick_of_a_hand_is_under_that_hands_heading():
    with resuming("tin", THREE, DEALT) as player:
        player.answer(BACK)
        player.choose("Last trick")
        assert "Hand 2 of 8" in player.text and "TOOK IT" in player.text
        assert len(re.findall(r"\d/0", player.text)) == 3 and not player.eyes.problems()


@pytest.mark.parametrize("board", SIZES)
def test_an_open_bid_says_whose_it_is(board):
    with resuming(board, THREE, DEALT, aids=1) as player:
        for place in (0, 2):
            player.until(f"[{place}] bids")
            bid(player, 1)
        assert not player.has_said("look away")


def test_the_last_sheet_outlasts_a_pause_and_is_there_after_the_ending():
    moves = moves_until(3, lambda game: game.winners())
    with resuming("macropad", THREE, moves[:-2]) as player:
        player.until("Next")
        sheet = player.screenshot()
        player.pause()
        player.choose("Resume")
        player.until("Next")
        assert player.screenshot() == sheet
        for _ in range(12):
            player.tap(OK)
            player.run(300)
        player.answer(OK)
        assert player.scene == "winner"
        player.answer(UP)
        player.choose("Score sheet")
        assert "Hand 8 of 8" in player.text and len(player.sprites("result")) == 3


def test_the_grey_die_reads_as_neither_17_nor_a_fraction():
    for size in ("large", "small"):
        white = np.asarray(art._unrolled(art.KINDS[GREY], sets.SETS[size]))[..., :3].min(2) > 220
        middle = len(white) // 2
        faces = white[middle:, middle - 2 : middle + 2].sum(0)  # their facing edges
        assert min(faces[0], faces[3]) >= 5 and not faces[1:3].any()
    tile = np.asarray(art._unrolled(art.KINDS[GREY], sets.SETS["mono"]))
    assert tile[8:13, 6].any()


def test_a_table_has_two_seconds_to_read_who_takes_a_plain_trick():
    with resuming("macropad", THREE, [*RED_LED, PICK + RED, 5]) as player:
        pick(player, PURPLE)
        player.until("6 is the highest")
        player.run(2000)
        assert "TAKES IT" in player.text and len(rolled(player)) == 3


@pytest.mark.parametrize("board", SIZES)
def test_a_secret_pick_starts_from_face_down_dice_and_its_refusal_takes_no_press(board):
    with resuming(board, THREE, BIDS_IN) as player:
        assert len(player.sprites("back")) == 3 and not dice(player) and "you hold" in player.text
        pick(player, GREY)
        assert re.search(r"\[0\] (can't roll|Not) Grey", player.text) and not player.eyes.problems()
        for key in DOWN, DOWN, OK:
            player.tap(key)
        assert player.game.moves[len(BIDS_IN)] == PICK + GRIFFIN


def test_the_jumbled_bids_say_why():
    with resuming("tin", THREE, DEALT) as player:
        player.hold(OK)
        assert "how many" in player.text and "Random order keeps" in player.text


@pytest.mark.parametrize(("bid", "said"), [(2, "[2] needs 2 more"), (3, "[2] can't make the bid")])
def test_nobody_is_said_to_need_more_tricks_than_they_have_dice(bid, said):
    moves = [*DEALT, BID, BID + bid, BID, *tricks((RED, 7), (RED, 5), (PURPLE, 1), (YELLOW, 3))]
    with resuming("tin", THREE, moves) as player:
        assert said in player.text


def test_a_look_does_not_show_the_goal_of_whoever_is_picking():
    with resuming("tin", THREE, BIDS_IN) as player:
        assert "needs 1" in player.text
        player.answer(OK)
        player.tap(UP)
        player.hold(OK)
        assert "[2]'S HAND" in player.text and "needs" not in player.text


def test_a_hint_to_shed_a_die_admits_that_it_may_win():
    hands = third_hand((GREY,) * 3, (RED, YELLOW, YELLOW), (RED, RED, GRIFFIN))
    moves = [*hands, BID, BID, BID + 3, *tricks((GREY, 1))]
    with resuming("tin", {0: CASUAL, 2: PERSON, 4: CASUAL}, moves) as player:
        player.answer(BACK)
        player.choose("Hint")
        player.until("Hint:")
        assert "roll Red" in player.text and "May win now, but riskier later" in player.text


def test_a_run_of_taps_on_any_keys_does_not_pass_the_sheet():
    with resuming("tin", THREE, moves_until(3, lambda game: game.hand() == 2)[:-2]) as player:
        while "Next" not in player.text:
            player.tap(DOWN)
        player.run(300)
        player.tap(OK)
        assert "Next" in player.text


def test_a_trick_of_six_is_gathered_a_die_at_a_time():
    """So that each frame fits the Pico's I2C screen."""
    moves = moves_until(6, lambda game: len(game.trick()) == 5 and game.mover() >= 0)
    with resuming("pico", dict.fromkeys(range(6), PERSON), moves) as player:
        player.until("TAKES IT")
        player.until(lambda: len(rolled(player)) < 6, step=16)
        sent, start = player.panel.bytes_sent, player.now
        player.run(320)
        assert 0 < (player.panel.bytes_sent - sent) / (player.now - start) * 16 < 250


# Secrets.


@pytest.mark.parametrize("board", ["tin", "macropad", "pybadge"])
def test_anyone_may_look_with_a_hold_to_show_and_a_tap_to_hide(board):
    with resuming(board, THREE, RED_LED) as player:
        covered = player.screenshot()
        for steps, who, hand in ((0, 2, [MERMAID, RED, GREY]), (1, 4, [MINOTAUR, PURPLE, PURPLE])):
            player.answer(OK)
            for _ in range(steps):
                player.answer(UP)
            assert f"[{who}] LOOKS" in player.text and not dice(player)
            player.hold(OK)
            assert dice(player) == hand and not player.eyes.problems()
            player.answer(UP)
            player.run(64)
            assert player.screenshot() == covered and len(player.game.moves) == len(RED_LED)


def test_a_refusal_does_not_say_whether_the_die_is_held():
    pictures = []
    for hand in ((RED, RED, GREY), (RED, RED, RED)):
        moves = third_hand(MINE, hand, (PURPLE,) * 3) + RED_LED[len(DEALT) :]
        with resuming("tin", THREE, moves) as player:
            pick(player, GREY)
            assert "can't roll" in player.text and list(player.game.moves) == moves
            pictures.append(player.screenshot())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("moves", [DEALT, BIDS_IN], ids=["bid", "look"])
def test_pausing_and_dimming_hide_a_hand(moves):
    def show(player):
        if "Hold: show" not in player.text:
            player.answer(OK)
        player.hold(OK)
        assert dice(player) == list(MINE)

    with resuming("tin", THREE, moves) as player:
        show(player)
        player.pause()
        player.choose("Resume")
        assert hidden(player)
        show(player)
        bright = player.brightness
        player.until(lambda: player.brightness < bright, 40_000, 500)
        assert hidden(player) and "pays" not in player.text and "tricks?" not in player.text
        player.tap(OK)  # which only brightens it
        assert player.brightness == bright and hidden(player)


def test_a_hint_in_company_waits_for_a_look():
    with resuming("tin", THREE, BIDS_IN) as player:
        player.answer(BACK)
        player.choose("Hint")
        player.run(1000)
        assert "[0] LOOKS" in player.text and not player.has_said("Hint:")
        player.hold(OK)
        player.until("Hint: roll")
        player.tap(OK)
        assert hidden(player) and "Hint" not in player.text and label(player, OK) == "Look"


def test_open_hands_need_no_look():
    with Player("tin") as player:
        player.sit([0, 4], "mino")
        player.choose("Open hands", "Start")
        for seat in (0, 1):
            player.until("how many")
            assert dice(player) == [list(player.game.held(player.game.mover())).index(1)]
            assert " 0 1 " in player.text
            bid(player, seat)
        player.until("BIDS ARE IN")
        assert not player.has_said("All but") and not player.game.options


def test_the_presses_that_make_a_bid_say_nothing_of_it():
    """Whatever the bid, chance makes each number of presses exactly as likely."""
    for wanted in (0, 3):
        counts = []
        with resuming("macropad", THREE, DEALT) as player:
            for byte in range(4):
                player.pause()
                player.dice = [byte]
                player.choose("Resume")
                player.hold(OK)
                player.run(RUN_MS)
                quiet, presses = len(player.tones), 0
                while label(player, OK) != f"Bid {wanted}":
                    player.tap(DOWN)
                    presses += 1
                assert not any(hertz for _, hertz in player.tones[quiet:])
                counts.append(presses)
                player.tap(BACK)
                assert not dice(player) and "pays" not in player.text
        assert sorted(counts) == [1, 2, 3, 4]


def onlooker(board, seats, moves, keys, loaded=()):
    """All that is heard and lit while these keys are tapped, and the screen when it is public."""
    seen = []
    with Player(board, save(board, seats, moves, game="mino")) as player:
        player.dice = list(loaded)
        player.carry_on()
        for key in keys:
            for _ in range(10):
                player.run(64)
                public = b"" if "Hide" in player.text else player.screenshot().tobytes()
                seen.append((public, player.pixels, player.tone))
            if key == "hold":
                player.hold(OK)
            elif key is not None:
                player.tap(key)
        return seen, [tone.hz for tone in player.tones]


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_hidden_dice_and_bids_change_no_pixel_light_sound_or_delay(board):
    bidding, looking = ("hold", DOWN, OK, None, None), (OK, "hold", OK, DOWN, None)
    bot = {0: PERSON, 2: SHARP, 4: PERSON}
    assert onlooker(board, bot, DEALT, bidding, [0]) == onlooker(
        board, bot, OTHERWISE, bidding, [2]
    )
    led = RED_LED[len(DEALT) :]
    seen = onlooker(board, THREE, DEALT + led, looking)
    assert seen == onlooker(board, THREE, OTHERWISE + led, looking)
    assert seen != onlooker(board, THREE, DEALT + led[:-1] + [7], looking)


def test_a_lone_person_sees_their_own_dice_and_no_bots():
    keys = (DOWN, None)
    assert onlooker("tin", ALONE, DEALT, keys) == onlooker("tin", ALONE, OTHERWISE, keys)


def test_a_bot_is_seen_to_think_for_as_long_however_hard_it_is():
    """The simulator's bots take no time, so these thoughts use up the clock themselves."""
    with resuming("macropad", ALONE, DEALT) as player:
        think = player.modules["handheld.games.mino.asking"].at_leisure
        clock = [0]
        player.modules["handheld.stage"].ticks_ms = lambda: clock[0]

        def thoughts(ms):
            for _ in range(ms):
                clock[0] += 1
                yield

        assert len(list(think(thoughts(1)))) == len(list(think(thoughts(150))))
        assert len(list(think(thoughts(400)))) >= 400 // 16  # and never holds a frame up
