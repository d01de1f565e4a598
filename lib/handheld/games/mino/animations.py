"""All that moves on Mino Dice's table. Each yields once a frame, and no frame allocates."""

from micropython import const

from engine.mino import DICE
from handheld.buttons import ANY
from handheld.games.mino.pictures import face_of
from handheld.ui.motion import Piece, eased
from handheld.ui.screen import GROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames
    from handheld.games.mino.view import View

_DEAL_FRAMES = const(30)  # shared between the seats
_ROLL_FRAMES = const(18)  # along the lane under the slots
_HOP_FRAMES = const(8)  # and up into one
_LAST_FRAMES = const(10)  # the die that decides a trick spins this much longer
_MEET_FRAMES = const(12)
_CARRY_FRAMES = const(14)
_RATTLE = const((196, 1, 0, 2, 247, 1))
_BOUNCE = const((247, 1))
_LAND = const((165, 2))


def deal(view: "View") -> "Frames[None]":
    """Dice that nobody can see go from the middle to each seat. The cloth is bare."""
    cloth, felt, seats = view.cloth, view.layout.felt, view.game.players
    back = cloth.find("back")
    x, y = felt.x + (felt.w - cloth.width(back)) // 2, felt.y_for(cloth.height(back))
    ports = [view.layout.port(seat, cloth.height(back)) for seat in range(seats)]
    piece, frames = Piece(cloth), view.stage.paced(_DEAL_FRAMES // seats + 2)
    yield
    for end_x, end_y in ports:
        view.stage.app.sound.play(_RATTLE)
        for frame in range(frames + 1):
            piece.move(back, eased(x, end_x, frame, frames), eased(y, end_y, frame, frames))
            yield
    piece.lift()


def throw(view: "View", seat: int, die: int, face: int) -> "Frames[None]":
    """The die tumbles in from its owner's side, where the words were, and hops into its slot."""
    stage, cloth, layout, column = view.stage, view.cloth, view.layout, view.column(seat)
    landed, steps = cloth.find("face") + face_of(die, face), cloth.count("tumble") // len(DICE)
    spin, size, slot = cloth.find("tumble") + die * steps, cloth.width(landed), layout.slots[column]
    x, y = slot.x + (slot.w - size) // 2, slot.y_for(size)
    door, lane = layout.port(seat, size)[0], layout.first.y
    lane += (layout.first.h + layout.second.h - size) // 2
    roll, hop = stage.paced(_ROLL_FRAMES), stage.paced(_HOP_FRAMES)
    frames = roll + hop + (stage.paced(_LAST_FRAMES) if column == len(layout.slots) - 1 else 0)
    piece, frame = Piece(cloth), 0
    slot.fill()
    yield
    while frame < frames:
        across = eased(door, x, min(frame, roll), roll)
        up = eased(lane, y, max(0, min(frame - roll, hop)), hop)
        piece.move(spin + frame * steps // 9 % steps, across, up)
        if not frame % 9:
            stage.app.sound.play(_BOUNCE)
        yield
        frame = frames if stage.hurried(ANY) else frame + 1
    piece.move(landed, x, y)
    stage.app.sound.play(_LAND)


def gather(view: "View", taker: int) -> "Frames[None]":
    """The dice meet in the middle with the winner on top, and go to the taker's corner."""
    stage, cloth, layout = view.stage, view.cloth, view.layout
    row, first, winner = layout.dice_row, cloth.find("face"), view.column(taker)
    size, frames = cloth.width(first), stage.paced(_MEET_FRAMES)
    sprites = [first + face_of(die, face) for _, die, face in view.rolls]
    starts = [slot.x + (slot.w - size) // 2 for slot in layout.slots]
    order = [column for column in range(len(starts)) if column != winner] + [winner]
    pieces = [Piece(cloth) for _ in starts]
    middle, y = row.x + (row.w - size) // 2, row.y_for(size)
    end_x, end_y = layout.port(taker, size)
    view.frame_slot(winner, GROUND)
    if end_y < y:  # clear the way
        layout.head_row.fill()
    else:
        view.say("")
        view.lay_out([])
    yield
    for frame in range(frames + 1):
        for column in order:
            pieces[column].move(sprites[column], eased(starts[column], middle, frame, frames), y)
        yield
    piece, frames = pieces[winner], stage.paced(_CARRY_FRAMES)
    for frame in range(frames + 1):  # gathering speed, so `eased` runs backwards
        left = frames - frame
        piece.move(
            sprites[winner], eased(end_x, middle, left, frames), eased(end_y, y, left, frames)
        )
        yield
    piece.lift()
