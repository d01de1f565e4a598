"""docs/adding-a-game.md: its game with secret hands, its names and figures, and its sprites."""

import hashlib
import re
import textwrap

import pytest
from PIL import Image

from fourth_game import GUIDE, added, at_pig, encoded, sixes
from player import BACK, DOWN, OK, UP, save
from test_link_play import compare
from tintavern import DEVICE, catalogue, drive

BOARDS = pytest.mark.parametrize("board", ["picosystem", "pybadge", "macropad"])
FOURTH = 3
FACE_DOWN = [0] * 5
CUPS = [6, 1, 2, 6, 3], [4, 5, 6, 1, 1]


def at_sixes(board, files=None):
    return at_pig(board, files or sixes(), game="sixes")


def deal(player):
    player.dice = [face - 1 for cup in CUPS for face in cup]


def guess(player, number):
    player.until("how many sixes")
    player.answer(DOWN)
    while f"{number} six" not in player.text:
        player.tap(DOWN)
    player.tap(OK)


@BOARDS
def test_sixes_keeps_its_secrets_and_is_played_to_its_end(board):
    with at_sixes(board) as player:
        deal(player)
        player.start([UP, OK], game="sixes")
        player.until("how many sixes")
        player.answer(OK)
        assert "LOOKS" in player.text and player.sprites("die") == FACE_DOWN
        player.hold(OK)
        assert player.sprites("die") == CUPS[0]
        player.answer(OK)
        assert player.sprites("die") == FACE_DOWN
        for points in 1, 2:
            guess(player, 1)
            guess(player, 3)
            player.until("There are 3 in all")
            player.answer(OK)
            player.pause()
            assert "Undo" not in player.text
            player.choose("Resume")
            for cup in CUPS:
                assert player.sprites("die") == cup and player.scores() == [0, points]
                assert not player.eyes.problems()
                deal(player)
                player.answer(OK)
        player.until("WINS!")


def test_a_lone_person_sees_only_their_own_cup_and_a_bot_only_its_own():
    with at_sixes("macropad") as player:
        deal(player)
        player.start([OK], game="sixes")
        player.until("how many sixes")
        seat = player.game.mover()
        assert player.sprites("die") == CUPS[seat]
        assert player.game.view(1 - seat).cup(seat) == FACE_DOWN
        player.play_on(holds=0)
        assert player.game.winners()


def test_sixes_plays_alike_when_it_is_linked():
    def script(sim):
        sim.visit("title", FOURTH)
        sim.press(OK, OK)
        sim.down(OK)
        sim.run(1000)
        sim.up(OK)
        sim.press(OK, *[DOWN, OK, OK, OK] * 3, BACK)

    assert "sixes" in compare("macropad", save("macropad", pace=1), script, encoded(sixes()))


def first_misfit(right, wrong):
    files = {path: text.replace(right, wrong) for path, text in sixes().items()}
    player = at_sixes("macropad", files)
    player.start([UP, OK], game="sixes")
    player.run(500)
    player.close()
    return str(player.misfits[0])


def test_the_misfit_that_it_quotes_is_what_the_simulator_says():
    misfit = first_misfit("in all?|{0}, how many sixes?", "under all the cups?")
    assert f"```text\n{misfit}\n```" in GUIDE


def test_a_sprite_that_the_pack_lacks_is_a_misfit():
    misfit = first_misfit('find("die")', 'find("dice")')
    assert re.match(r"there is no sprite 'dice'; this pack has .* die, .*\n.*sixes\.py", misfit)


def test_a_key_that_the_words_lack_is_a_misfit():
    misfit = first_misfit('words("question"', 'words("qeustion"')
    assert re.match(r"sixes.txt has no words for 'qeustion' in \[play\]\n.*sixes\.py", misfit)


def test_its_sealed_choice_shows_the_hand_only_while_it_is_made():
    files, path = sixes(), "lib/handheld/games/sixes.py"
    ask = textwrap.indent(re.search(r"(?s)```python\n(  def ask.*?)  ```", GUIDE)[1], "  ")
    files[path] = re.sub(r"(?s)    def ask.*?\n\n", ask, files[path])
    with at_sixes("macropad", files) as player:
        deal(player)
        player.start([UP, OK], game="sixes")
        player.until("how many sixes")
        assert player.sprites("die") == FACE_DOWN
        player.run(1000)
        player.hold(OK)
        player.answer(DOWN)
        assert player.sprites("die") == CUPS[0]
        player.answer(OK)
        assert player.game.guesses() and player.sprites("die") == FACE_DOWN


@BOARDS
def test_its_table_of_screens_is_true(board):
    with at_sixes(board) as player:
        player.start([UP, OK], game="sixes")
        stage = player.handheld.table.stage
        felt, heights = stage.corners.felt, [stage.cloth.font_height(font) for font in (0, 2)]
    figures = "{}x{} . {} high . {} high".format(felt.w, felt.h, *heights)
    assert re.search(rf"\| {stage.screen.size}, .*--board {board}.* {figures}", GUIDE)


def test_each_call_and_module_that_it_names_is_there():
    program = {path: data.decode() for path, data in drive.program().items() if path[-3:] == ".py"}
    source = "\n".join([*program.values(), *sixes().values()])
    prose = re.sub(r"(?s)```.*?```", "", GUIDE.partition("| Art of its own")[0])
    calls = re.findall(r"[` .](\w+)\(([^`]*)\)`", prose)
    assert len(calls) > 40
    for name, arguments in calls:
        heads = re.findall(rf"(?s)(?:def {name}|class {name}\b.*?def __init__)\((.*?):\n", source)
        keywords = re.findall(r"(\w+)=", arguments)
        given = name == "below"  # to a bot, as an argument
        assert given or any(all(word in head for word in keywords) for head in heads), name
    for module in re.findall(r"`(handheld\.[\w.]+)`", prose):
        assert f"lib/{module.replace('.', '/')}.py" in program


def test_the_page_of_sprites_is_up_to_date():
    folder, cure = DEVICE / "docs/pictures", "run: tintavern pictures docs/pictures"
    assert (folder / catalogue.PAGE).read_text() == catalogue.page(), cure
    for name, picture in catalogue.pictures():
        assert Image.open(folder / name).size == picture.size, cure


def released_pig():
    """The example of release 1.0."""
    files = added(DEVICE / "tests/fixtures/released-pig")
    code = "".join(text for path, text in sorted(files.items()) if path.endswith("pig.py"))
    digest = hashlib.sha256(code.encode()).hexdigest()
    assert digest.startswith("e2443df7baa9e9ae"), "the released files must stay as they were"
    return files


@pytest.mark.parametrize("board", ["tin", "macropad"])
def test_the_released_example_teaches_and_plays_to_its_end(board):
    with at_pig(board, released_pig()) as player:
        player.tap(DOWN)
        player.play_on(holds=0.3)
        assert player.game.winners() and player.has_said("A 1 loses")
        assert player.has_said("RISKS 10") and player.has_said("BANKS 10")


def test_the_released_example_plays_alike_when_it_is_linked():
    def script(sim):
        sim.visit("learn", FOURTH)
        sim.play(60, until="winner")
        sim.visit("rules")

    assert "pig" in compare("macropad", save("macropad", pace=1), script, encoded(released_pig()))
