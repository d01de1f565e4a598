"""Setting up a game, once its people have sat down: the bots, the aids and the variants."""

from micropython import const

import engine
from engine.bots import CASUAL, FIZZ, LEVELS, MARROW, NETTLE, REGULARS, TALLOW, VESPER, WICK
from handheld import notes
from handheld.annotations import Frames, Handheld, Row, Seating
from handheld.seating import BOT, NOBODY, PLACES
from handheld.ui import glyphs, menu, pages
from handheld.words import Words

_BOTS_ORDER = const((0, 4, 2, 6, 1, 5, 3, 7))  # corners first, facing each other
_NEWCOMERS = (WICK, NETTLE, MARROW, FIZZ, TALLOW, VESPER)  # the order in which they sit down
_MATCH = const(3)  # wins


def choices(app: "Handheld", seating: "Seating") -> str:
    """All that is on, by name, as `long|shorter` words; or "" if nothing is."""
    rules, words = engine.rules(app.game_name), app.words("options")
    own = Words(app.game_name, "menu")
    aids = rules.aids(len(seating.places), seating.people, seating.options)
    names = [name for bit, name in aids if seating.aids & bit]
    names += [name for bit, name in rules.offered(seating.options) if seating.options & bit]
    names = [words("goal", seating.goal)] * (seating.goal > 0) + [own(n) or n for n in names]
    return words("with", ", ".join(names), names[0], len(names) - 1, len(names)) if names else ""


def may_begin(app: "Handheld") -> "Frames[bool]":
    """A new game takes the place of a paused one, so that needs a hold."""
    if not app.store.paused(app.chosen):
        return True
    words = app.words("replace")
    return (yield from pages.confirm(app, words("title"), words("text"), words("hold")))


