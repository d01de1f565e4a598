"""The real boards package, on the simulator's pins."""

import ast
import re

import pytest

from boards.settings_keys import PINS
from tintavern import boardlist, drive
from tintavern.simulator import Simulator
from tintavern.simulator.chips import CHIPS

BUILDS = [(name, board_id) for name in boardlist.NAMES for board_id in boardlist.board_ids(name)]
D_PADS = ["pybadge", "pygamer", "picosystem", "waveshare_13", "wio_terminal"]
NEEDED = ("boards/", "engine/__init__", "engine/parts", "engine/annotations")
FIND = "import time, boards\nboard = boards.find()\nseen = []\n"
EXPLAIN = """
import time, boards, boards.damage
try:
    boards.find()
except Exception as error:
    boards.damage.explain(error)
"""
LISTEN = """
while True:
    while board.keys.events.get_into(board.event):
        seen.append((board.places[board.event.key_number], board.event.pressed))
    time.sleep(0.005)
"""
BOTH_PATHS = """
import displayio
panel = board.panel
def stream(x, y):
    data = panel.buffer[: 16 if panel.mono else 256]
    data[:] = b"\\xff" * len(data)
    panel.write(x, y, 16, 8, data)
stream(16, 8)
square, palette = displayio.Bitmap(8, 8, 2), displayio.Palette(2)
square.fill(1)
palette[1] = 0xFFFFFF
page = displayio.Group()
page.append(displayio.TileGrid(square, pixel_shader=palette, x=panel.width - 8, y=panel.height - 8))
board.display.root_group = page
board.display.refresh()
panel.forget()
stream(16, 8)
stream(32, 8)
stream(32, 24)
panel.light(100)
"""


def boot(name, script=LISTEN, first=FIND, without=(), ms=500, **options):
    files = {path: data for path, data in drive.program().items() if path.startswith(NEEDED)}
    files |= drive.libraries(files)
    files["safemode.py"] = drive.program()["safemode.py"]
    files["code.py"] = (first + script + "\ntime.sleep(1000)").encode()
    overrides = dict.fromkeys(without) | options.pop("overrides", {})
    sim = Simulator(name, files=files, overrides=overrides, **options)
    sim.run(ms)
    return sim


def having(key):
    return [name for name in boardlist.NAMES if boardlist.wiring(name).get(key)]


def lit(sim):
    picture = sim.screenshot().convert("L")
    return {divmod(at, picture.width)[::-1] for at, grey in enumerate(picture.tobytes()) if grey}


def box(left, top, width, height):
    return {(left + x, top + y) for x in range(width) for y in range(height)}


@pytest.mark.parametrize(("name", "board_id"), BUILDS)
def test_every_pin_is_on_the_board_and_used_once(name, board_id):
    wiring, chip = boardlist.wiring(name), CHIPS[board_id]
    names = [pin for key in PINS for pin in wiring.get(key, "").split()]
    assert set(names) <= chip.pins.keys()
    assert len({chip.pins[pin] for pin in names}) == len(names)
    assert bool(wiring.get("BUILT_IN")) == ("DISPLAY" in chip.objects)
    if chip.display:
        assert (wiring["DISPLAY"], wiring["WIDTH"], wiring["HEIGHT"]) == (
            (chip.display.driver, chip.display.width, chip.display.height)
        )
        assert wiring.get("COLUMN_OFFSET", 0) == chip.display.colstart


