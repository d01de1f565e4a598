"""The lesson, the coach, the puzzles and the maths option, by button."""

import re

import pytest

from engine import skulduggery as rules
from player import BACK, DOWN, OK, UP, Player, after, roll, save
from tintavern import records

BOTH = pytest.mark.parametrize("board", ["tin", "macropad"])
TWO = [0, 4]
MATHS = rules.SUMS | rules.DIFFERENCES


def obey(player, stop=lambda: False):
    """Do what each card says, with the button of the seat that it names."""
    while player.scene == "play" and not stop():
        assert player.now < 400_000 and not player.eyes.problems()
        table = player.handheld.table
        key = player.key(table.place(table.stage.reader()))
        if "HOLD" in player.text:
            player.hold(key)
        elif re.search("[Tt]ap|>", player.text) and not player.sprites("doom"):
            player.tap(key)
        player.run(700)


def learn(player, places):
    player.tap(DOWN)
    player.join(places)


@pytest.mark.parametrize(
    ("board", "places"),
    [("tin", [4]), ("tin", [0, 2, 4, 6]), ("macropad", [0, 4]), ("macropad", list(range(8)))],
)
def test_the_lesson_shows_it_all_happen_and_then_offers_a_real_game(board, places):
    with Player(board) as player:
        learn(player, places)
        obey(player)
        shown = "SHATTERS!", "THE COIN!", "SKULDUGGERY!", "HIGH RUN", "WINS!"
        assert all(map(player.has_said, shown))
        assert not player.has_said("Not that") and player.nvm.writes == 0
        player.run(1000)
        assert "real game" in player.at_corner(OK)
        player.hold(OK)
        assert player.handheld.table.saved and player.handheld.table.humans == len(places)


def test_the_press_that_a_card_asks_for_does_that_thing_and_no_other_does():
    with Player() as player:
        learn(player, [4])
        obey(player, lambda: "HOLD" in player.text)
        moves = bytes(player.game.moves)
        player.tap(OK)
        player.until("Not that")
        player.answer(OK)
        player.until("HOLD")
        assert player.game.moves == moves
        player.hold(OK)
        assert player.game.moves[-1] == rules.SHATTER + 3


def test_nobody_else_can_upset_the_lesson():
    with Player() as player:
        learn(player, [0, 2, 4, 6])
        obey(player, lambda: "One spirit is" in player.text)
        assert [place for place in (0, 2, 4, 6) if "Hold" in player.at_corner(place)] == [0]
        player.hold(2)
        player.hold(0)
        player.until("Not that")
        assert max(player.game.moves) < rules.PASS


def test_the_lesson_first_says_which_symbol_is_yours():
    with Player() as player:
        learn(player, [4])
        player.until("You are [4].")
        assert not player.game.moves and not player.has_said("tap to")


@pytest.mark.parametrize("places", [[4], [0, 4]])
def test_the_lesson_shows_the_timer_and_no_card_over_a_roll_that_it_is_not_about(places):
    with Player(nvm=save("tin", pace=1)) as player:
        learn(player, places)
        obey(player, lambda: "just watch" in player.text)
        player.answer(player.key(player.handheld.table.place(player.handheld.table.pupil)))
        player.until("+1?")
        assert player.until(lambda: "+1?" not in player.text) < 1800
        obey(player, lambda: "A triple that" in player.text)
        assert len(player.sprites("ready")) == 3 and not player.sprites("face")


def test_the_lesson_leaves_a_paused_game_alone():
    with Player(nvm=save("tin", TWO, after(2, 331))) as player:
        player.tap(BACK)
        player.choose("Learn")
        player.join([4])
        player.pause()
        player.point_at("Quit")
        assert "This ends the lesson" in player.lines
        player.tap(BACK)
        obey(player)
        player.run(1000)
        player.hold(BACK)
        player.carry_on()
        assert player.scores() == [5, 0] and player.game.moves[-3] == roll(331)


@BOTH
def test_the_coach_labels_the_chance(board):
    with Player(board) as player:
        player.start(TWO, options=["Coach"])
        player.load(6, 1, 3)
        for place in 0, 4, 0:
            player.until(lambda: "Tap: roll" in player.lines)
            player.tap(place)
        player.until("51% chance that [0] wins")


@pytest.mark.parametrize("board", ["tin", "macropad", "pybadge"])
def test_the_coach_gives_both_chances_when_asked_and_names_a_costly_choice(board):
    with Player.resuming(board, TWO, after(2, 333), aids=1) as player:
        player.load(335)
        player.tap(0)
        player.until("oach")
        player.tap(0)
        player.tap(BACK)
        player.until("Keep 0%, shatter")
        chance = re.search(r"shatter (\d+)%", player.text)[1]
        assert "Chance that [4] wins:" in player.lines and not player.eyes.problems()
        player.answer(4)
        player.until(f"{chance}% to win, not 0%")
        assert "[4], a shatter was better:" in player.lines


