"""Reads frames, presses and screen changes out of the bytes that reached the panel."""

import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tintavern.art import packfile
from tintavern.emulator import Burst

#: For each game, the names of the sprites that move, and what each shows moving.
MOVING = {
    "skulduggery": {
        "tumble": "dice",
        "land": "dice",
        "coin": "coin",
        "shatter": "shatter",
        "missile": "skull",
        "stone": "points",
        "pile": "piles",
    },
    "mino": {"tumble": "dice", "face": "trick", "back": "deal"},
    "aliens": {"turn": "flip", "held": "slide", "paying": "slide"},
}
TEXT = ("text", "gold", "big", "label", "label-turned")

FEWEST_FRAMES = 4
REST_MS = 0.5  # the firmware's own short waits add up to less than this
ANIMATION_OVER_MS = 100  # of rest. Time spent working never ends an animation: it is a long frame
TOUCH_UP_MS = 25  # drawing over a sprite sooner than this, with no rest, earns no extra frame
SCREEN_OVER_MS = 3  # of rest. One screen may be drawn in several frames
RESET, WAKE = 0x01, 0x11  # after these commands a colour panel must be left alone


class Drawn(NamedTuple):
    """A sprite that was recognised, by its first and last transactions."""

    kind: str
    """What it shows moving, or "" for a letter."""

    width: int
    first: Burst
    last: Burst


class Frame(NamedTuple):
    ms: float
    """From its first moving sprite to the next frame's."""

    busy_ms: float
    bytes: int
    garbage: int
    changed: bool
    """Whether any pixel is different after it."""


class Animation(NamedTuple):
    kind: str
    start_ms: float
    frames: list[Frame]


class Change(NamedTuple):
    """From one whole screen to the next."""

    total_ms: float
    drawing_ms: float


class Sprites:
    """Recognises sprites by the checksums of the chunks that they are sent in."""

    def __init__(self, packs: Iterable[bytes], mono: bool, game: str) -> None:
        moving = MOVING.get(game, {})
        self._kinds: dict[tuple[int, ...], tuple[str, int]] = {}
        for pack in packs:
            for name, images in packfile.read(pack, mono).items():
                for image in images:
                    if (name in moving or name in TEXT) and image.getbbox():
                        pixels = packfile.encode(image, mono)
                        self._kinds[digests(pixels, image.width, mono)] = (
                            moving.get(name, ""),
                            image.width,
                        )
        self._lengths: dict[int, set[int]] = {}
        for chunks in self._kinds:
            self._lengths.setdefault(chunks[0], set()).add(len(chunks))

    def drawn(self, writes: Sequence[Burst]) -> Iterator[Drawn]:
        sums = [write.digest for write in writes]
        for at, digest in enumerate(sums):
            for length in self._lengths.get(digest, ()):
                chunks = tuple(sums[at : at + length])
                if len(chunks) == length and chunks in self._kinds:
                    yield Drawn(*self._kinds[chunks], writes[at], writes[at + length - 1])


def digests(pixels: bytes, width: int, mono: bool) -> tuple[int, ...]:
    size = width if mono else packfile.BUFFER // (2 * width) * 2 * width
    return tuple(zlib.crc32(pixels[at : at + size]) for at in range(0, len(pixels), size))


def animations(writes: Sequence[Burst], sprites: Sprites) -> list[Animation]:
    """Each run of frames in which a flipbook plays."""
    found = []
    for run in _runs(sprites.drawn(writes)):
        starts = _frame_starts(run)
        if len(starts) > FEWEST_FRAMES:
            frames = [_frame(writes, *pair) for pair in pairwise(starts)]
            found.append(Animation(run[0].kind, starts[0].start_ms, frames))
    return found


def _runs(drawn: Iterator[Drawn]) -> Iterator[list[Drawn]]:
    """Words, another flipbook or a long rest end an animation."""
    run: list[Drawn] = []
    for sprite in drawn:
        if run and (
            sprite.kind != run[-1].kind
            or sprite.first.rested_ms - run[-1].last.rested_ms > ANIMATION_OVER_MS
        ):
            yield run
            run = []
        if sprite.kind:
            run.append(sprite)
    if run:
        yield run


def _frame_starts(run: list[Drawn]) -> list[Burst]:
    """A frame begins after a rest, or when a sprite lands over one that it has drawn already."""
    starts, columns = [run[0].first], {run[0].first.column}
    for before, sprite in pairwise(run):
        first = sprite.first
        over = any(abs(first.column - column) < sprite.width for column in columns)
        again = over and first.start_ms - starts[-1].start_ms > TOUCH_UP_MS
        if again or _rested(before.last, first):
            starts.append(first)
            columns.clear()
        columns.add(first.column)
    return starts


def _frame(writes: Sequence[Burst], start: Burst, following: Burst) -> Frame:
    ms = following.start_ms - start.start_ms
    own = between(writes, start.start_ms, following.start_ms)
    return Frame(
        ms,
        busy_ms=ms - (following.rested_ms - start.rested_ms),
        bytes=sum(write.bytes for write in own),
        garbage=following.allocated - start.allocated,
        changed=any(write.pixels_changed for write in own),
    )


def _rested(before: Burst, after: Burst) -> bool:
    return after.rested_ms - before.rested_ms >= REST_MS


def between(writes: Sequence[Burst], start_ms: float, end_ms: float) -> Sequence[Burst]:
    first, last = (bisect_left(writes, ms, key=lambda w: w.start_ms) for ms in (start_ms, end_ms))
    return writes[first:last]


def answer_ms(writes: Sequence[Burst], down_ms: float, until_ms: float) -> float | None:
    """From a button going down to the end of the first transaction that changes a pixel."""
    changes = (write for write in between(writes, down_ms, until_ms) if write.pixels_changed)
    return next((write.end_ms - down_ms for write in changes), None)


def without(
    animations: Sequence[Animation], start_ms: float, end_ms: float, asked: bool
) -> tuple[float, float]:
    """Dice can roll with no rest, and are no part of a new screen.

    One that a press `asked` for comes before any animation in this span, and any other after them.
    """
    if asked:
        return start_ms, min([end_ms, *(a.start_ms for a in animations if a.start_ms > start_ms)])
    ends = [a.start_ms + sum(frame.ms for frame in a.frames) for a in animations]
    return max([start_ms, *(end for end in ends if end < end_ms)]), end_ms


def screen_change(writes: Sequence[Burst], released_ms: float | None) -> Change | None:
    """The new screen is the most that `writes` send without a rest.

    It is timed from the end of the tap or hold, or else from its own first byte. The drawing
    begins with the wipe, which is the first of its largest transactions.
    """
    if not writes:
        return None
    stretches = [[writes[0]]]
    for before, write in pairwise(writes):
        if write.rested_ms - before.rested_ms >= SCREEN_OVER_MS:
            stretches.append([])
        stretches[-1].append(write)
    screen = max(stretches, key=lambda stretch: sum(write.bytes for write in stretch))
    wipe, end_ms = max(screen, key=lambda write: write.bytes), screen[-1].end_ms
    start_ms = screen[0].start_ms if released_ms is None else released_ms
    return Change(end_ms - start_ms, end_ms - wipe.start_ms)


def wake_up_ms(bursts: Sequence[Burst]) -> float:
    """How long a colour panel was waited for after being reset and woken."""
    return sum(
        after.rested_ms - burst.rested_ms
        for burst, after in pairwise(bursts)
        if burst.command in (RESET, WAKE)
    )
