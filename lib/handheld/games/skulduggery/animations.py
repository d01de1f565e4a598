"""All that moves on Skulduggery's table. Each yields once a frame, and no frame allocates."""

from micropython import const

from engine.skulduggery import GOAL
from handheld.annotations import Box, Frames
from handheld.games.skulduggery.view import View
from handheld.seating import is_left
from handheld.ui.motion import eased, fly, slide

_SLIDE_FRAMES = const(26)
_GAP_FRAMES = const(8)  # between one die's landing and the next
_SUSPENSE_FRAMES = const(12)
_TIP_FRAMES = const(2)
_CLACKS = const(((196, 1), (247, 1), (165, 1)))
_WHOOSH = const((880, 3, 1047, 3, 1319, 3, 1568, 3, 2093, 4))
_CRACK = const((3136, 1, 1568, 1, 3951, 2, 2093, 1, 3520, 2, 1319, 2, 2637, 3))
_RINGS = const(((2637, 2), (2960, 2)))
_CLINK = const((1760, 2))


def throw(view: View, seat: int, digits: int, at_stake: bool) -> "Frames[None]":
    """The dice come in one behind another from the roller's corner, bounce, and land in turn."""
    stage, layout, cloth, faces = view.stage, view.layout, view.cloth, view.faces
    faces[:] = bytes(([int(face) for face in str(digits)] + [0, 0])[:3])
    row, cell, keys = layout.row, layout.cell, view.table.keys(seat)
    way = 1 if is_left(view.table.seating.corner(seat)) else -1
    order = [die for die in ((2, 0, 1) if way > 0 else (1, 0, 2)) if faces[die]]  # furthest first
    door_x = row.x if way > 0 else row.x + row.w - cell
    door_y = layout.lane.y if view.corners.plates[seat].top else row.y + layout.below.h
    swing = 0 if cloth.mono else door_y - row.y
    way_in, sliding = abs(layout.dice[order[0]].x - door_x), stage.paced(_SLIDE_FRAMES)
    lands = [0, 0, 0]  # the frame in which each die does
    for rank, die in enumerate(order):
        lands[die] = sliding + _TIP_FRAMES + 1 + rank * stage.paced(_GAP_FRAMES)
    lands[order[-1]] += stage.paced(_suspense(view, seat, order[-1])) if at_stake else 0
    spin, tip = cloth.find("tumble"), cloth.find("land")
    xs, ys = [-1] * 3, [-1] * 3  # where each is, once it has come in
    view.hush()
    row.fill()
    stage.app.buttons.listen(0)  # only a hold that begins from now on is meant for this roll
    yield  # that was a frame's work
    frame = 0
    while frame < lands[order[-1]]:
        frame += 1
        if stage.hurried(keys):
            frame = max(frame, sliding)
            for die in order:
                lands[die] = min(lands[die], frame + _TIP_FRAMES + 1)
        behind = eased(way_in, 0, min(frame, sliding), sliding)
        for die in order:
            togo, x = lands[die] - frame, layout.dice[die].x - way * behind
            if togo < 0 or (x - door_x) * way < 0:
                continue
            if togo > _TIP_FRAMES:
                sprite = spin + (way * togo + 4 * die) % 12
            else:
                sprite = (tip if togo else view.face) + faces[die] - 1
            # It comes in at the cloth's corner, and is level with the row by the time it is home.
            rest = abs(layout.dice[die].x - door_x) or 1
            y = row.y + swing * behind * behind // (rest * rest)
            if xs[die] < 0:
                xs[die], ys[die] = x, y
            slide(cloth, sprite, xs[die], ys[die], x, y)
            xs[die], ys[die] = x, y
            if not togo or (togo + 3 * die) % 11 == 0:
                stage.app.sound.play(_CLACKS[(die + togo) % 3])
        yield


def _suspense(view: View, seat: int, last: int) -> int:
    """The more that hangs on the last die, the longer it takes. This tells nothing of its face."""
    known = [0 if die == last else face for die, face in enumerate(view.faces)]
    pair = view.game.coin_out() and known.count(max(known)) == 2 and max(known) > 0
    stakes = len(view.game.spirits(known)) + (GOAL - view.scores[seat] <= 5) + 2 * pair
    return _SUSPENSE_FRAMES * stakes


