"""The bench's analysis, on made-up bus traffic, and the parts that need no firmware."""

import random
import zlib

import pytest
from PIL import Image

from engine import new_game
from engine.skulduggery import PASS, SKULDUGGERY
from handheld.saves import POSITION_EVERY, Store
from tintavern import art, bench, saves
from tintavern.art import packfile
from tintavern.bench import report, runs, traffic
from tintavern.bench.setups import SETUPS, before_the_coin_flips, last_played, near_the_end
from tintavern.cli import main
from tintavern.emulator import Burst

SIDE = 64  # so that a sprite is sent in two chunks


def noise(seed):
    return Image.frombytes("RGB", (SIDE, SIDE), random.Random(seed).randbytes(3 * SIDE * SIDE))


ART = {"tumble": [noise(0), noise(1)], "coin": [noise(2)], "text": [noise(3)], "logo": [noise(4)]}
SPRITES = traffic.Sprites([packfile.write(ART, mono=False)], False, "skulduggery")


class Bus:
    """A program's traffic. Each write takes a millisecond."""

    def __init__(self):
        self.writes, self.ms, self.rested, self.allocated = [], 0, 0, 0

    def write(self, data, column=0, changed=1, command=0x2C):
        content = (len(data), changed, command, column, zlib.crc32(data))
        self.writes.append(Burst(self.ms, self.ms + 1, *content, self.rested, self.allocated))
        self.ms += 1

    def draw(self, name, column=0, number=0, changed=1):
        pixels = packfile.encode(ART[name][number], mono=False)
        self.write(pixels[: packfile.BUFFER], column, changed)
        self.write(pixels[packfile.BUFFER :], column, changed)

    def work(self, ms):
        self.ms += ms

    def rest(self, ms):
        self.ms += ms
        self.rested += ms

    def roll(self, frames, work=0, rest=10):
        for frame in range(frames):
            for column in (0, 64, 128):
                self.draw("tumble", column, frame % 2)
            self.work(work)
            self.rest(rest)

    def animations(self):
        return traffic.animations(self.writes, SPRITES)


@pytest.fixture
def bus():
    return Bus()


@pytest.mark.parametrize("game", traffic.MOVING)
def test_each_sprite_that_is_looked_for_is_in_the_art(game):
    packs = art.packs("large")
    assert set(traffic.MOVING[game]) <= set(packfile.read(packs[game], mono=False))
    assert set(traffic.TEXT) <= set(packfile.read(packs["common"], mono=False))


def test_three_dice_make_one_frame(bus):
    bus.roll(10)
    (dice,) = bus.animations()
    assert dice.kind == "dice"
    assert dice.frames == [traffic.Frame(16, 6, 3 * 8192, 0, True)] * 9


def test_frames_are_told_apart_when_the_program_never_rests(bus):
    bus.roll(10, work=24, rest=0)
    assert [frame.ms for frame in bus.animations()[0].frames] == [30] * 9


def test_frames_are_told_apart_when_a_sprite_travels_without_rest(bus):
    for column in range(0, 70, 7):
        bus.draw("coin", column)
        bus.work(24)
    assert [frame.ms for frame in bus.animations()[0].frames] == [26] * 9


def test_a_stall_is_a_long_frame_and_not_the_end(bus):
    bus.roll(6)
    bus.work(500)
    bus.roll(6)
    (dice,) = bus.animations()
    assert max(frame.ms for frame in dice.frames) == 516


def test_drawing_a_sprite_twice_earns_no_frame(bus):
    for _ in range(6):
        bus.draw("coin")
        bus.draw("coin")
        bus.rest(12)
    assert [frame.ms for frame in bus.animations()[0].frames] == [16] * 5


@pytest.mark.parametrize(
    "interval",
    [lambda bus: bus.rest(200), lambda bus: bus.draw("text"), lambda bus: bus.draw("coin")],
    ids=["a rest", "words", "a coin"],
)
def test_what_ends_an_animation(bus, interval):
    bus.roll(6)
    interval(bus)
    bus.allocated += 500
    bus.roll(8)
    assert [len(dice.frames) for dice in bus.animations()] == [5, 7]
    assert not any(frame.garbage for dice in bus.animations() for frame in dice.frames)


def test_garbage_belongs_to_the_frame_that_made_it(bus):
    bus.roll(3)
    bus.allocated += 32
    bus.roll(3)
    assert [frame.garbage for frame in bus.animations()[0].frames] == [0, 0, 32, 0, 0]


def test_other_pictures_and_half_sprites_are_no_animation(bus):
    for _ in range(10):
        bus.draw("logo")
        bus.draw("tumble")
        del bus.writes[-1]
        bus.rest(10)
    assert bus.animations() == []


def test_a_press_is_answered_by_the_first_changed_pixel(bus):
    bus.write(b"before")
    bus.rest(9)
    bus.write(b"the same again", changed=0)
    bus.rest(4)
    bus.write(b"news")
    assert traffic.answer_ms(bus.writes, 5, 100) == 11
    assert traffic.answer_ms(bus.writes, 5, 14) is None


def test_a_screen_change_runs_from_the_release_to_the_last_byte(bus):
    bus.rest(6)
    bus.write(bytes(64))  # the meter empties
    bus.work(50)
    bus.write(bytes(2048))
    bus.work(30)
    bus.write(bytes(2048))
    bus.write(bytes(100))
    bus.rest(10)
    bus.write(bytes(300))  # the next frame
    assert traffic.screen_change(bus.writes, 0) == (90, 33)
    assert traffic.screen_change(bus.writes, None) == (84, 33)
    assert traffic.screen_change([], 0) is None


