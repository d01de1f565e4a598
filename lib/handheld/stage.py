"""A game's presentation. Every hook that the shell calls is declared here, with its default."""

from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from engine.game import CHANCE, NOBODY
from handheld import buttons, settings
from handheld.annotations import Art, Chart, Frames, Handheld, Pictures, Report, Row, T, Table, Tale
from handheld.ui.screen import Surface
from handheld.words import Words

PAUSE = const(-1)  # `ask` may return this in place of a move, to open the pause menu

_STILL_FRAMES = const(24)  # a wait this long is no part of an animation
_PUPILS_PACE = const(3)  # times as long to read


def briskly(steps: "Frames[T]", ms: int, frames: int = 0) -> "Frames[T]":
    """Give the engine's short steps `ms` of each frame, and take at least so many `frames`."""
    results: list[T] = []
    while True:
        start = ticks_ms()
        try:
            while not results and ticks_diff(ticks_ms(), start) < ms:
                next(steps)
        except StopIteration as done:
            results.append(done.value)
        if results and frames <= 0:
            return results[0]
        frames -= 1
        yield


class Stage:
    """A game fills in `draw`, `ask` and `show`, and `caption` if it has a lesson.

    Play may be dropped at any yield, for a pause or a sleep. Then `draw` is called again.
    """

    ART = ""  # its pack, if that is not named after the game
    TEACHES_A_TABLE = False  # its lesson is for whoever sits down, and not for one pupil

    def __init__(self, app: "Handheld", table: "Table") -> None:
        self.app, self.table, self.game = app, table, table.game
        self.screen = app.open_screen()
        self.cloth = table.cloth = table.cloth or self.open_cloth(app)
        self.words = Words(table.game.NAME, "play")

    # Play.

    def at_table(self) -> "Stage":
        """The stage that has the hooks of play. A large game imports another here and returns it.

        That one and its code make way for the shell's other screens, and are made afresh after.
        """
        return self

    def prepare(self) -> None:
        """Called once before play, to load what this game's options and aids need."""

    def draw(self) -> None:
        """Cover the screen with the whole position, working from the game alone."""
        raise NotImplementedError

    def ask(self, seat: int) -> "Frames[int]":
        """Get a person's move. A lesson's `table.card`, if any, takes the question's place."""
        raise NotImplementedError

    def show(self, reports: "list[Report]") -> "Frames[None]":
        """Show what a move reported. It has been made and saved."""
        raise NotImplementedError

    def think(self, seat: int) -> "Frames[int]":
        """Get a bot's move."""
        return self.table.think(seat)

    def before_chance(self) -> "Frames[None]":
        """What comes before each of chance's moves, such as the tap that throws the dice."""
        yield from ()

    def goes_on(self, reports: "list[Report]") -> bool:
        """Whether the next move belongs with those that reported this, to be saved and shown."""
        return False

    def recap(self) -> "Frames[None]":
        """After `draw`, show whatever a pause may have cut short and nobody should miss."""
        yield from ()

    def caption(self, first: str, second: str) -> None:
        """Show two lines of a lesson."""
        raise NotImplementedError

    # The shell's other screens.

    @classmethod
    def lesson(cls, app: "Handheld") -> "Table | None":
        """A guided game, if there is one. See lesson.py."""
        return None

    @classmethod
    def extra(cls, app: "Handheld") -> "Frames[str]":
        """A scene of its own, which returns "more" when it is done. Its code is then dropped.

        The title's menu has a row for it if the game's [menu] words have `extra` and `extra?`.
        """
        raise NotImplementedError

    @classmethod
    def pictures(cls, cloth: Surface, topic: str) -> "Pictures":
        """What illustrates a topic of the [rules] in its words."""
        return ()

    @classmethod
    def statistics(cls, app: "Handheld", counters: "list[int]") -> "list[Row]":
        """Rows of its own, from what `tally` and `tally_end` counted."""
        return []

    @classmethod
    def chart(cls, counters: "list[int]") -> "Chart | None":
        """A bar chart for the statistics, from the same counters."""
        return None

    def tally(self, reports: "list[Report]", counts: "dict[int, int]") -> None:
        """Add what a move reported to the counters that the game's end will save."""

    def tally_end(self, counts: "dict[int, int]") -> None:
        """Add what is known only at the end."""

    def pause_rows(self) -> "list[Row]":
        """Rows of its own for the pause menu."""
        return []

    def pause_choice(self, row: int) -> "Frames[str]":
        """Do what one of those rows says, and return the next scene: "play" or "pause"."""
        raise NotImplementedError

    def final_scores(self) -> "list[int]":
        """For the last screen: one for each seat; or none, and then no story is offered."""
        return [self.game.score(seat) for seat in range(self.game.seats)]

    def story(self) -> "Frames[Tale]":
        """The finished game as a graph. It may yield as often as it likes, and load code."""
        from handheld.tale import race

        return race(self.table)

    def portrait(self, seat: int) -> "tuple[Art, int] | None":
        """A picture on wood of a seat that has beaten the people."""
        return None

    # What every game can use.

    @classmethod
    def open_cloth(cls, app: "Handheld") -> Surface:
        return Surface(app.board.panel, cls.ART or app.game_name, app.sound.tick)

    def redraw(self) -> None:
        """Go back to the table from some other screen."""
        self.app.open_screen()
        self.draw()

    def run(self) -> "Frames[str]":
        """The scene of play."""
        app, table = self.app, self.table
        app.lights.seated = table.seating.lights(list(range(table.game.seats)))
        self.redraw()
        yield from self.recap()
        while table.game.mover() != NOBODY:
            scene = "notice" if app.notice else (yield from table.guide())
            scene = scene or (yield from self.step())
            if scene:
                return scene
        return "winner"

    def step(self) -> "Frames[str | None]":
        """Get the next move, make it, save it and show it. It may return a scene to go to."""
        table, game = self.table, self.table.game
        reports: list[Report] = []
        while True:
            seat = game.mover()
            if seat == CHANCE:
                yield from self.before_chance()
                move = table.chance()
            else:
                move = yield from self.ask(seat) if table.human(seat) else self.think(seat)
            if move == PAUSE:
                return "pause"
            reports += table.apply(move)
            if table.wrong:
                self.redraw()
                return None
            if game.mover() == NOBODY or not self.goes_on(reports):
                break
        table.save()
        yield from self.show(reports)
        return None

    def reader(self) -> int:
        """The seat whose corner says how to go on from a lesson's card."""
        table = self.table
        return table.pupil if table.pupil >= 0 else min(filter(table.human, range(8)))

    def paced(self, frames: int) -> int:
        return frames >> 1 if self.app.settings[settings.PACE] == settings.FAST else frames

    def hurried(self, keys: int) -> bool:
        """Whether one of these keys has just gone down. That press is then no tap."""
        pressed = self.app.buttons
        if self.app.gesture != buttons.DOWN or not keys >> pressed.place & 1:
            return False
        pressed.no_tap()
        return True

    def wait(self, frames: int, keys: int = buttons.ANY) -> "Frames[None]":
        """Let time pass, unless one of these keys hurries things on."""
        if frames >= _STILL_FRAMES:
            self.app.rest()
        for _ in range(self.paced(frames)):
            yield
            if self.hurried(keys):
                return

    def linger(self, frames: int, keys: int = buttons.ANY) -> "Frames[None]":
        """The same, for something to be read. A lesson leaves longer."""
        return self.wait(frames if self.table.pupil < 0 else _PUPILS_PACE * frames, keys)

    def press(self, keys: int, holds: bool = False) -> "Frames[int]":
        """Wait for a new tap of one of these keys, or a hold, and return which it was.

        Somebody who has been tapping to hurry things must stop before a tap counts.
        """
        return self.app.press(keys, keys * holds, self.app.hurrying)
