"""People at the simulator: they read the screen and press buttons, through the real code.py."""

import random
import re

import engine
from engine.game import NOBODY
from engine.skulduggery import PASS, SHATTERING
from eyes import Eyes, legible
from handheld import settings
from handheld.buttons import HOLD_MS, RUN_MS
from handheld.saves import Store
from tintavern import DEVICE, boardlist
from tintavern.simulator import Simulator
from tintavern.simulator.chips import CHIPS
from tintavern.simulator.monkey import Monkey

UP, BACK, OK, DOWN = CORNERS = 0, 2, 4, 6
PERSON, RANDOM, CASUAL, SHARP = 1, 2, 3, 4
TITLES = {"skulduggery": "SKULDUGGERY", "mino": "MINO", "aliens": "ALIENS"}


def roll(faces):
    """The move, and the loaded byte, for dice given as digits: 335."""
    return sum((int(face) - 1) * 6**die for die, face in enumerate(str(faces)))


def after(players, *steps, options=0):
    """Skulduggery's moves when the first seat starts, 3s are spirits, and then come these rolls.

    A step may also be "shatter", "banish" or "pass", for whoever is asked. Otherwise all pass.
    """
    game = engine.new_game("skulduggery", players, options)
    for step in [6, *[1] * (players - 1)] * (players > 1) + [3, *steps]:
        if isinstance(step, str):
            game.apply(game.legal_moves()[step != "pass"])
            continue
        while game.mover() >= 0:
            game.apply(PASS)
        game.apply(roll(step))
    while game.phase() == SHATTERING:
        game.apply(PASS)
    return bytes(game.moves)


def random_game(game, players, options=0, seed=0):
    """All the moves of a game in which every seat plays anything."""
    game, chance = engine.new_game(game, players, options), random.Random(seed)
    while game.mover() != NOBODY:
        game.apply(chance.choice(game.legal_moves()))
    return bytes(game.moves)


def save(board="tin", seats=None, moves=(), options=0, game="skulduggery", aids=0, **chosen):
    """An `nvm` image past the first boot, with these settings and perhaps a paused game.

    `seats` maps places to who sits there; a list of places seats people.
    """
    chip = CHIPS[boardlist.board_ids(board)[0]]
    nvm = bytearray(b"\xff" * chip.nvm_size)
    store = Store(nvm, chip.nvm_appends)
    for name, value in {"tested": 1, **chosen}.items():
        store.settings[getattr(settings, name.upper())] = value
    store.save_settings()
    if seats:
        seats = seats if isinstance(seats, dict) else dict.fromkeys(seats, PERSON)
        setup = bytes([len(seats), options, *(seats.get(place, 0) for place in range(8)), 0, aids])
        store.begin(engine.GAMES.index(game), engine.rules(game).REVISION, setup)
        store.record(bytes(moves))
        store.checkpoint()
    return bytes(nvm)


