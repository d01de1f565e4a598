"""What docs/api.md promises: programs and games written for the first release still work."""

import argparse
import inspect
import json
import pkgutil
import re
from importlib import import_module

import pytest
from PIL import Image

from boards import settings
from fourth_game import RELEASED, added, at_pig
from player import BACK, CORNERS, DOWN, OK, UP
from tintavern import DEVICE, art, records
from tintavern.art import packfile

# Each name is a number's value, a function's arguments (`=` if optional), or null.
PINNED = json.loads((DEVICE / "tests/fixtures/released.json").read_text())
PIG, WORDS = "lib/handheld/games/pig.py", "lib/handheld/text/pig.txt"
CATALOGUE = "lib/handheld/catalogue.py"
ROLL, BANK = 7, 8


def takes(function, pinned):
    """Whether every call that the release accepted is accepted now, by position and by name."""
    now = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    then = pinned.split()
    required = {each.name for each in now if each.default is each.empty}
    same_order = [each.name for each in now[: len(then)]] == [name.rstrip("=") for name in then]
    return same_order and required <= set(then)


def test_the_names_keep_their_values_and_arguments():
    def kept(name, pinned):
        try:
            value = pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            return False
        return takes(value, pinned) if isinstance(pinned, str) else pinned in (None, value)

    assert [name for name, pinned in PINNED["names"].items() if not kept(name, pinned)] == []


@pytest.mark.parametrize("command", PINNED["commands"])
def test_the_commands_keep_their_flags(command):
    parser = argparse.ArgumentParser()
    import_module(f"tintavern.commands.{command}").add_arguments(parser)
    flags = {word.strip("[],") for word in parser.format_help().split()}
    assert set(PINNED["commands"][command].split()) <= flags


def test_the_settings_keep_their_names():
    known = {*settings.PINS, *settings.SWITCHES, *settings.NUMBERS, *settings.CHOICES}
    assert set(PINNED["settings"].split()) <= {"TIN_" + name for name in known}


def test_the_pages_example_prints_a_whole_game(capsys):
    (code,) = re.findall(r"(?s)```python(.*?)```", (DEVICE / "docs/api.md").read_text())
    exec(code, {})
    assert records.read(capsys.readouterr().out).game.winners()


def released_pig(board="tin", listed='(2, 4, "")', code="", words="", **files):
    """Pig as the first release's guide added it, with `code` and `words` after its own."""
    pig = added(RELEASED)
    line = f'\n    "pig": {listed},\n}}'
    pig[CATALOGUE] = (DEVICE / CATALOGUE).read_text().replace("\n}", line)
    pig[PIG] += code
    pig[WORDS] += words
    return at_pig(board, pig | files)


@pytest.mark.parametrize("board", ["tin", "pybadge", "macropad"])
def test_pig_is_saved_resumed_and_played_to_its_end(board):
    with released_pig(board) as player:
        player.start([0, 4], game="pig")
        first = player.handheld.table.places[0]
        player.dice = [4]
        player.tap(first)
        player.until(f"[{first}] has 5 at stake")
        assert player.sprites("face") == [4]
        player.pause()  # which is when a PyBadge saves
        player.power_cycle()
        player.carry_on()
        player.until(f"[{first}] has 5 at stake")
        player.play_on(holds=0.3)
        (winner,) = player.game.winners()
        assert player.game.score(winner) >= 30
        assert "WINS" in player.text and not player.eyes.problems()


def test_its_lesson_corrects_a_wrong_move_and_leaves_no_game_paused():
    with released_pig() as player:
        player.tap(DOWN)
        player.until("Roll to build a pot.")
        player.tap(OK)
        player.tap(OK)
        player.until("Six will do")
        player.tap(OK)
        player.tap(OK)
        player.until("Not that")
        player.tap(OK)
        player.until("Six will do")
        player.tap(OK)
        player.hold(OK)
        player.until(lambda: player.scene == "title")
        assert "Continue" not in player.lines