class Options:
    """A row's key is a word, or the place of a bot."""

    def __init__(self, app: "Handheld") -> None:
        self.app, self.seating, self.rules = app, app.seating, engine.rules(app.game_name)
        self.words, self.game_words = app.words("options"), Words(app.game_name, "menu")
        self.keys: list[str | int] = []
        if not self.seating.levels():
            self.seat_bots(0)
        self.tidy()

    def tidy(self) -> None:
        """An option that only adjusts another goes off with it, and so does an aid."""
        seating = self.seating
        seating.options &= sum([bit for bit, _ in self.rules.offered(seating.options)])
        seating.aids &= sum([bit for bit, _, options in self.aids() if options == seating.options])

    def seat_bots(self, count: int) -> None:
        """Have this many bots, or more if the game needs them."""
        seating = self.seating
        wanted = max(self.rules.PLAYERS[0], seating.people + count)
        for place in reversed(_BOTS_ORDER):
            if len(seating.places) > wanted and seating.kinds[place] >= BOT:
                seating.sit(place, NOBODY)
        for place in _BOTS_ORDER:
            if len(seating.places) < wanted and not seating.kinds[place]:
                seating.sit(place, BOT + self.newcomer())

    def newcomer(self) -> int:
        """The level of the next bot: a regular who is not here yet, unless plain bots are."""
        seated = self.seating.levels()
        if seated and max(seated) < FIZZ:
            return seated[0]
        rung = min(notes.read(self.app)[notes.BEATEN], len(REGULARS) - 1)  # a lone person's next
        order = (FIZZ + rung,) * (self.seating.people == 1) + _NEWCOMERS
        return ([level for level in order if level not in seated] + [CASUAL])[0]

    def aids(self) -> "list[tuple[int, str, int]]":
        """Each aid's bit and name, and the nearest options that it suits: these, if it does."""
        seating, now = self.seating, self.seating.options
        found = {}
        for options in reversed([now] + [now | bit for bit, _ in self.rules.offered(now)] + [0]):
            for bit, name in self.rules.aids(len(seating.places), seating.people, options):
                found[bit] = bit, name, options
        return sorted(found.values())

    def rows(self) -> "list[Row]":
        app, words, game_words, seating = self.app, self.words, self.game_words, self.seating
        rows, self.keys = [], []

        def add(key: "str | int", label: str, value: str, note: str) -> None:
            rows.append((label, value, note))
            self.keys.append(key)

        note = "start?" if app.board.nvm_appends else "start? pause"
        note = words("replaces" if app.store.paused(app.chosen) else note)
        note = self.problem() or choices(app, seating) or note
        add("start", words("start"), seating.symbols(), note)
        fewest, most = self.rules.PLAYERS
        if seating.people == 1 < most:
            beaten = words("beaten", notes.read(app)[notes.BEATEN], len(REGULARS))
            add("ladder", words("ladder"), beaten, words("ladder?"))
        if max(fewest, seating.people) < most:
            alone = len(seating.places) == 1 and game_words("solo")
            note = game_words("solo?") if alone else words("bots?")
            add("bots", words("bots"), alone or str(len(seating.levels())), note)
        for place in range(PLACES):
            if seating.kinds[place] >= BOT:
                level = "level %d" % (seating.kinds[place] - BOT)
                name = words("bot", glyphs.SYMBOLS[place] + glyphs.BOT)
                add(place, name, app.common(level), words(level + "?"))
        add("goal", words("goal", _MATCH), words("on" if seating.goal else "off"), words("goal?"))
        if wins := notes.running_score(app, seating):
            add("clear", words("clear"), "", notes.spelled(words("clear?"), seating, wins))
        for bit, name, options in self.aids():
            suits, value = options == seating.options, words("on" if seating.aids & bit else "off")
            add(name, game_words(name) or name, value, game_words(name + "!?"[suits]))
        for bit, name in self.rules.offered(seating.options):
            value = words("on" if seating.options & bit else "off")
            add(name, game_words(name) or name, value, game_words(name + "?"))
        return rows

    def change(self, key: "str | int", step: int) -> None:
        seating = self.seating
        if isinstance(key, int):
            seating.sit(key, BOT + (seating.kinds[key] - BOT + step) % len(LEVELS + REGULARS))
        elif key == "goal":
            seating.goal = 0 if seating.goal else _MATCH
        elif key == "bots":
            fewest, most = self.rules.PLAYERS
            fewest = max(fewest, seating.people)
            seats = fewest + (len(seating.places) - fewest + step) % (most - fewest + 1)
            self.seat_bots(seats - seating.people)
        for bit, name, options in self.aids():
            if name == key:
                seating.aids ^= bit
                seating.options = options
        for bit, name in self.rules.offered(seating.options):
            if name == key:
                seating.options ^= bit
        self.tidy()

    def problem(self) -> str:
        """Names an option that is on, and cannot be played by this many."""
        rules, options = self.rules, self.seating.options
        fewest, most = needed = rules.seat_range(options)
        if fewest <= len(self.seating.places) <= most:
            return ""
        offered = rules.offered(options)
        on = [(rules.seat_range(b) != needed, b, n) for b, n in offered if options & b]
        name, seats = min(on)[2], "%d-%d" % needed if fewest < most else str(most)
        return self.words("needs", self.game_words(name) or name, seats)


def scene(app: "Handheld") -> "Frames[str]":
    app.seat(app.seating)
    table = Options(app)
    rows = menu.Menu(app, table.words("title"), table.rows)
    while True:
        app.lights.show(app.seating.lights())
        row = yield from rows.choose()
        key = table.keys[row]
        if row < 0:
            return "join"
        if key == "ladder":
            return "ladder"
        if key == "clear":
            words = app.words("clear")
            if (yield from pages.confirm(app, words("title"), words("text"), words("hold"))):
                notes.keep(app, notes.SEATS, 0)
            rows.open()
        elif row:
            table.change(key, rows.step)
        elif not (app.buttons.turn or table.problem()):
            if (yield from may_begin(app)):
                return "begin"
            rows.open()