@pytest.mark.parametrize(("name", "board_id"), BUILDS)
def test_it_starts_with_only_the_modules_that_the_board_has(name, board_id):
    """The simulator refuses any other import. What is left loaded is checked by name as well."""
    with boot(name, board_id=board_id) as sim:
        assert sim.errors == []
        board = sim.globals["board"]
        assert (board.name, board.woke) == (name, False)
        assert board.nvm_appends == CHIPS[board_id].nvm_appends
        assert (board.display.auto_refresh, board.display.root_group) == (False, None)
        assert sim.brightness == 0
        kept = [module[7:] for module in sim.modules if module.startswith("boards.")]
        assert set(kept) <= {"colour", "mono", "gauge", "updates", "annotations"}
        for module in kept:
            for node in ast.parse(sim.files[f"boards/{module}.py"]).body:
                if isinstance(node, ast.Import | ast.ImportFrom):
                    imported = getattr(node, "module", node.names[0].name)
                    assert imported in CHIPS[board_id].modules


SPI = 'TIN_SCK = "GP2"\nTIN_MOSI = "GP3"\nTIN_CS = "GP6"\nTIN_DC = "GP7"\n'
SCREENS = [(name, "") for name in boardlist.NAMES] + [
    ("tin", "TIN_ROTATION = 270"),
    ("tin", "TIN_WIDTH = 240"),
    ("tin", 'TIN_DISPLAY = "ili9341"\nTIN_BACKLIGHT = ""'),
    ("tin", 'TIN_DISPLAY = "st7735"\nTIN_COLUMN_OFFSET = 1\nTIN_ROW_OFFSET = 2'),
    ("tin", 'TIN_DISPLAY = "sh1106"\nTIN_SDA = "SDA"\nTIN_SCL = "SCL"'),
    ("pico", "TIN_ROTATION = 180"),
    ("pico", SPI),
    ("display_pack", "TIN_ROTATION = 90"),
]


@pytest.mark.parametrize(("name", "settings"), SCREENS)
def test_displayio_and_streamed_pixels_agree(name, settings):
    with boot(name, BOTH_PATHS, settings=settings, ms=1500) as sim:
        assert sim.errors == []
        width, height = sim.screenshot().size
        assert lit(sim) == box(16, 8, 32, 8) | box(32, 24, 16, 8) | box(width - 8, height - 8, 8, 8)


@pytest.mark.parametrize("name", boardlist.NAMES)
def test_each_key_is_its_place(name):
    with boot(name) as sim:
        for place in sim.wiring.places:
            sim.tap(place)
        assert sim.globals["seen"] == [
            (place, down) for place in sim.wiring.places for down in (True, False)
        ]


@pytest.mark.parametrize("name", D_PADS)
def test_left_and_right_are_previous_and_next(name):
    with boot(name) as sim:
        sim.tap("Left")
        sim.tap("Right")
        assert sim.globals["seen"] == [(0, True), (0, False), (6, True), (6, False)]


@pytest.mark.parametrize("name", D_PADS)
def test_left_and_right_are_told_from_the_other_keys(name):
    with boot(name, LISTEN.replace("places", "arrows")) as sim:
        for key in sim.wiring.controls:
            sim.tap(key)
        arrows = dict(zip(sim.wiring.controls, sim.globals["seen"][::2], strict=True))
        assert {key: arrow for key, (arrow, _) in arrows.items() if arrow} == {
            "Left": 1,
            "Right": 2,
        }


def test_the_knob_counts_clockwise_and_its_switch_is_a_key():
    with boot("macropad") as sim:
        sim.turn(3)
        sim.turn(-1)
        sim.tap(10)
        assert sim.globals["board"].knob.position == 2
        assert sim.globals["seen"] == [(10, True), (10, False)]


@pytest.mark.parametrize(
    ("name", "settings", "by_hand"),
    [
        *[(name, "", True) for name in ("tin", "pico")],
        *[(name, "", False) for name in ("macropad", "pybadge", "pygamer", "picosystem")],
        ("tin", "TIN_HAND_WIRED = 0", False),
        ("macropad", "TIN_HAND_WIRED = 1", True),
        ("pybadge", "TIN_PIXELS = 1", False),
        ("pybadge", 'TIN_BUTTONS = "D2 D3 D5 D6"', True),
        ("macropad", 'TIN_DISPLAY = "ssd1306"\nTIN_SDA = "SDA"\nTIN_SCL = "SCL"', True),
    ],
)
def test_a_board_knows_whether_it_was_wired_by_hand(name, settings, by_hand):
    with boot(name, settings=settings, ms=1000) as sim:
        assert sim.globals["board"].hand_wired == by_hand


