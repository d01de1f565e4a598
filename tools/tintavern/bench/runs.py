"""What is done with each emulated board, from power-on to the figures."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine.game import Game
from handheld.ui.menu import OK
from tintavern import UserError
from tintavern.bench import menus, traffic
from tintavern.bench.player import Player
from tintavern.bench.rig import Rig
from tintavern.bench.session import Session
from tintavern.bench.setups import Setup, before_the_coin_flips, last_played, near_the_end
from tintavern.emulator import EmulatorError

_ENDING_MS = 300_000
_SPECTACLE_MS = 16_000
_PAUSE_AT_MOVE = 12


@dataclass
class Run:
    """Everything measured for one set-up."""

    setup: Setup
    problem: str = ""
    whole: bool = False
    ended: bool = False
    """Whether a game that was not played whole was played from near its end."""

    moves: int = 0
    played_ms: float = 0
    rested_ms: float = 0
    """How much of `played_ms` the processor rested."""

    boots: dict[str, float] = field(default_factory=dict)
    heap_size: int = 0
    heaps: list[int] = field(default_factory=list)
    animations: list[traffic.Animation] = field(default_factory=list)
    rests: dict[str, float] = field(default_factory=dict)
    idle: dict[str, float] = field(default_factory=dict)
    presses: list[tuple[str, float | None]] = field(default_factory=list)
    changes: list[tuple[str, traffic.Change]] = field(default_factory=list)
    loads: list[tuple[str, traffic.Change]] = field(default_factory=list)
    """The changes in which a game is started or continued, which are not among the others."""


def measure(rig: Rig, setup: Setup, seed: int, ms: float, progress: Callable[[float], None]) -> Run:
    """Start the game and play for at most `ms`. Then switch on again, paused near its end."""
    run = Run(setup)
    try:
        with _session(rig, run, "blank", None, seed):
            pass
        with _session(rig, run, "played", last_played([setup]), seed) as session:
            paused = _play_afresh(session, run, ms, progress)
        with _session(
            rig, run, "paused", near_the_end(paused, setup.ending, seed), seed
        ) as session:
            _continue(session, run)
        if setup.coin:
            with _session(rig, run, "paused", before_the_coin_flips(setup), seed) as session:
                _let_it_go(session, setup)
    except (UserError, EmulatorError) as error:
        run.problem = str(error)
    return run


@contextmanager
def _session(rig: Rig, run: Run, state: str, nvm: bytes | None, seed: int) -> Iterator[Session]:
    with rig.power_on(nvm, seed) as chip:
        session = Session(rig, chip, seed)
        run.boots[state] = session.boot_ms
        # A collection just as the ready line is printed makes the heap seem smaller.
        run.heap_size = max(run.heap_size, session.heap_size)
        try:
            yield session
        finally:
            _read_out(session, run)


def _play_afresh(session: Session, run: Run, ms: float, progress: Callable[[float], None]) -> bytes:
    """Returns the nvm as it last was while the game was undecided."""
    chip, setup = session.chip, run.setup
    session.rest()
    menus.look_around(session)
    menus.sit_down(session)
    session.go(setup.game, OK, loads=True)
    player, paused = Player(session, setup), chip.nvm
    start_ms, rested_ms = chip.ms, chip.rested_ms

    def out_of_time(game: Game) -> bool:
        nonlocal paused
        if not game.winners():
            paused = session.saved
        run.moves, run.played_ms = len(game.moves), chip.ms - start_ms
        run.rested_ms = chip.rested_ms - rested_ms
        progress(0.8 * run.played_ms / ms)
        return run.played_ms > ms

    session.sampling = True
    run.whole = player.play(lambda game: out_of_time(game) or run.moves >= _PAUSE_AT_MOVE)
    if not run.whole:
        _take_a_break(session, setup)
        run.whole = player.play(out_of_time)
    return paused


def _continue(session: Session, run: Run) -> None:
    session.settle()
    session.go(f"{run.setup.game}, continued", OK, loads=True)
    if not run.whole:
        session.where, session.sampling = run.setup.game, True
        end_ms = session.chip.ms + _ENDING_MS
        run.ended = Player(session, run.setup).play(lambda _: session.chip.ms > end_ms)


def _let_it_go(session: Session, setup: Setup) -> None:
    """Nobody answers, so the roll stands when its time is up."""
    session.settle()
    session.go(f"{setup.game}, continued", OK, loads=True)
    session.run(_SPECTACLE_MS)


def _take_a_break(session: Session, setup: Setup) -> None:
    for _ in range(5):  # bots may be playing
        if setup.game not in session.rests:
            session.rest()
    session.sampling = False
    menus.take_a_break(session, setup.game)
    session.sampling = True


def _read_out(session: Session, run: Run) -> None:
    writes = session.writes
    packs = session.rig.packs()
    sprites = traffic.Sprites(
        (packs["common"], packs[run.setup.game]), session.rig.mono, run.setup.game
    )
    animations = traffic.animations(writes, sprites)
    run.animations += animations
    run.heaps += session.heaps
    run.rests |= session.rests
    run.idle |= session.idle
    for press in session.presses:
        run.presses.append((press.name, traffic.answer_ms(writes, press.start_ms, press.end_ms)))
    for mark in session.changes:
        span = traffic.without(animations, mark.start_ms, mark.end_ms, mark.asked)
        during = traffic.between(writes, *span)
        if change := traffic.screen_change(during, mark.start_ms if mark.asked else None):
            (run.loads if mark.loads else run.changes).append((mark.name, change))


def endure(rig: Rig, setup: Setup, games: int) -> Iterator[int]:
    """Play again and again as fast as can be. Yields the free heap on each winner's screen."""
    with rig.power_on(last_played([setup], fast=True)) as chip:
        session = Session(rig, chip, seed=1)
        session.settle()
        session.go(setup.game, OK)
        for _ in range(games):
            Player(session, setup, hurry=True).play()
            yield session.heap_size - session.live_heap()
            del session.writes[:-1]
            session.go(setup.game, OK, hold=True)
