"""Shows what a move reported: cause before effect, and each for long enough to read."""

from micropython import const

from engine import skulduggery as rules
from handheld.annotations import Frames, Report
from handheld.games.skulduggery import animations
from handheld.games.skulduggery.view import AGHAST, GLOATING, WATCHING, View
from handheld.lights import CHASE, VICTORY
from handheld.ui.screen import BIG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.games.skulduggery import Skulduggery
    from handheld.games.skulduggery.reckoning import Reckoning
    from handheld.games.skulduggery.voyage import Voyage

# How long things stay, in frames.
_GLANCE = const(52)
_READ = const(85)
_SAVOUR = const(120)
_UNWATCHED = const(240)
_TAP_FRAMES = const(14)  # a finger that stays for longer is trying to hold

_ROWS = const(4)  # of big letters, on any screen's cloth

_UP = const((523, 4, 659, 4, 784, 8))
_DOWN = const((784, 4, 659, 4, 523, 8))
_GAINS = const(((784, 3, 1047, 6), (659, 3, 784, 3, 1047, 3, 1319, 8)))
_BUST = const((311, 8, 294, 8, 233, 16))
_CACKLE = const((932, 3, 0, 2, 880, 3, 0, 2, 831, 3, 0, 2, 784, 3, 0, 2, 554, 12))
_CHIME = const((1976, 4, 2637, 14))
_DOOM = const((440, 10, 415, 10, 392, 10, 0, 4, 311, 10, 294, 10, 147, 36))


