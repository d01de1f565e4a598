"""Sleep, a flat battery, restarts from a computer, and what the last program left behind."""

import pytest

from test_boards import BOTH_PATHS, FIND, LISTEN, boot, lit
from tintavern import boardlist
from tintavern.simulator import Simulator

MINUTE = 60_000
NO_RESISTOR = 'TIN_SLEEP = "light"'  # how a kit is wired if it is not meant to sleep deeply
MANIFEST = "tintavern-files.txt"
#: Lit for a second, then asleep, over and over.
DOZE = """
while True:
    board.tend(PLAYING)
    board.panel.light(50)
    board.pixels.fill(0x101010)
    board.pixels.show()
    time.sleep(1)
    board.panel.light(0)
    board.sleep(lambda seconds: KEEP)
"""
PLAY = """
playing = True
while True:
    board.tend(playing)
    while board.keys.events.get_into(board.event):
        pass
    time.sleep(1)
"""


def dozing(name, playing=False, keep=False, **options):
    return boot(name, f"PLAYING, KEEP = {playing}, {keep}" + DOZE, ms=0, **options)


def sleeps_and_wakes_three_times(sim):
    for _ in range(3):
        sim.run(MINUTE)
        assert (sim.asleep, sim.brightness, sim.backlight) == (True, 0, 0)
        sim.tap(4)
        sim.run(700)
        assert sim.brightness > 0
    assert sim.errors == []


@pytest.mark.parametrize("name", ["tin", "pico"])
@pytest.mark.parametrize(("usb", "keep", "starts"), [(0, 0, 4), (1, 0, 1), (0, 1, 1)])
def test_it_sleeps_deeply_unless_on_usb_or_asked_to_keep_its_memory(name, usb, keep, starts):
    with dozing(name, keep=keep) as sim:
        sim.usb_connected = usb
        sleeps_and_wakes_three_times(sim)
        assert sim.starts == starts


def test_unplugged_in_its_sleep_it_goes_deeper():
    with dozing("tin") as sim:
        sim.usb_connected = True
        sim.run(MINUTE)
        sim.usb_connected = False
        sim.run(MINUTE)
        sim.hold(0)
        assert (sim.starts, sim.globals["board"].woke) == (2, True)


def test_a_kit_with_no_resistor_never_lets_go_of_its_backlight():
    with dozing("tin", wired_as=NO_RESISTOR) as sim:
        sleeps_and_wakes_three_times(sim)
        assert sim.starts == 1


@pytest.mark.parametrize("version", [(9, 0, 5), (9, 1, 4), (9, 2, 0), (9, 2, 4), (9, 2, 5)])
@pytest.mark.parametrize("name", ["tin", "picosystem", "pygamer"])
def test_the_backlight_survives_sleep_on_old_firmware(name, version):
    with dozing(name, keep=True, version=version) as sim:
        sleeps_and_wakes_three_times(sim)


@pytest.mark.parametrize("version", [(9, 0, 5), (9, 1, 0), (9, 2, 0), (9, 2, 1)])
@pytest.mark.parametrize("name", ["macropad", "pybadge", "pygamer"])
@pytest.mark.parametrize("first", ["", "time.sleep(0.1)\nboard.sleep()"])
def test_a_held_key_is_a_press_and_the_others_are_nothing_on_old_firmware(name, version, first):
    with boot(name, first + LISTEN, held=[] if first else [4], version=version) as sim:
        sim.hold(4)
        sim.tap(2)
        assert sim.globals["seen"] == [(4, True), (4, False), (2, True), (2, False)]


@pytest.mark.parametrize("name", boardlist.NAMES)
@pytest.mark.parametrize(
    "fault", [{"settings": "TIN_ROTATON = 90"}, {"overrides": {"lib/handheld/app.py": None}}]
)
def test_a_start_up_message_goes_dark_and_a_key_brings_it_back(name, fault):
    with Simulator(name, **fault) as sim:
        sim.run(MINUTE)
        assert sim.brightness > 0
        sim.run(2 * MINUTE)
        assert (sim.asleep, sim.brightness, sim.backlight) == (True, 0, 0)
        sim.tap(4)
        sim.run(2000)
        assert sim.brightness > 0
        assert (sim.console.count("Tin Tavern:"), sim.errors) == (2, [])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("tin", {"settings": 'TIN_CS = "D99"', "wired_as": NO_RESISTOR}),
        ("tin", {"settings": 'TIN_BUTTONS = "D99"', "wired_as": NO_RESISTOR}),
        ("pybadge", {"board_id": "homemade"}),
    ],
)
def test_the_backlight_goes_off_though_the_screen_or_the_keys_did_not_start(name, options):
    with Simulator(name, **options) as sim:
        sim.run(3 * MINUTE)
        assert (sim.backlight, sim.starts, sim.errors) == (0, 1, [])


def test_a_message_about_an_offset_is_drawn_on_the_glass():
    with Simulator("tin", settings="TIN_COLUMN_OFFSET = 20", wired_as="") as sim:
        sim.run(5000)
        assert "settings.toml line 1" in sim.console
        assert sim.screenshot().getbbox()[0] < 20 and sim.errors == []


def test_the_console_goes_dark_too_when_no_message_can_be_drawn():
    with Simulator("pybadge", overrides={"boards/build.py": None}) as sim:
        sim.run(MINUTE)
        assert "boards/build.py" in sim.console and sim.backlight > 0
        sim.run(2 * MINUTE)
        assert (sim.backlight, sim.running) == (0, True)