@pytest.mark.parametrize("asked", [False, True])
def test_dice_that_roll_with_no_rest_are_not_taken_for_a_screen(bus, asked):
    for screen in asked, not asked:
        bus.rest(200)
        if screen:
            bus.write(bytes(30_000))
        else:
            bus.roll(20, work=12, rest=1)
    span = traffic.without(bus.animations(), 0, bus.ms, asked)
    assert traffic.screen_change(traffic.between(bus.writes, *span), None) == (1, 1)
    assert traffic.screen_change(bus.writes, None).total_ms > 300


def test_only_the_waits_after_reset_and_wake_are_the_panels(bus):
    for command, ms in ((0x01, 120), (0x11, 5), (0x3A, 10), (0x2C, 0)):
        bus.write(b"", command=command)
        bus.rest(ms)
        bus.work(3)
    assert traffic.wake_up_ms(bus.writes) == 125


def measured(setup, rest, **figures):
    bus = Bus()
    bus.roll(10, rest=rest)
    return runs.Run(setup, whole=True, heap_size=160_000, animations=bus.animations(), **figures)


def test_the_report_takes_the_worst_of_each_key():
    quick = measured(SETUPS[0], 10, boots={"blank": 300, "paused": 501}, heaps=[88_000, 40_000])
    slow = measured(SETUPS[1], 14, presses=[("title", 9), ("title", None)], rests={"title": 0.2})
    figures = report.summarise([quick, slow], baseline_ms=50)
    assert {key: (figures[key], figures["budgets"][key]["holds"]) for key in report.BUDGETS} == {
        "boot_ms": (501, False),
        "heap_bytes": (88_000, True),
        "fps": (50, False),
        "longest_frame_ms": (20, True),
        "garbage_per_frame": (1, False),
        "press_ms": (9, True),
        "plain_menu_change_ms": (None, False),
        "menu_change_ms": (None, False),
        "screen_change_ms": (None, False),
    }
    assert figures["budgets"]["fps"]["worst"] == "four people: dice"
    assert (figures["free_heap_bytes"], figures["baseline"]["fps"]) == (72_000, 20)


def test_only_starting_or_continuing_a_game_is_no_menu_change():
    changes, loads = [("pause", traffic.Change(251, 90))], [("start", traffic.Change(450, 90))]
    figures = report.summarise([measured(SETUPS[0], 10, changes=changes, loads=loads)], 50)
    assert (figures["menu_change_ms"], figures["screen_change_ms"]) == (251, 450)
    assert not figures["budgets"]["menu_change_ms"]["holds"]
    assert figures["budgets"]["screen_change_ms"]["holds"]


def test_the_share_of_rest_is_the_least_of_any_run():
    busy = measured(SETUPS[0], 10, played_ms=1000, rested_ms=400, idle={"title": 0.8, "mino": 0.7})
    calm = measured(SETUPS[1], 10, played_ms=2000, rested_ms=1200)
    figures = report.summarise([busy, calm], 50)
    assert (figures["rest_percent"], figures["idle_rest_percent"]) == (40, 70)


def test_what_was_not_measured_is_said():
    broken = runs.Run(SETUPS[-1], problem="it raised")
    figures = report.summarise([measured(SETUPS[0], 10), broken], baseline_ms=50)
    text = report.text({"board": "tin", "form": "source"} | figures)
    assert figures["failed"]
    for words in ("from source", "sharp: it raised", "no coin animation", "rest was not measured"):
        assert words in text


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.name)
def test_a_game_can_be_skipped_to_its_ending(setup):
    nvm = last_played([setup], paused=True)
    (last,) = saves.games(near_the_end(nvm, 0, seed=1))
    (before,) = saves.games(near_the_end(nvm, 1, seed=1))
    assert last.winners() or "pirates" in setup.options  # where a draw has no winner
    assert before.moves == last.moves[:-1]


def test_a_long_save_has_its_position_as_on_the_board():
    store = Store(bytearray(near_the_end(last_played([SETUPS[4]], paused=True), 1, 1)), True)
    count, state = store.position(store.last)
    moves = store.resume(store.last)[2]
    game = new_game("mino", 6)
    for move in moves[:count]:
        game.apply(move)
    assert state == game.state and len(moves) - count < 2 * POSITION_EVERY < len(moves)


def test_the_coin_can_be_staged():
    (game,) = saves.games(before_the_coin_flips(SETUPS[1]))
    assert SKULDUGGERY in [kind for kind, _, _ in game.apply(PASS)]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ([], "Cannot read the boot ROM"),
        (["--games", "0"], "at least 1"),
        (["--heap", "0"], "at least 1"),
    ],
)
def test_bad_input_is_explained(flags, complaint, tmp_path, capsys):
    files = ["--firmware", str(tmp_path / "no.uf2"), "--bootrom", str(tmp_path / "no.bin")]
    assert main(["bench", "--board", "pico", "--source", "--json", *files, *flags]) == 1
    printed = capsys.readouterr()
    assert complaint in printed.err
    assert not printed.out


def test_no_progress_bar_is_drawn_into_a_file(monkeypatch, capsys):
    monkeypatch.setattr(bench, "_heading", lambda rig: {})
    monkeypatch.setattr(report, "summarise", lambda *_: {})
    monkeypatch.setattr(runs, "endure", lambda *_: iter([9000, 8000]))
    bench.budgets(None, 0, [], 1)
    assert bench.endurance(None, SETUPS[0], 2)["free_after_last"] == 8000
    assert not capsys.readouterr().err
