"""All that moves on Mint Tin Aliens' table. Each yields once a frame, and no frame allocates."""

from micropython import const

from engine import aliens as rules
from handheld.buttons import ANY
from handheld.games.aliens.hand import BACK
from handheld.games.aliens.view import DECK
from handheld.ui.motion import Piece, eased

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames
    from handheld.games.aliens.view import View

SLOW = const(20)  # frames for a card to travel
QUICK = const(10)

_TURN_FRAMES = const(3)  # for each picture of a card that is turning over
_ROLL_FRAMES = const(40)
_SNAP = (988, 1)
_RATTLE = (247, 1)


def _fly(view: "View", sprite: int, path: "tuple[int, ...]", frames: int) -> "Frames[None]":
    """Send a small card from one x and y to another, over any that lie between."""
    piece, frames = Piece(view.cloth), view.stage.paced(frames)
    x, y, end_x, end_y = path
    piece.move(sprite, x, y)
    for frame in range(1, frames + 1):
        yield
        was_x, was_y = piece.x, piece.y
        piece.move(sprite, eased(x, end_x, frame, frames), eased(y, end_y, frame, frames))
        if view.mend(was_x, was_y, piece.w, piece.h):
            view.cloth.draw(sprite, piece.x, piece.y)
    width = piece.w
    piece.lift()
    view.mend(piece.x, piece.y, width, piece.h)
    view.stage.app.sound.play(_SNAP)


def _at_slot(view: "View", slot: int) -> "tuple[int, int]":
    """Where a small card is, at the foot of a slot."""
    box, hand = view.layout.slots[slot], view.hand
    return box.x + (box.w - hand.width) // 2, box.y + box.h - hand.height


def to_hand(view: "View", slot: int, seat: int, card: int, frames: int) -> "Frames[None]":
    """A card goes to its place in a hand. One from the deck travels face down."""
    hand, face_up = view.hand, seat == view.secrets.viewer
    hand.held[seat][card] += 1
    x = hand.draw(seat, face_up, 0, card if face_up else BACK)
    sprite = hand.first + (BACK if slot == DECK else card)
    yield from _fly(view, sprite, _at_slot(view, slot) + (x, hand.y), frames)
    hand.draw(seat, face_up)


def to_row(view: "View", slot: int, card: int) -> "Frames[None]":
    """A card slides off the deck into a gap in the row, and turns over."""
    box, turn = view.layout.slots[slot], view.cloth.find("turn")
    yield from _fly(
        view, view.hand.first + BACK, _at_slot(view, DECK) + _at_slot(view, slot), QUICK
    )
    for frame in range(2 * _TURN_FRAMES):
        box.put(turn + frame // _TURN_FRAMES)
        yield
    view.lay(slot, card)


def pay(view: "View", seat: int, move: int) -> "Frames[None]":
    """The cards of a claim go from the hand to the foot of its tile, one after another."""
    award, card, count, wilds = rules.payment(move)
    hand, layout, tile = view.hand, view.layout, view.layout.tiles[award].box
    x = max(hand.box.x, min(tile.x + (tile.w - hand.width) // 2, _at_slot(view, DECK - 1)[0]))
    y = hand.y if layout.shared else layout.slots[0].y
    for kind in [card] * count + [rules.WILD] * wilds:
        hand.held[seat][kind] -= 1
        yield from _fly(view, hand.gilt + kind, (hand.pick_up(kind), hand.y, x, y), QUICK + 2)
    view.draw_hand()


def roll(view: "View", seat: int, face: int) -> "Frames[None]":
    """A seat's own die rattles on its plate."""
    stage = view.stage
    for frame in range(stage.paced(_ROLL_FRAMES)):
        if not frame & 3:
            view.draw_die(seat, (frame >> 2) * 7 % 10)
            stage.app.sound.play(_RATTLE)
        yield
        if stage.hurried(ANY):
            break
    view.draw_die(seat, face)
