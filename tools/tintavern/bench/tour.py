"""Goes from game to game without switching off, to see what each leaves on the heap."""

from engine import GAMES
from handheld.ui.menu import OK, UP
from tintavern.bench import menus
from tintavern.bench.player import Player
from tintavern.bench.rig import Rig
from tintavern.bench.session import Session
from tintavern.bench.setups import TOUR, last_played

_LAPS = 3
_MOVES = 10


def tours(rig: Rig) -> list[dict[str, str | int]]:
    """For each stop: its worst heap in play, what it has added back at the title, and that heap.

    The first lap also opens each game's menus, since every name that is loaded stays on the heap.
    """
    found: list[dict[str, str | int]] = []
    with rig.power_on(last_played(TOUR)) as chip:
        session, last = Session(rig, chip, seed=1), TOUR[-1].game
        session.settle()
        before = session.live_heap()
        for setup in TOUR * _LAPS:
            session.tap(*[UP] * ((GAMES.index(setup.game) - GAMES.index(last)) % len(GAMES)))
            if len(found) < len(TOUR):
                menus.look_around(session)
                menus.sit_down(session)
            session.go(setup.game, OK)
            session.heaps, session.sampling = [], True
            Player(session, setup).play_more(_MOVES)
            session.sampling = False
            menus.leave(session)
            after = session.live_heap()
            heaps = {"heap": max(session.heaps), "left": after - before, "title": after}
            found.append({"game": setup.game, "after": last if found else "", **heaps})
            before, last = after, setup.game
    return found
