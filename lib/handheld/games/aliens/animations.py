"""All that moves on Mint Tin Aliens' table. Flights are made first, so that no frame allocates."""

from micropython import const

from engine import aliens as rules
from handheld.annotations import Frames
from handheld.buttons import ANY
from handheld.games.aliens import phrases
from handheld.games.aliens.hand import AWAY, BACK
from handheld.games.aliens.view import DECK, View
from handheld.ui.motion import fly

_SLOW = const(20)  # frames for a card to travel
_QUICK = const(11)
_TURN_FRAMES = const(3)  # for each picture of a card that is turning over
_ROLL_FRAMES = const(40)
_SNAP = const((988, 1))
_RATTLE = const((247, 1))


def _flight(view: View, sprite: int, path: "tuple[int, ...]", frames: int) -> "Frames[None]":
    return fly(view.stage, sprite, path, frames, 1, 0, view.mend)


def _in_turn(view: View, flights: "list[tuple[Frames[None], int, int]]") -> "Frames[None]":
    """Each flight has a place in the hand, and the picture that it leaves there."""
    hand = view.hand
    for flight, place, landed in flights:
        hand.sprites[place] = AWAY
        yield from flight
        hand.sprites[place] = landed
        hand.mend(hand.xs[place], hand.y)
        view.stage.app.sound.play(_SNAP)


def _at_slot(view: View, slot: int) -> "tuple[int, int]":
    """Where a small card is, at the foot of a slot."""
    box, hand = view.layout.slots[slot], view.hand
    return box.x + (box.w - hand.width) // 2, box.y + box.h - hand.height


def to_hand(view: View, slot: int, seat: int, cards: "list[int]") -> "Frames[None]":
    """Make room in a hand now, and return the cards' journey. From the deck they go face down."""
    hand, face_up, flights = view.hand, seat == view.secrets.viewer, []
    hand.arrange(seat, view.game.held(seat), face_up)
    sprite, pictures = hand.first + (BACK if slot == DECK else cards[0]), hand.sprites[:]
    x, y = _at_slot(view, slot)
    x = max(x, hand.box.x)  # clear of the hand's name, which may be longer than the row's
    for place in hand.places(cards if face_up else [BACK] * len(cards)):
        path = x, y, hand.xs[place], hand.y
        flight = _flight(view, sprite, path, _QUICK if len(cards) > 1 else _SLOW)
        flights.append((flight, place, pictures[place]))
        hand.sprites[place] = AWAY
    hand.show()
    return _in_turn(view, flights)


def to_row(view: View, slot: int, card: int) -> "Frames[None]":
    """A card slides off the deck into a gap in the row, and turns over."""
    box, turn = view.layout.slots[slot], view.cloth.find("turn")
    path = _at_slot(view, DECK) + _at_slot(view, slot)
    yield from _flight(view, view.hand.first + BACK, path, _QUICK)
    view.stage.app.sound.play(_SNAP)
    for frame in range(2 * _TURN_FRAMES):
        box.put(turn + frame // _TURN_FRAMES)
        yield
    view.lay(slot, card)


def pay(view: View, seat: int, move: int) -> "Frames[None]":
    """Pick out a claim's cards now, and return their journey to the foot of its tile."""
    hand, layout, cards, held = view.hand, view.layout, phrases.spent(move), view.game.held(seat)
    for card in cards:  # the rules have taken them already
        held[card] += 1
    hand.arrange(seat, held, seat == view.secrets.viewer, cards)
    hand.show()
    tile = layout.tile(rules.payment(move)[0])
    x = max(hand.box.x, min(tile.x + (tile.w - hand.width) // 2, _at_slot(view, DECK - 1)[0]))
    end = x, hand.y if layout.shared else layout.slots[0].y
    flights = [
        (_flight(view, hand.gilt + card, (hand.xs[place], hand.y) + end, _QUICK), place, AWAY)
        for card, place in zip(cards, hand.places(cards))
    ]
    return _in_turn(view, flights)


def roll(view: View, seat: int, face: int) -> "Frames[None]":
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
