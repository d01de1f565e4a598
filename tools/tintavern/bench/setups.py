"""The games that are measured, and the way to each through the menus."""

from typing import NamedTuple

from handheld.catalogue import MENU

from engine import GAMES
from engine.bots import LEVELS
from handheld.saves import Store
from handheld.settings import COACH
from tintavern import UserError
from tintavern.bench.session import BACK, DOWN, HOLD_MS, OK, UP, Session

_HUMAN, _SHARP = 1, 2 + LEVELS.index("sharp")  # what a saved set-up has at a place
_BOTS_PLACES = (0, 4, 2, 6, 1, 5, 3, 7)


class Setup(NamedTuple):
    name: str
    game: str
    people: int
    bots: int = 0
    """All sharp."""

    options: tuple[str, ...] = ()
    coach: bool = False
    ending: int = 20
    """How many of its last moves are played, if there is no time for the whole game."""

    def saved(self) -> bytes:
        """As the board saves it: people take the corners in order, and bots the places left."""
        names = MENU[self.game][2].split()
        places = dict.fromkeys(range(0, 2 * self.people, 2), _HUMAN)
        empty = [place for place in _BOTS_PLACES if place not in places]
        places |= dict.fromkeys(empty[: self.bots], _SHARP)
        options = sum(1 << names.index(option) for option in self.options)
        return bytes([len(places), options, *(places.get(place, 0) for place in range(8))])


SETUPS = (
    Setup("solo with the coach", "skulduggery", 1, coach=True),
    Setup("four people", "skulduggery", 4),
    Setup("eight seats", "skulduggery", 2, 6, ("advanced", "evil-tim", "sums", "differences")),
    Setup("Pirates", "skulduggery", 2, options=("pirates",)),
    Setup("Mino Dice, six seats", "mino", 1, 5, ending=115),  # the last hand
    Setup("Aliens against sharp", "aliens", 1, 1),
)

#: For many games in a row: the quickest way to play each.
SHORTEST = {
    "skulduggery": Setup("solo", "skulduggery", 1),
    "mino": Setup("Mino Dice, three seats", "mino", 1, 2),
    "aliens": SETUPS[-1],
}


def skip_self_test(session: Session) -> None:
    session.where = "first boot"
    session.settle()
    session.go("title", BACK)


def visit_settings(session: Session, fast: bool = False) -> None:
    """From the title, and back to it."""
    session.go("menu", BACK)
    session.tap(DOWN, DOWN)
    session.go("settings", OK)
    if fast:
        session.tap(OK)
    session.rest()
    session.go("menu", BACK)
    session.go("title", BACK)


def start(session: Session, setup: Setup) -> None:
    """From the title of a board that has played nothing, to the game's first screen."""
    for _ in range(GAMES.index(setup.game)):
        session.go("title", UP)
    session.go("joining", OK)
    session.tap(*range(1, setup.people))
    with session.changing("options"):
        session.press(0, HOLD_MS)
    _choose_options(session, setup)
    session.go(setup.game, OK)
    _check(session, setup)


def _choose_options(session: Session, setup: Setup) -> None:
    """Work down the menu, tapping OK as often as each row needs, and return to its top."""
    fewest, most, options = MENU[setup.game]
    rows = []
    if fewest < most:
        rows.append(setup.people + setup.bots - max(fewest, setup.people))
    if setup.bots:
        rows.append(1)  # from casual to sharp
    rows.append(0)  # the seats
    if setup.game == "skulduggery" and setup.people + setup.bots <= 2:
        rows.append(setup.coach)
    rows += [option in setup.options for option in options.split()]
    while rows and not rows[-1]:
        rows.pop()
    for taps in rows:
        session.tap(DOWN, *[OK] * taps)
    session.tap(*[UP] * len(rows))


def _check(session: Session, setup: Setup) -> None:
    store = Store(bytearray(session.chip.nvm), appends=True)
    saved = store.setup(GAMES.index(setup.game))
    if (saved, store.settings[COACH]) != (setup.saved(), setup.coach):
        raise UserError(f"the menus did not lead to this set-up; the board saved {list(saved)}")
