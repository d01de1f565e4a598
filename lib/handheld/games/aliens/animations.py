"""All that moves on Mint Tin Aliens' table. Each yields once a frame, and no frame allocates."""

from micropython import const

from engine import aliens as rules
from handheld.buttons import ANY
from handheld.games.aliens.hand import AWAY, BACK
from handheld.games.aliens.view import DECK
from handheld.ui.motion import Piece, eased

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import Frames
    from handheld.games.aliens.view import View

    # A sprite; an x and y to start from, and to end at; its place in the hand, or -1; and the
    # picture that it leaves in that place.
    Flight = tuple[int, int, int, int, int, int, int]

_SLOW = const(20)  # frames for a card to travel
_QUICK = const(11)
_TURN_FRAMES = const(3)  # for each picture of a card that is turning over
_ROLL_FRAMES = const(40)
_SNAP = const((988, 1))
_RATTLE = const((247, 1))


def _fly(view: "View", flights: "list[Flight]", frames: int) -> "Frames[None]":
    """Send small cards on their ways, one after another, over any that lie between."""
    piece, frames, hand = Piece(view.cloth), view.stage.paced(frames), view.hand
    for sprite, x, y, end_x, end_y, place, landed in flights:
        if place >= 0:
            hand.sprites[place] = AWAY
        piece.move(sprite, x, y)
        for frame in range(1, frames + 1):
            yield
            was_x, was_y = piece.x, piece.y
            piece.move(sprite, eased(x, end_x, frame, frames), eased(y, end_y, frame, frames))
            if view.mend(was_x, was_y, hand.width, hand.height):
                view.cloth.draw(sprite, piece.x, piece.y)
        view.stage.app.sound.play(_SNAP)
        yield
        if place >= 0:
            hand.sprites[place] = landed
        piece.lift()
        view.mend(piece.x, piece.y, hand.width, hand.height)


def _at_slot(view: "View", slot: int) -> "tuple[int, int]":
    """Where a small card is, at the foot of a slot."""
    box, hand = view.layout.slots[slot], view.hand
    return box.x + (box.w - hand.width) // 2, box.y + box.h - hand.height


def to_hand(view: "View", slot: int, seat: int, cards: "list[int]") -> "Frames[None]":
    """Make room in a hand now, and return the cards' journey. From the deck they go face down."""
    hand, face_up, (x, y) = view.hand, seat == view.secrets.viewer, _at_slot(view, slot)
    for card in cards:
        hand.held[seat][card] += 1
    hand.arrange(seat, face_up)
    sprite, flights = hand.first + (BACK if slot == DECK else cards[0]), []
    pictures = hand.sprites[:]
    for place in hand.places(cards if face_up else [BACK] * len(cards)):
        flights.append((sprite, x, y, hand.xs[place], hand.y, place, pictures[place]))
        hand.sprites[place] = AWAY
    hand.show()
    return _fly(view, flights, _SLOW if len(cards) == 1 else _QUICK)


def to_row(view: "View", slot: int, card: int) -> "Frames[None]":
    """A card slides off the deck into a gap in the row, and turns over."""
    box, turn = view.layout.slots[slot], view.cloth.find("turn")
    (x, y), (end_x, end_y) = _at_slot(view, DECK), _at_slot(view, slot)
    yield from _fly(view, [(view.hand.first + BACK, x, y, end_x, end_y, -1, AWAY)], _QUICK)
    for frame in range(2 * _TURN_FRAMES):
        box.put(turn + frame // _TURN_FRAMES)
        yield
    view.lay(slot, card)


def pay(view: "View", seat: int, move: int) -> "Frames[None]":
    """Return the journey of a claim's cards, from the hand to the foot of its tile."""
    award, card, count, wilds = rules.payment(move)
    hand, layout, tile = view.hand, view.layout, view.layout.tiles[award].box
    x = max(hand.box.x, min(tile.x + (tile.w - hand.width) // 2, _at_slot(view, DECK - 1)[0]))
    y = hand.y if layout.shared else layout.slots[0].y
    cards, flights = [card] * count + [rules.WILD] * wilds, []
    for kind, place in zip(cards, hand.places(cards)):
        hand.held[seat][kind] -= 1
        flights.append((hand.gilt + kind, hand.xs[place], hand.y, x, y, place, AWAY))
    return _fly(view, flights, _QUICK)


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