class Player(Simulator):
    """Starts at the title. Leaving its `with` checks for tracebacks, current and layout."""

    def __init__(self, board="tin", nvm=None, **more):
        super().__init__(board, nvm=save(board) if nvm is None else nvm, **more)
        self.eyes = Eyes(self)
        self.boot()

    @classmethod
    def resuming(cls, board, seats, moves=(), options=0, game="skulduggery", seed=0, **chosen):
        player = cls(board, save(board, seats, moves, options, game, **chosen), seed=seed)
        player.carry_on()
        return player

    def __exit__(self, kind, *_):
        self.close()
        if kind is None:
            assert not self.errors, self.errors[0]
            assert self.most_milliamps <= 60
            assert not self.eyes.faults, self.eyes.faults

    def imported(self, module):
        self.eyes.watch(module)

    def boot(self):
        self.run(500)

    def power_cycle(self):
        self.restart()
        self.boot()

    # Looking.

    @property
    def handheld(self):
        return self.globals["handheld"]

    @property
    def game(self):
        return self.handheld.game

    @property
    def scene(self):
        return self.handheld.name

    @property
    def lines(self):
        return [legible(mark.what) for mark in self.eyes.marks() if not mark.pack]

    @property
    def text(self):
        """All the words on the screen, in reading order."""
        return " ".join(self.lines)

    def sprites(self, name):
        """The numbers of the sprites of this name that show, from left to right."""
        marks = [mark for mark in self.eyes.marks() if mark.pack and mark.kind == name]
        return [mark.what for mark in sorted(marks, key=lambda mark: mark.x)]

    def scores(self):
        """The big numbers along the top and bottom edges, clockwise from the top left."""
        edge = self.panel.height // 8
        return [
            int(digits)
            for _, digits in sorted(
                ((1, -mark.x) if mark.y > edge else (0, mark.x), mark.what)
                for mark in self.eyes.marks()
                if mark.kind == "big" and re.fullmatch(r"-?\d+", mark.what)
                if not edge <= mark.y < self.panel.height - edge - 2
            )
        ]

    def at_corner(self, place):
        """The words in a corner's quarter of the two bands."""
        width, height = self.panel.width, self.panel.height
        top, left = place < 4, place // 2 in (0, 3)
        return " ".join(
            legible(mark.what)
            for mark in self.eyes.marks()
            if not mark.pack and (mark.y < height // 5 if top else mark.y >= height * 3 // 4)
            if (mark.x < width // 8 if left else mark.x + self.eyes.size(mark)[0] > width * 7 // 8)
        )

    def has_said(self, words):
        return any(words in text for text in self.eyes.said)

    def pixel(self, place):
        return self.pixels[self.handheld.board.pixel_of[place]]

    def until(self, wanted, ms=20_000, step=48):
        """Wait for these words to show, or for a function to be true. Returns the time taken."""
        start = self.now
        while not (wanted() if callable(wanted) else wanted in self.text):
            assert not self.errors, self.errors[0]
            assert self.now - start < ms, f"waited for {wanted!r}; the screen says {self.lines}"
            self.run(step)
        return self.now - start

    # Pressing.

    def hold(self, key, ms=HOLD_MS + 100):
        super().hold(key, ms)

    def answer(self, key):
        """Stop to read, and then tap."""
        self.run(RUN_MS)
        self.tap(key)

    def load(self, *rolls):
        self.dice = self.dice + [roll(faces) for faces in rolls]

    def together(self, keys, ms):
        for key in keys:
            self.down(key)
        self.run(ms)
        for key in keys:
            self.up(key)
        self.run(60)

    def pause(self):
        self.together((UP, OK), 450)
        self.until("Paused", 500)

    @property
    def row(self):
        """The label and value of the menu's row that has the cursor."""
        marks = [mark for mark in self.eyes.marks() if not mark.pack]
        cursors = [mark.y for mark in marks if legible(mark.what) == ">"]
        return [legible(mark.what) for mark in marks if cursors and mark.y == cursors[0]][1:]

    def point_at(self, label):
        for _ in range(40):
            if self.row and self.row[0].startswith(label):
                return
            self.tap(DOWN)
        raise AssertionError(f"no row {label!r}; the screen says {self.lines}")

    def choose(self, *labels):
        for label in labels:
            self.point_at(label)
            self.tap(OK)
        self.settle()

    def settle(self):
        """End the run of presses that led to the table, without letting its timers run."""
        if self.scene == "play":
            keys = self.handheld.buttons
            keys.stirred = (keys.now - RUN_MS) % (1 << 29)
            keys.since[:] = [keys.stirred] * len(keys.since)

    def pick_game(self, game):
        """Turn the title to this game."""
        for _ in self.modules["engine"].GAMES:
            if self.handheld.game_name != game:
                self.tap(UP)
        assert (self.scene, self.handheld.game_name) == ("title", game), self.lines

    def carry_on(self):
        assert "Continue" in self.text, self.lines
        self.tap(OK)
        self.until(lambda: self.scene != "resume", step=16)
        self.settle()

    def join(self, places):
        """Seat people, each by their own button or by counting them with a d-pad, and go on."""
        if self.handheld.board.key_names:
            for _ in places[1:]:
                self.tap("Right")
            self.tap(OK)
        else:
            for place in places:
                self.tap(self.key(place))
            self.hold(OK)

    def key(self, place):
        return place if place in self.wiring.places else place & 6

    def sit(self, places, game="skulduggery"):
        """From the title to the options."""
        self.pick_game(game)
        self.tap(DOWN if "New" in self.text else OK)
        self.join(places)
        assert self.row[0] == "Start"

    def start(self, places, bots=0, options=(), game="skulduggery"):
        self.sit(places, game)
        self.choose(*["Bots"] * bots, *options, "Start")
        if "Hold: erase" in self.text:
            self.hold(OK)
        assert self.scene == "play", self.lines
        self.settle()

    def play_on(self, seed=0, each=None, holds=0.15, presses=6000, until=None):
        """Press as a newcomer would, until the game is over or `until()` is true."""
        monkey = Monkey(self, seed)
        for _ in range(presses):
            assert not self.errors, self.errors[0]
            if self.scene in ("winner", "title") or (until and until()):
                return
            if self.scene == "pause":
                self.choose("Resume")
            if each:
                each()
            monkey.take_turn(holds)
        raise AssertionError(f"the game did not end; the screen says {self.lines}")

    def peek(self, key, other):
        """Hold one key, and meanwhile tap another."""
        key = BACK if self.handheld.board.key_names else key
        self.down(key)
        self.run(420)
        if other != key:
            self.tap(other)
        self.up(key)
        self.run(60)


def reasons(game):
    """The keys of the words that explain a game's hints."""
    text = (DEVICE / f"lib/handheld/text/{game}.txt").read_text()
    section = re.search(r"(?s)\[hints?\]\n(.*?)\n\n", text)[1]
    return re.findall(r"(?m)^(\S+) = (?!Hint|Thinking)", section)