def test_a_diagonal_push_of_the_stick_is_one_key():
    with boot("pygamer") as sim:
        sim.down("Up")
        sim.hold("Right")
        assert len(sim.globals["seen"]) == 1


@pytest.mark.parametrize("name", boardlist.NAMES)
def test_a_key_held_at_power_on_is_reported(name):
    with boot(name, held=[4]) as sim:
        assert sim.globals["seen"] == [(4, True)]


@pytest.mark.parametrize("name", having("PIXEL_PIN") + having("RGB_LED"))
def test_tone_and_pixels(name):
    script = """
board.pixels[board.pixel_of[4]] = 0x102030
board.pixels.show()
board.tone(440)
time.sleep(1)
board.tone(0)
"""
    with boot(name, script) as sim:
        assert sim.tone == (440 if name in having("SPEAKER") else 0)
        index = {"macropad": 11, "pybadge": 3, "pygamer": 3}.get(name, min(2, len(sim.pixels) - 1))
        assert sim.pixels[index] == (0x10, 0x20, 0x30)
        sim.run(1000)
        assert (sim.tone, sim.errors) == (0, [])


@pytest.mark.parametrize("name", ["tin", "pybadge", "picosystem", "pico"])
def test_the_battery_follows_a_lipo(name):
    with boot(name) as sim:
        readings = []
        for sim.battery_volts in (0.4, 3.2, 3.65, 3.83, 4.2, 4.8):
            readings.append(sim.globals["board"].battery())
        assert readings == pytest.approx([None, 0, 10, 50, 100, None], abs=2)


def test_no_battery_sense_gives_none():
    with boot("macropad") as sim:
        assert sim.globals["board"].battery() is None
    with boot("tin", ms=0) as sim:
        sim.battery_volts = 0  # the divider was never fitted
        sim.run(500)
        sim.battery_volts = 3.8  # and the pin drifts to a likely value
        assert sim.globals["board"].battery() is None


@pytest.mark.parametrize(("name", "board_id"), BUILDS)
def test_it_sleeps_in_the_dark_until_a_key_goes_down_though_another_is_stuck(name, board_id):
    script = """
if not board.woke:
    board.panel.light(50)
    time.sleep(0.1)
    board.panel.light(0)
    board.sleep()
board.panel.light(50)
"""
    deep = boardlist.wiring(name).get("SLEEP") == "deep"
    with boot(name, script + LISTEN, board_id=board_id, held=[2], ms=5000) as sim:
        assert sim.asleep
        assert sim.brightness == 0
        sim.hold(4)
        assert not sim.asleep
        assert sim.brightness > 0
        assert sim.starts == (2 if deep and "alarm" in CHIPS[board_id].modules else 1)
        assert set(sim.globals["seen"]) == {(2, True), (4, True), (4, False)}
        assert sim.errors == []


@pytest.mark.parametrize("depth", ["deep", "light", "poll"])
def test_the_kits_pixels_have_no_power_while_it_sleeps(depth):
    script = "if not board.woke:\n    time.sleep(1)\n    board.sleep()"
    with boot("tin", script, settings=f"TIN_SLEEP = {depth}") as sim:
        assert sim.pixels_fed
        sim.run(15_000)
        assert not sim.pixels_fed
        sim.hold(4)
        assert (sim.pixels_fed, sim.errors) == (True, [])


