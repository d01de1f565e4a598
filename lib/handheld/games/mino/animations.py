"""All that moves on Mino Dice's table. The flights are made first, so that no frame allocates."""

from micropython import const

from engine.annotations import Trick
from engine.mino import DICE
from handheld.annotations import Frames
from handheld.games.mino.pictures import face_of
from handheld.games.mino.view import View, best
from handheld.ui.motion import fly
from handheld.ui.screen import GROUND

_SHARED_FRAMES = const(30)  # between the seats, to deal or to gather
_ROLL_FRAMES = const(13)  # along the lane under the trick, and again up into it
_CARRY_FRAMES = const(14)
_RATTLE = const((196, 1, 0, 2, 247, 1))
_BOUNCES = const((247, 1, 0, 8, 247, 1, 0, 5, 247, 1))
_LAND = const((165, 2))


def deal(view: View) -> "Frames[None]":
    """Dice that nobody can see go from the middle to each seat. The cloth is bare."""
    stage, felt, seats = view.stage, view.layout.felt, view.game.players
    back = view.cloth.find("back")
    size, frames = view.cloth.height(back), _SHARED_FRAMES // seats + 2
    middle = felt.x + (felt.w - size) // 2, felt.y_for(size)
    paths = [middle + view.layout.port(seat, size) for seat in range(seats)]
    for flight in [fly(stage, back, path, frames, keys=0) for path in paths]:
        stage.app.sound.play(_RATTLE)
        yield from flight


def _spot(view: View, column: int, size: int) -> "tuple[int, int]":
    """Where a rolled die lies."""
    square = view.layout.square(column)
    return square.x + (square.w - size) // 2, square.y_for(size)


def throw(view: View, trick: "Trick") -> "Frames[None]":
    """The latest die tumbles in from its owner's side, where the words were, and hops into place.

    The one that decides the trick spins there for longer.
    """
    stage, cloth, layout, (seat, die, face) = view.stage, view.cloth, view.layout, trick[-1]
    landed, steps = cloth.find("face") + face_of(die, face), cloth.count("tumble") // len(DICE)
    size = cloth.width(landed)
    x, y = _spot(view, len(trick) - 1, size)
    lane = layout.first.y + (layout.first.h + layout.second.h - size) // 2
    path = (layout.port(seat, size)[0], lane, x, lane) + (x, y) * (1 + len(trick) // layout.seats)
    flight = fly(stage, cloth.find("tumble") + die * steps, path, _ROLL_FRAMES, steps)
    layout.column(layout.dice, len(trick) - 1).fill()
    yield
    stage.app.sound.play(_BOUNCES)
    yield from flight
    cloth.draw(landed, x, y)
    stage.app.sound.play(_LAND)


def gather(view: View, trick: "Trick") -> "Frames[None]":
    """The winning die takes the others, nearest first, and goes to its owner's corner.

    One moves at a time, because a slow screen cannot carry six in a frame.
    """
    stage, cloth, won = view.stage, view.cloth, best(trick)
    sprites = [cloth.find("face") + face_of(die, face) for _, die, face in trick]
    size, frames = cloth.width(sprites[0]), _SHARED_FRAMES // len(trick) + 1
    home, port = _spot(view, won, size), view.layout.port(trick[won][0], size)
    winner, left = sprites[won], home[0]

    def mend(x: int, y: int) -> bool:
        """A closure with more than five names, its arguments among them, allocates when called."""
        return abs(x - left) < cloth.width(winner) and cloth.draw(winner, left, y) > 0

    flights = [
        fly(stage, sprites[column], _spot(view, column, size) + home, frames, 1, 0, mend)
        for column in list(range(won - 1, -1, -1)) + list(range(won + 1, len(trick)))
    ]
    flights.append(fly(stage, winner, home + port, _CARRY_FRAMES, keys=0))
    view.frame_best(trick, GROUND)
    if port[1] < home[1]:  # clear the way
        view.layout.heads.fill()
    else:
        view.say("")
        view.lay_out([])
    yield
    for flight in flights:
        yield from flight