def _ends(view: View, seat: int, die: "Box", sprite: int) -> "tuple[tuple[int, int], ...]":
    """Where a sprite is at a seat's edge of the cloth, and where it is beside a die."""
    layout, size, plate = view.layout, view.cloth.width(sprite), view.corners.plates[seat]
    x, beside = plate.nearest(layout.below, size), die.x + (die.w - size) // 2
    if plate.top:
        return (x, layout.lane.y), (beside, layout.row.y - size)
    return (x, layout.below.y + layout.below.h - size), (beside, layout.below.y)


def shatter(view: View, seat: int, die: int, keys: int) -> "Frames[None]":
    """A skull flies from its owner's corner, and the die bursts."""
    cloth, stage, box = view.cloth, view.stage, view.layout.dice[die]
    missile, first, count = cloth.find("missile"), cloth.find("shatter"), cloth.count("shatter")
    corner, target = _ends(view, seat, box, missile)
    view.hush()
    stage.app.sound.play(_WHOOSH)
    yield from fly(stage, missile, corner + target, 22, 8, keys)
    stage.app.sound.play(_CRACK)
    view.faces[die] = 0
    for frame in range(0, count - 1, count // stage.paced(count)):
        box.put(first + frame)
        yield
        if stage.hurried(keys):
            break
    box.put(first + count - 1)


def pay(view: View, seat: int, points: int, keys: int) -> "Frames[None]":
    """Stone skulls travel from the dice to the score: a white one is 1, and a black one 5."""
    stone = view.cloth.find("stone") + (points > 1)
    corner, source = _ends(view, seat, view.layout.dice[0], stone)
    stones = points // 5 or 1
    flights = [fly(view.stage, stone, source + corner, 16, 1, keys) for _ in range(stones)]
    view.hush()
    for flight in flights:
        yield from flight
        view.stage.app.sound.play(_CLINK)


def spin(view: View, half_turns: int, keys: int) -> "Frames[None]":
    """The coin spins in the middle. It ends on the skull after an odd number of half turns."""
    cloth, stage, box = view.cloth, view.stage, view.layout.dice[0]
    first, half = cloth.find("coin"), cloth.count("coin") - 1
    frames = half_turns * half
    view.layout.row.fill()
    view.faces[:] = bytes(3)
    for frame in range(frames - stage.paced(frames), frames):
        box.put(first + half - abs(frame % (2 * half) - half))
        if not frame % half:
            stage.app.sound.play(_RINGS[frame // half & 1])
        yield
        if stage.hurried(keys):
            break
    box.put(first + half * (half_turns & 1))


def carry_piles(view: View, keys: int) -> "Frames[None]":
    """The winged skull takes each pile to the next seat, and picks up the one that was there."""
    layout, cloth = view.layout, view.cloth
    pile, had, seats = cloth.find("pile"), view.scores[:], len(view.scores)
    area = layout.row if cloth.mono else layout.felt
    high, low = layout.felt.y, layout.felt.y + layout.felt.h - cloth.height(pile)
    plates, width = view.corners.plates, cloth.width(pile)
    spots = [(plate.nearest(area, width), high if plate.top else low) for plate in plates]
    frames, spots = 48 if seats < 5 else 32, spots + spots[:1]
    flights = [
        fly(view.stage, pile + had[seat], spots[seat] + spots[seat + 1], frames, 1, keys)
        for seat in range(seats)
    ]
    view.speech = {}
    view.hush()
    layout.row.fill()
    plates[0].score.say("")
    for giver in range(seats):
        yield from flights[giver]
        taker = (giver + 1) % seats
        if had[giver] != had[taker] or not taker:
            view.add(taker, had[giver] - had[taker])
        view.stage.app.sound.play(_CLINK)


def evil_tim(view: View, keys: int) -> "Frames[None]":
    """He pops up in place of each die in turn."""
    for die in (1, 2, 0):
        view.layout.dice[die].put(view.cloth.find("tim"))
        yield from view.stage.wait(14 if die else 40, keys)
        view.draw_dice()