def explained(sim):
    """What the console said, once it has also been blinked."""
    led, levels = sim.wiring.chip.pins.get("LED") or sim.wiring.chip.pins.get("LED_R"), set()
    for _ in range(8):
        sim.run(130)
        levels.add(bool(sim._circuit.driven.get(led)))
    assert levels == {False, bool(led)}
    shown = len(lit(sim)) > 200
    sim.run(20_000)
    assert led not in sim._circuit.driven or sim.wiring.pins("RGB_LED")
    assert sim.errors == [] and "Traceback" not in sim.console
    return re.search("Tin Tavern: (.*)", sim.console)[1], shown


@pytest.mark.parametrize("name", boardlist.NAMES)
def test_a_wrong_pin_is_explained(name):
    with boot(name, "", EXPLAIN, settings='\nTIN_SPEAKER = "D99"') as sim:
        assert explained(sim) == ("settings.toml line 2: this board has no pin D99.", True)


def test_a_pin_that_cannot_do_the_job_is_explained():
    with boot("tin", "", EXPLAIN, settings='TIN_BATTERY = "D24"') as sim:
        message, shown = explained(sim)
        assert shown
        assert "BATTERY D24 (settings.toml line 1)" in message


def test_a_missing_library_is_explained():
    with boot("macropad", "", EXPLAIN, without=["lib/neopixel.py"]) as sim:
        message, shown = explained(sim)
        assert shown
        assert "neopixel" in message


def test_a_missing_display_is_explained():
    with boot("pico", "", EXPLAIN, wired_as='TIN_SDA = "GP0"\nTIN_SCL = "GP1"') as sim:
        message, shown = explained(sim)
        assert not shown
        assert re.search("display.*SDA GP4, SCL GP5", message)


@pytest.mark.parametrize(("name", "has_screen"), [("tin", False), ("pybadge", True)])
def test_an_unknown_board_is_told_what_to_do(name, has_screen):
    with boot(name, "", EXPLAIN, board_id="homemade") as sim:
        message, shown = explained(sim)
        assert "settings.toml" in message
        assert shown == has_screen


def test_an_unknown_board_works_from_settings():
    settings = """
        TIN_DISPLAY = "ssd1306"
        TIN_SDA = "GP4"
        TIN_SCL = "GP5"
        TIN_BUTTONS = "GP0 GP1 GP2 GP3 GP6 GP7 GP8 GP9"
    """
    with boot("pico", BOTH_PATHS + LISTEN, board_id="homemade", settings=settings, ms=1500) as sim:
        sim.tap(7)
        assert sim.globals["seen"] == [(7, True), (7, False)]
        assert box(16, 8, 32, 8) <= lit(sim)
        assert (sim.globals["board"].pixels, sim.errors) == (None, [])


@pytest.mark.parametrize("name", ["tin", "macropad"])
@pytest.mark.parametrize("first", [FIND, "import time, boards\n"])
def test_halt_pages_through_a_long_message_with_or_without_find(name, first):
    script = "boards.halt(str(list(range(70))) + '\\u00e9' + 'W' * 40)"
    with boot(name, script, first, ms=1500) as sim:
        opening = lit(sim)
        sim.run(3000)
        assert opening != lit(sim) != set()
        sim.run(20_000)
        assert (lit(sim), sim.errors) == (opening, [])


def test_the_settings_parser_is_not_needed_without_our_keys():
    settings = 'CIRCUITPY_WIFI_SSID = "home"'
    with boot("tin", settings=settings, without=["boards/settings.py"]) as sim:
        assert sim.errors == []


@pytest.mark.parametrize(("reason", "comes_back"), [("BROWNOUT", True), ("HARD_FAULT", False)])
def test_only_a_brown_out_is_retried_and_not_at_once(reason, comes_back):
    with boot("pybadge", "print('playing')", ms=0) as sim:
        sim.printed.clear()
        sim.restart(safe_mode=reason)
        sim.run(9000)
        assert "playing" not in sim.console
        assert (sim.brightness == 0) == comes_back
        sim.run(3000)
        assert ("playing" in sim.console, sim.errors) == (comes_back, [])