def test_the_coach_is_silent_about_a_good_choice_and_its_button_is_no_answer():
    with Player.resuming("tin", [4], after(1, 555, 246), aids=1) as player:
        moves = bytes(player.game.moves)
        player.until("ask the coach")
        player.answer(BACK)
        player.until(lambda: re.search(r"Keep \d+%, banish \d+%", player.text))
        assert player.game.moves == moves
        player.load(246)
        player.answer(OK)
        player.until("NOTHING")
        assert not player.has_said("better")


def test_the_coach_is_offered_only_for_solved_games():
    with Player() as player:
        player.sit([0, 2, 4])
        for _ in range(12):
            player.tap(DOWN)
        assert player.has_said("Pirates") and not player.has_said("Coach")


@BOTH
@pytest.mark.parametrize(("corner", "says"), [(DOWN, "YES! TWO"), (UP, "Good try. There are two:")])
def test_the_roller_counts_the_spirits_before_the_tin_shows_them(board, corner, says):
    with Player(board) as player:
        player.start([4], options=["Sums", "Differences", "Do the maths"])
        player.load(3, 214)
        for _ in range(2):
            player.until(lambda: "Tap: roll" in player.lines)
            player.tap(OK)
        player.until("HOW MANY?")
        player.run(20_000)
        assert len(player.sprites("face")) == 3 and "2" in player.at_corner(DOWN)
        assert "3s, or add or subtract two" in player.lines
        assert not player.eyes.problems()
        player.tap(corner)
        assert says in player.lines and "2+1=3, 4-1=3" in player.text
        assert len(player.sprites("spirit-face")) == 3
        player.run(10_000)
        assert player.has_said("SHATTERS!") == (corner == DOWN)  # a correction waits
        assert player.game.options == MATHS and "maths" not in records.write(player.game)


@BOTH
def test_nobody_is_asked_for_pairs_that_add_up_to_one(board):
    with Player(board) as player:
        player.start([4], options=["Do the maths"])
        player.load(1, 124)
        for _ in range(2):
            player.until(lambda: "Tap: roll" in player.lines)
            player.tap(OK)
        player.until("Count the 1s")
        player.answer(BACK)
        assert "Just the 1" in player.lines and not player.eyes.problems()


@pytest.mark.parametrize("board", ["tin", "pybadge", "macropad"])
@pytest.mark.parametrize(
    ("options", "spirit", "faces", "asks", "says"),
    [
        (rules.SUMS, 6, 123, "6s, or add two dice", "Add only two dice"),
        (rules.SUMS, 6, 122, "6s, or add two dice", "No die or pair makes 6"),
        (rules.DIFFERENCES, 4, 112, "4s, or subtract two dice", "No die or pair makes 4"),
    ],
)
def test_the_question_says_what_counts_and_a_correction_why(
    board, options, spirit, faces, asks, says
):
    with Player.resuming(board, [4], [roll(spirit)], options, aids=2) as player:
        player.load(faces)
        player.answer(OK)
        player.until("HOW MANY?")
        player.tap(BACK)  # too soon to have read it
        assert asks in player.lines and not player.eyes.problems()
        player.answer(BACK)
        assert says in player.text and not player.eyes.problems()


@BOTH
def test_the_rules_have_a_page_for_each_variant(board):
    with Player(board) as player:
        player.tap(BACK)
        player.choose("Rules")
        while player.scene == "rules":
            player.tap(OK)
        assert {"Advanced", "Evil Tim", "Do the maths", "Pirates"} <= set(player.eyes.said)


@BOTH
def test_the_menu_shows_the_way_to_the_maths(board):
    with Player(board) as player:
        player.tap(BACK)
        player.point_at("Set up a game")
        assert "maths" in player.text and not player.eyes.problems()
        player.tap(OK)
        player.join([4])
        player.point_at("Do the maths")


def test_each_aid_is_always_offered_and_brings_the_options_that_it_needs():
    with Player() as player:
        player.sit([4])
        player.choose("Coach")
        player.point_at("Do the maths")
        assert "Turns Sums on" in player.text
        player.tap(OK)
        assert (
            player.row == ["Do the maths", "on"] and player.handheld.seating.options == rules.SUMS
        )
        player.point_at("Coach")
        assert player.row == ["Coach", "off"] and "Turns the variants off" in player.lines
        player.tap(OK)
        assert player.row == ["Coach", "on"]
        player.choose("Start")
        assert player.game.options == 0 and player.handheld.table.aided("coach")


@BOTH
def test_a_lone_player_is_told_how_to_pause_before_the_first_roll(board):
    with Player.resuming(board, [4]) as player:
        player.until("To pause, hold")
        assert not player.eyes.problems()