def test_its_rules_are_prose_whatever_signs_they_hold():
    with released_pig(words="Two sixes = 12 | no more.\n") as player:
        player.tap(BACK)
        player.choose("Rules")
        read = []
        while player.scene == "rules":
            read.append(player.text)
            player.tap(OK)
        assert "Roll as often" in read[0] and re.search(r"Two sixes = 12 \S no more", read[-1])


def test_the_catalogue_sets_the_seats_that_are_offered():
    with released_pig(listed='(3, 3, "")') as player:
        player.start([0], game="pig")
        assert player.game.players == 3


def test_its_tally_reaches_the_save_and_undo_takes_back_a_run_of_its_pass():
    hooks = """
PASS = pig.BANK

def tally(reports, counts):
    counts[63] = counts.get(63, 0) + len(reports)
"""
    with released_pig(code=hooks) as player:
        player.start([0, 4], game="pig")
        player.dice = [4]
        player.tap(0)
        for place in 0, 4, 0:
            player.hold(place)
        assert list(player.game.moves) == [ROLL, 5, BANK, BANK, BANK]
        player.pause()
        player.choose("Undo")
        assert list(player.game.moves) == [ROLL, 5]
        player.play_on(holds=0.3)
        assert player.handheld.store.counters()[63] == player.game.moves.count(ROLL)


OWN_ART = """
from handheld.art import Art, size_of
from handheld.screen import BIG, Bar

class Play(Stage):
    def draw(self):
        screen = self.screen
        self.art.draw(self.art.find("sty") + size_of(self.app.board.panel), 8, screen.top + 40)
        screen.centre(self.part("noises").OINK, screen.top + screen.line, BIG)
        screen.text(self.words("both", "x", 2), 8, 100)
        Bar(screen, 8, 120, 100, 8).show(128)

    def step(self):
        yield
"""


def test_a_package_of_parts_draws_from_a_pack_of_its_own():
    sty = packfile.write({"sty": [Image.new("RGB", (8, 8), "red")] * 3}, mono=False)
    files = added(RELEASED)
    files |= {
        "lib/handheld/games/pig/__init__.py": files.pop(PIG) + OWN_ART,
        "lib/handheld/games/pig/noises.py": "OINK = 'OINK'",
        WORDS: files[WORDS].replace("[play]", "[play]\nboth = %s|%d"),
        f"art/{art.set_for(160, 128, False)}/pig.bin": sty,
    }
    with at_pig("pybadge", files) as player:
        player.start([0, 4], game="pig")
        assert player.lines == ["OINK", "x|2"] and player.sprites("sty") == [1]
        screen = player.screenshot()
        assert screen.getpixel((57, 124)) != screen.getpixel((58, 124)), "the bar is half full"


SECRETS = """
from handheld.hands import Hands

class Play(Hands):
    ART = "common"

    def draw(self):
        self.draw_hand()

    def draw_hand(self):
        self.screen.centre("secret %d" % self.viewer if self.viewer >= 0 else "hidden", 24)

    def step(self):
        self.offer(self.table.game.mover())
        choice = yield from self.choose(2, lambda at: self.screen.centre("cursor %d" % at, 48))
        self.table.apply((pig.ROLL, pig.BANK)[choice])
        self.table.save()
"""


@pytest.mark.parametrize("board", ["tin", "pybadge"])
def test_a_secret_hand_shows_while_its_owner_holds_and_the_free_buttons_pick(board):
    with released_pig(board, code=SECRETS) as player:
        player.start(CORNERS[1:3], game="pig")
        player.tap(OK)
        player.hold(OK)
        assert not player.has_said("secret") and not player.game.moves
        player.down(BACK)
        player.run(500)
        player.tap(UP)
        assert player.lines == ["secret 0", "cursor 1"]
        player.tap(OK)
        assert list(player.game.moves) == [BANK] and "hidden" in player.lines
        player.run(1000)
        assert not player.has_said("secret 1"), "the finger that is still down is the last seat's"