def test_mending_the_file_restarts_a_board_whose_message_has_gone_dark():
    with Simulator("macropad", settings="TIN_ROTATON = 90") as sim:
        sim.run(3 * MINUTE)
        sim.write("settings.toml", b"")
        sim.run(2000)
        assert "ready" in sim.console


@pytest.mark.parametrize(
    ("volts", "usb", "flat"),
    [
        ((3.45, 3.35, 3.35, 3.35), False, True),
        ((3.35,), False, True),
        ((3.45, 3.35, 3.35, 3.6, 3.35), False, False),
        ((3.45, 3.45, 3.45), False, False),
        ((3.35, 3.35, 3.35), True, False),
        ((0.1, 0.1, 0.1), False, False),
    ],
)
def test_only_a_cell_that_stays_empty_is_flat(volts, usb, flat):
    with boot("tin") as sim:
        sim.usb_connected = usb
        answers = []
        for sim.battery_volts in volts:
            answers.append(bool((gauge := sim.globals["board"].gauge) and gauge.flat()))
        assert answers == [False] * (len(volts) - 1) + [flat]


@pytest.mark.parametrize("name", ["tin", "pybadge", "picosystem"])
def test_on_a_flat_battery_the_game_stops_in_the_dark_until_it_is_charged(name):
    with Simulator(name) as sim:
        sim.run(2000)
        sim.battery_volts = 3.35
        sim.run(15_000)
        assert (sim.asleep, sim.backlight, sim.tone, max(sim.pixels)) == (True, 0, 0, (0, 0, 0))
        sim.battery_volts = 3.9
        sim.tap(4)
        sim.run(15_000)
        assert sim.brightness > 0
        assert (sim.starts, sim.errors) == (2 if name == "tin" else 1, [])


def test_a_background_write_restarts_the_program_only_outside_a_game():
    with boot("tin", PLAY) as sim:
        sim.write("System Volume Information/IndexerVolumeGuid", b"1")
        sim.run(MINUTE)
        sim.globals["playing"] = False
        sim.run(MINUTE)
        assert sim.starts == 1
        sim.write("lib/handheld/app.py", b"")
        sim.run(1000)
        assert (sim.starts, sim.errors) == (2, [])


@pytest.mark.parametrize("path", [MANIFEST, "code.py", "settings.toml"])
def test_an_update_starts_by_itself_during_a_game(path):
    with boot("tin", PLAY) as sim:
        sim.write(path, sim.files.get(path, b""))
        sim.run(32_000)
        assert sim.starts == 2
        sim.run(MINUTE)
        assert (sim.starts, sim.errors) == (2, [])


def test_the_drive_is_not_looked_at_while_keys_are_being_pressed():
    with boot("tin", PLAY) as sim:
        sim.write(MANIFEST, b"new")
        for _ in range(20):
            sim.hold(0, 3000)
        assert sim.starts == 1
        sim.globals["playing"] = False
        sim.run(2000)
        assert sim.starts == 2


@pytest.mark.parametrize("name", ["tin", "macropad", "pybadge"])
def test_a_sleeping_game_is_woken_by_an_update_and_by_no_other_write(name):
    with dozing(name, playing=True) as sim:
        sim.usb_connected = True
        sim.run(MINUTE)
        sim.write(".fseventsd/log", b"1")
        sim.run(MINUTE)
        assert (sim.starts, sim.asleep) == (1, True)
        sim.write(MANIFEST, b"new")
        for _ in range(50):
            sim.run(250)
            if sim.brightness and sim.starts == 2:
                return
        pytest.fail("the update never lit the screen")


def test_saving_a_file_restarts_a_program_that_crashed_in_a_game():
    app = b"class Handheld:\n def __init__(s, b): b.tend(True)\n def run(s): raise SystemExit"
    with Simulator("tin", overrides={"lib/handheld/app.py": app}) as sim:
        sim.run(2000)
        sim.write("lib/handheld/app.py", app)
        sim.run(2000)
        assert sim.starts == 2


@pytest.mark.parametrize("name", ["macropad", "pybadge", "picosystem"])
@pytest.mark.parametrize(
    "last_program",
    [
        "board.DISPLAY.rotation = 90",
        "board.DISPLAY.rotation = 180",
        "displayio.release_displays()",
        "boards.find().panel.light(0)",
    ],
)
def test_the_built_in_display_works_however_the_last_program_left_it(name, last_program):
    with boot(name, BOTH_PATHS) as fresh:
        wanted, code = lit(fresh), fresh.files["code.py"]
    with boot(name, last_program, "import time, board, boards, displayio\n") as sim:
        sim.write("code.py", code)
        sim.run(5000)
        assert (lit(sim), sim.errors) == (wanted, [])


def test_a_display_released_at_every_start_is_explained_and_not_reset_for_ever():
    with boot("pybadge", first="import displayio\ndisplayio.release_displays()\n" + FIND) as sim:
        sim.run(MINUTE)
        assert "boot.py" in sim.console
        assert sim.starts == 1


@pytest.mark.parametrize("path", ["neopixel.py", "adafruit_display_text/__init__.py"])
def test_an_old_library_at_the_top_of_the_drive_does_not_hide_ours(path):
    code = (FIND + "from adafruit_display_text.label import Label\nprint('ours')").encode()
    old = b"raise ValueError('incompatible .mpy file')"
    with Simulator("macropad", overrides={path: old, "code.py": code}) as sim:
        sim.run(1000)
        assert sim.console.startswith("ours")