class Telling:
    voyage: "Voyage | None" = None
    reckoning: "Reckoning | None" = None

    def __init__(self, view: View, host: "Skulduggery") -> None:
        self.host = host
        self.view, self.game, self.table = view, view.game, view.table
        self.words, self.stage, self.sound = view.words, view.stage, view.stage.app.sound
        self.keys = 0  # that may hurry things

    def recap(self) -> "Frames[None]":
        """Dice that a pause caught in the air are thrown again, to land as they were going to."""
        if self.host.unseen:
            return self.tell(self.table.reports, rules.ROLLING)
        return self._after_skulduggery()

    def tell(self, reports: "list[Report]", phase: int) -> "Frames[None]":
        game, view, table = self.game, self.view, self.table
        roller, kinds = view.corners.turn, [report[0] for report in reports]
        if kinds[0] == rules.ROLLED:
            roller = reports[0][1]
            yield from self._roll(roller, reports[0][2], phase)
        self.keys = table.keys(roller) | table.keys(game.turn())
        for at, (kind, seat, value) in enumerate(reports):
            if kind == rules.ROLLED:
                continue
            if kind == rules.SHATTERED:
                yield from self._shatter(seat, value, roller)
            elif kind in (rules.COLLECTED, rules.BUST):
                # A miss that is news for some other reason is not announced twice.
                if value or not (at + 1 < len(kinds) or rules.RUN in kinds):
                    yield from self._collect(kind, seat, value, rules.SHATTERED in kinds)
                    yield from self._too_late()
            elif kind in (rules.COIN_OUT, rules.SKULDUGGERY, rules.BANISHED):
                yield from self._coin(kind, seat, value)
            elif kind <= rules.SPIRIT:
                yield from self._news(kind, seat, value)
            elif self.voyage:
                yield from self._hold(self.voyage.tell(view, kind, seat, value), _UP, _READ)
        yield from self._after_skulduggery()
        if game.winners():
            yield from self._win(game.winners())

    def _hold(
        self, texts: "tuple[str, str]", tune: "tuple[int, ...]", frames: int
    ) -> "Frames[None]":
        self.view.say(*texts)
        self.sound.play(tune)
        return self.stage.wait(frames, self.keys)

    def _roll(self, seat: int, digits: int, phase: int) -> "Frames[None]":
        game, view, table, words = self.game, self.view, self.table, self.words
        self.stage.app.buttons.race(phase == rules.ROLLING and view.contested())
        self.keys, view.ready, view.late, view.unread = table.keys(seat), 0, 0, False
        view.corners.mark_turn(seat)
        view.react(WATCHING)
        yield from animations.throw(view, seat, digits, phase == rules.ROLLING)
        if phase == rules.OPENING:
            view.draw_opening_die(seat, digits)
            texts = words("rolled", table.symbol(seat), digits), words("opening")
            yield from self._hold(texts, (), _GLANCE - 16)
            if game.phase() == rules.OPENING and game.turn() <= seat:
                yield from self._hold((words("tie"), words("tie?")), _DOWN, _READ)
                view.highest = 0
                for plate in view.corners.plates:
                    plate.score.fill()
        elif phase == rules.ROLLING:
            if not game.spirits(view.faces):
                self.stage.app.buttons.race(False)
            if self.reckoning:
                yield from self.reckoning.tell(seat)
            self.host.unseen = None
            if game.spirits(view.faces):
                view.draw_dice()

    def _shatter(self, seat: int, die: int, roller: int) -> "Frames[None]":
        view, words, table = self.view, self.words, self.table
        if not table.human(seat):  # nobody has been asked yet, so first let the roll be seen
            count = min(len(self.game.spirits(view.faces)), 3)
            yield from self._hold((words("spirits %d" % count), ""), (), _GLANCE)
        self.stage.app.lights.show(1 << table.place(seat))
        view.add_skulls(seat, -1)
        yield from animations.shatter(view, seat, die, self.keys)
        view.draw_dice()
        if seat != roller:
            view.react(*((AGHAST, "hurt") if table.human(seat) else (GLOATING, "struck")))
            view.remark(seat, "shatters")
            view.remark(roller, "shattered")
        texts = words("shattered", table.symbol(seat)), words("shattered?")
        yield from self._hold(texts, (), _GLANCE + 10)
        self.stage.app.buttons.listen(0)  # a hold that was late for that die is not for the next

    def _collect(self, kind: int, seat: int, points: int, shattered: bool) -> "Frames[None]":
        view, words, who = self.view, self.words, self.table.symbol(seat)
        spectre = seat == self.game.players
        if kind == rules.BUST:
            view.react(*((AGHAST, "hurt") if spectre else (GLOATING, "mocks")))
            texts = words("bust", who), words("over", view.scores[seat], points)
            yield from self._hold(texts, _BUST, _READ + 15)
        elif points:
            yield from animations.pay(view, seat, points, self.keys)
            view.add(seat, points)
            yield from self._too_late()
            if points > 1:
                view.react(*((GLOATING, "gloats") if spectre else (AGHAST, "frets")))
            texts = words("gain", who, points), words("paid %d" % points)
            yield from self._hold(texts, _GAINS[points > 1], _GLANCE - 12 * (points == 1))
        else:
            why = words("none left" if shattered else "missed", self.game.spirit())
            yield from self._hold((words("miss", who), why), (220, 5), _GLANCE)

    def _too_late(self) -> "Frames[None]":
        for _ in range(_TAP_FRAMES):
            if not self.stage.app.buttons.fresh & self.view.late:
                return
            yield
        self.view.late = 0
        yield from self._hold((self.words("late"), self.words("late?")), _DOWN, _READ)

    def _news(self, kind: int, seat: int, value: int) -> "Frames[None]":
        view, words, who = self.view, self.words, self.table.symbol(seat)
        if kind == rules.STARTS:
            view.corners.mark_turn(seat)
            view.layout.dice[0].put(view.face + view.highest - 1)
            yield from self._hold((words("starts", who), words("starts?")), _UP, _READ + 15)
            view.draw_scores()
        elif kind == rules.SPIRIT:
            view.draw_spirit(value)
            view.draw_dice()
            yield from self._hold((words("called", value), words("called?", value)), _UP, _SAVOUR)
        elif kind == rules.RUN:
            if value == 3:
                self.sound.play(_CACKLE)
                yield from animations.evil_tim(view, self.keys)
            texts = words("run %d" % value), words("run %d?" % value)
            yield from self._hold(texts, _UP if value == 1 else _DOWN, _READ)
        elif kind == rules.RECLAIMED:
            view.add_skulls(seat, value)
            texts = words("triple"), words("reclaimed %d" % value, who)
            yield from self._hold(texts, _CHIME, _READ)
        else:  # a point won or lost by a run, or given back in a bust
            view.add(seat, value)
            view.speech[self.table.seating.corner(seat)] = "%s %+d" % (who, value)
            texts = view.layout.verdict.said, view.layout.note.said
            yield from self._hold(texts, (988, 4) if value > 0 else (330, 4), 24)

    def _coin(self, kind: int, seat: int, dice: int) -> "Frames[None]":
        view, words, lights = self.view, self.words, self.stage.app.lights
        if kind == rules.BANISHED:
            view.add_skulls(seat, -1)
            view.say(words("banished", self.table.symbol(seat)), words("banished?"))
        else:
            yield from self._hold((words("idle %d" % dice), words("idle?")), (), _GLANCE + 10)
            view.say(words("coin out" if kind == rules.COIN_OUT else "flips"))
        view.draw_coin(False)
        yield from animations.spin(view, 9 if kind == rules.SKULDUGGERY else 6, self.keys)
        if kind == rules.COIN_OUT:
            view.draw_coin(True)
            yield from self._hold((words("coin out"), words("coin out?")), _CHIME, _SAVOUR)
        elif kind == rules.BANISHED:
            view.ready = 0
            view.pass_dice()
            self.sound.play(_DOWN)
            yield from self.stage.wait(_GLANCE, self.keys)
        else:
            view.layout.row.put(view.cloth.find("doom"))
            lights.show(lights.seated, CHASE)
            yield from self._hold((words("doom"), words("doom?")), _DOOM, _READ + 15)
            yield from animations.carry_piles(view, self.keys)

    def _after_skulduggery(self) -> "Frames[None]":
        """Its result stays until it has been read."""
        game, reports, host = self.game, self.table.reports, self.host
        if reports and reports[-1][0] == rules.SKULDUGGERY and host.piles_read != len(game.moves):
            host.piles = [game.score(seat) for seat in range(game.seats)]
            yield from self.tell_piles()
            host.piles_read = len(game.moves)
            self.stage.redraw()

    def tell_piles(self) -> "Frames[None]":
        """Cover the cloth with who gave how many to whom, on two pages if there is a crowd."""
        view, table, app, seats = self.view, self.table, self.stage.app, len(self.host.piles)
        people = list(filter(table.human, range(seats)))
        view.say("", "", {table.seating.corner(seat): app.common("read") for seat in people})
        app.buttons.race(False)
        app.lights.show(table.seating.lights(people))
        rows = seats if seats <= _ROWS else (seats + 1) // 2
        for first in range(0, seats, rows):
            lines = [self.words("doom")] * (rows < _ROWS)
            for giver in range(first, min(seats, first + rows)):
                taker = (giver + 1) % seats
                pile = self.host.piles[taker]
                lines.append(self.words("gives", table.symbol(giver), pile, table.symbol(taker)))
            felt = view.layout.felt
            felt.fill()
            pitch = min(felt.h // _ROWS, 2 * view.cloth.font_height(BIG))
            felt = felt.middle(0, pitch * len(lines))
            for line in lines:
                felt.cut_top(pitch).say(line, BIG)
            yield from app.press() if people else self.stage.wait(_UNWATCHED)

    def _win(self, winners: "list[int]") -> "Frames[None]":
        """A win is seen on the table before any crown."""
        table, words = self.table, self.words
        cheer = not table.humans or any(map(table.human, winners))
        self.view.react(*((AGHAST, "beaten") if cheer else (GLOATING, "triumphs")))
        self.stage.app.lights.show(table.seating.lights(winners), VICTORY if cheer else 0)
        key = "wins" if len(winners) == 1 else "win"
        texts = words(key, table.seating.symbols(winners), len(winners)), words("wins?")
        yield from self._hold(texts, _UP if cheer else _CACKLE, _SAVOUR)
