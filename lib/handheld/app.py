"""The main loop: read the buttons, step one scene once a frame, and rest in between."""

import gc
import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from micropython import const

import engine
from engine import parts
from handheld import buttons, power, scenes, settings, words
from handheld.annotations import Board, Frames, Game, Scene
from handheld.lights import Lights
from handheld.saves import Store
from handheld.seating import Seating
from handheld.sound import Sound
from handheld.table import Table
from handheld.ui.meters import Meters
from handheld.ui.screen import Screen
from handheld.words import Words

_FRAME_MS = const(16)
_POLL_MS = const(4)
_AUDIBLE = const(56)  # a hold is heard once it is this full, so that a tap is not
_HUM_HZ = const(260)
_TEND_FRAMES = const(1000 // 16)
_LITTER = const(4096)  # bytes that are worth a collection at a quiet moment


class Handheld:
    """Others read its fields, and change them only through its methods."""

    screen: Screen  # made by the first `open_screen`, so that messages work without the art

    def __init__(self, board: "Board") -> None:
        self.board = board
        # The code that always stays; with an open game's; with its table's, or the title's; and
        # with the scene's own.
        self.resident = self.opened = self.kept = self.at_start = parts.loaded()
        self.buttons = buttons.Buttons(board, ticks_ms())
        spent = board.gauge.spent if board.gauge else None
        self.store = Store(board.nvm, board.nvm_appends, spent, board.panel.buffer)
        board.before_update = self.store.checkpoint
        self.settings = self.store.settings
        self.lights = Lights(board, self.settings, self.buttons)
        self.sound = Sound(board, self.settings[settings.MUTED] == 1)
        words.open_pack(self.settings)
        self.common = self.words("common")
        self.meters: Meters | None = None  # None while displayio has the screen
        self.has_screen = False
        self.gesture = 0  # what was pressed since the last frame; `buttons.place` says by whom
        self.hurrying = False  # there has been a press since the last answer
        self.chosen = max(self.store.last, 0) % len(engine.GAMES)  # which game
        self.seating = Seating()  # for the next game
        self.learning = False  # the people who are sitting down want the lesson
        self.menu_row = 0  # where the title's menu was left
        self.table: Table | None = None
        self.games_started = 0
        self.notice = self.store.notice  # a message that is waiting to be shown
        self.warned = ""
        self.fault = ""
        self.faults = 0  # since the last move that was made
        self.idle = self.frames = 0  # since the last press, and since the board was last tended
        self.fresh = not board.woke  # a key held at power-on mutes; one that woke it does not
        untested = board.hand_wired and not self.settings[settings.TESTED]
        self.name = "boot" if self.needs_language() or self.notice or untested else "title"
        self.in_lobby, self.kept = True, parts.loaded()  # what read the save goes with the lobby
        self.scene: Frames[str] | None = None
        self.frame_at = 0
        self.resting = False  # this frame drew something that will now stay still
        self.swept = 0  # bytes in use after the last collection

    @property
    def game(self) -> "Game | None":
        return self.table.game if self.table else None

    @property
    def game_name(self) -> str:
        return engine.GAMES[self.chosen]

    def run(self) -> None:
        self.start()
        while True:
            time.sleep(self.step(ticks_ms()) / 1000)

    def start(self) -> None:
        """Draw the first screen, light it, and print the ready line."""
        self.frame_at = ticks_ms()
        self._frame()
        power.light(self)
        self.buttons.drawn()
        print("Tin Tavern on %s ready, %d bytes free" % (self.board.name, gc.mem_free()))  # type: ignore[attr-defined]

    def step(self, now: int) -> int:
        """Do whatever is due at this tick, and return how many milliseconds it may rest."""
        self.gesture = self.buttons.poll(now)
        late: int = ticks_diff(now, self.frame_at)
        if not self.gesture and 0 <= late < _FRAME_MS:
            return min(_FRAME_MS - late, _POLL_MS, self.sound.tick())
        on_time = _FRAME_MS <= late < 3 * _FRAME_MS  # light frames make up for heavy ones
        self.frame_at = ticks_add(self.frame_at, _FRAME_MS) if on_time else now
        self.resting = False
        self._frame()
        if self.resting and not self.buttons.charging():
            self._sweep()
        return 1  # even a late frame ends in a rest, so that the bench can see where it ends

    def rest(self) -> None:
        """What has just been drawn will stay still, so this is a moment to collect garbage."""
        self.resting = True

    def press(self, keys: int = buttons.ANY, holds: int = 0, guarded: bool = True) -> "Frames[int]":
        """Wait for one of these places to answer what has just been drawn: TAP or HOLD.

        If it is `guarded`, no run of taps can answer it.
        """
        pressed = self.buttons
        pressed.listen(holds)
        if guarded:
            pressed.ask(holds, 0, self.hurrying and keys == buttons.ANY)
        self.rest()
        while True:
            yield
            gesture = self.gesture
            if gesture == buttons.PUSH and keys == buttons.ANY:
                gesture = buttons.TAP
            if buttons.TAP <= gesture <= buttons.HOLD and keys >> pressed.place & 1:
                pressed.listen(0)
                self.hurrying = False
                return gesture

    def go(self, scene: str) -> None:
        """Drop this scene, and start that one in the next frame. A scene itself just returns."""
        self.name, self.scene = scene, None

    def yield_screen(self) -> None:
        """displayio is about to draw."""
        self.meters = None

    def open_screen(self) -> Screen:
        """Begin a screen that is drawn from the art. The caller covers all of it."""
        if not self.has_screen:
            if path := self.board.damaged("art"):
                raise ValueError(self.words("notice")("file", path))
            self.screen, self.has_screen = Screen(self.board.panel, self.sound.tick), True
        screen = self.screen
        screen.last_band, screen.band = screen.band if self.meters else 0, 0
        self.meters = Meters(screen)
        return screen

    def words(self, section: str) -> Words:
        """A section of the shell's own words."""
        return Words("shell", section)

    def needs_language(self) -> bool:
        """Whether this is the very first start, of a drive that has a choice."""
        return not any(self.settings) and self.store.last < 0 and " " in words.listed("languages")

    def speak(self, code: str) -> None:
        """Change to another of the drive's languages. The caller draws the screen again."""
        words.speak(code, self.settings)
        self.store.save_settings()

    def mute(self) -> None:
        """Turn the sound off, or on again."""
        self.settings[settings.MUTED] = self.sound.muted = not self.sound.muted
        self.store.save_settings()
        self.sound.play((1047, 3, 1568, 5))

    def notify(self, notice: str) -> None:
        """Have this message shown when there is a chance; or "", once it has been."""
        self.notice = notice

    def stay_awake(self) -> None:
        self.idle = 0

    def woke(self) -> None:
        """The scene starts again after a sleep, so none of its timers ran out."""
        self.scene, self.idle, self.frames, self.fresh = None, 0, 0, False
        self.buttons.woke()

    def choose_game(self, step: int) -> None:
        self.chosen = (self.chosen + step) % len(engine.GAMES)

    def mark_row(self, row: int) -> None:
        self.menu_row = row

    def seat(self, seating: Seating, learning: bool = False) -> None:
        """Who is to play next, and whether they want the lesson."""
        self.seating, self.learning = seating, learning

    def open_game(self, table: Table) -> None:
        """Play at this table. The code that making it loaded stays until it is closed."""
        new = [name for name in parts.loaded() if name not in self.at_start]
        self.table, self.opened, self.kept = table, self.opened + new, self.kept + new
        self.games_started += not table.game.moves
        self.board.tend(True)  # the first call in a game allocates, so not during an animation

    def leave_table(self) -> None:
        """The game is over. Its code stays, for another."""
        self.table, self.learning = None, False

    def close_game(self) -> None:
        self.table = None
        self.opened = self.kept = self.resident

    def moved(self) -> None:
        """A move has been made. Say, once each, if it was not saved or the battery is low."""
        warning, self.faults = power.warning(self), 0
        if warning and warning != self.warned:
            self.notice = warning
        self.warned = warning

    def _sweep(self) -> None:
        if gc.mem_alloc() - self.swept > _LITTER:  # type: ignore[attr-defined]
            gc.collect()
            self.swept = gc.mem_alloc()  # type: ignore[attr-defined]

    def _frame(self) -> None:
        try:
            self._heed()
            while True:
                try:
                    if self.scene:
                        next(self.scene)
                    else:
                        self._enter()
                    break
                except StopIteration as finished:
                    self.name, self.scene = finished.value, None
            self.lights.tick()
            self.sound.tick()
        except Exception as error:
            if self.name == "fault":
                raise
            import traceback

            traceback.print_exception(error)
            self.name, self.scene, self.fault = "fault", None, str(error) or repr(error)
            self.faults += 1
            if isinstance(error, MemoryError):  # the game's code makes way for the message
                self.close_game()
                self.in_lobby, self.fault = False, ""

    def _enter(self) -> None:
        """Run a new scene as far as its first whole picture. No earlier press can answer that."""
        alone = self.name == "play" and self.table is not None and self.table.humans < 2
        self.buttons.reset(self.settings[settings.LONG_HOLD] & 1, not alone)
        self.gesture = self.lights.seated = 0
        self.hurrying = True  # the press that led here may be the first of a run
        self.sound.hush()
        self.lights.show(0)
        self.scene = self._load_scene()(self)
        next(self.scene)
        self.buttons.drawn()
        if self.name != "play":
            self.rest()

    def _load_scene(self) -> "Scene":
        """Drop the code that the new scene has no use for, and load what it needs."""
        name, table = self.name, self.table
        lobby = name in scenes.LOBBY or (name in scenes.READING and not table)
        if lobby != self.in_lobby:
            self.close_game()
        self.in_lobby, table = lobby, self.table
        if table and table.laid and name != "play":
            table.rise()  # even for the pause menu, which then has the room that the view took
            self.kept = self.kept if table.laid or name in scenes.AT_TABLE else self.opened
        if name not in scenes.SETTING_UP or self.kept is self.resident:
            parts.drop_all_but(self.kept, not (table and table.laid))
            self.swept = 0  # less is in use now
        if table and not table.laid and name in scenes.AT_TABLE and name != "undo":
            table.lay()
            self.kept = parts.loaded()
        scene, self.at_start = scenes.find(name), parts.loaded()
        if name in scenes.HOME or (lobby and self.kept is self.resident):
            self.kept = self.at_start
        return scene

    def _heed(self) -> None:
        """What a press, or the lack of one, means on every screen."""
        self._mind_power()
        keys, gesture = self.buttons, self.gesture
        if gesture == buttons.DOWN:
            self.hurrying = True
        if self.meters:
            self.meters.show(keys)
        if keys.charging() and keys.charge(keys.place) >= _AUDIBLE:
            self.sound.hum(_HUM_HZ + 3 * keys.charge(keys.place))
        if gesture == buttons.PAUSE and self.name == "play":
            self.go("pause")
        elif gesture == buttons.MUTE:
            self.mute()
        elif gesture == buttons.EARLY and self.fresh:
            self.sound.muted = True

    def _mind_power(self) -> None:
        """The press that brightens a dim screen does nothing else."""
        if not self.frames:  # and so before anything is played on a cell that is flat already
            power.tend(self)
        self.frames = (self.frames + 1) % _TEND_FRAMES
        if not self.gesture:
            self.idle += 1
            if self.board.physical:
                power.doze(self)
            return
        if self.idle >= power.DIM_FRAMES and self.board.physical:
            power.light(self)
            self.buttons.cancel(self.buttons.place)
            self.buttons.drawn()
            self.gesture = 0
        self.idle = 0
