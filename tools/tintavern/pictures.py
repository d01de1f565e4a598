"""Pictures of real play: saved games are continued in the simulator, with loaded dice."""

import random
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

import engine
from engine.bots import FIZZ
from engine.game import Game
from engine.skulduggery import PASS
from handheld import settings
from handheld.saves import Store
from handheld.seating import BOT, PERSON, Seating
from tintavern import UserError
from tintavern.simulator import Simulator, face

_TOP_LEFT, _TOP_RIGHT, _LOW_RIGHT, _LOW_LEFT = _CORNERS = 0, 2, 4, 6
_FRAME_MS = 40
_GAP = 8
_NVM_BYTES = 4096

# Four players, 3s for spirits, a round of scores, and the coin out.
_WARM_UP = "6 1 2 3 3  336 361 125  353 331 246  413 136 256  332 444"


def _roll(faces: str) -> int:
    return sum((int(face) - 1) * 6**die for die, face in enumerate(faces))


def _saved(game: Game, seats: dict[int, int]) -> bytes:
    nvm, seating = bytearray(b"\xff" * _NVM_BYTES), Seating()
    for place, kind in seats.items():
        seating.sit(place, kind)
    store = Store(nvm, appends=True)
    store.settings[settings.TESTED] = 1
    store.save_settings()
    store.begin(engine.GAMES.index(game.NAME), game.revision, seating.saved())
    store.record(game.moves)
    store.checkpoint()
    return bytes(nvm)


def _skulduggery() -> bytes:
    game = engine.new_game("skulduggery", len(_CORNERS))
    for faces in _WARM_UP.split():
        while game.mover() >= 0:
            game.apply(PASS)
        game.apply(_roll(faces))
    return _saved(game, dict.fromkeys(_CORNERS, PERSON))


def _against_regulars(name: str, rivals: Iterable[int], moves: int) -> bytes:
    """A game of random moves, stopped at the lone person's first turn after this many."""
    seats = {place: BOT + FIZZ + rank for rank, place in enumerate(rivals)} | {_LOW_RIGHT: PERSON}
    game, chance = engine.new_game(name, len(seats)), random.Random(4)
    while len(game.moves) < moves or game.mover() != sorted(seats).index(_LOW_RIGHT):
        game.apply(chance.choice(game.legal_moves()))
    return _saved(game, seats)


class _Film(Simulator):
    """Takes a frame of the whole handheld as time passes, once `frames` is a list."""

    frames: list[Image.Image] | None = None

    def run(self, ms: float) -> None:
        if self.frames is None:
            super().run(ms)
        else:
            for _ in range(max(1, round(ms / _FRAME_MS))):
                super().run(_FRAME_MS)
                self.frames.append(face.picture(self).convert("RGB"))
        if self.errors:
            raise UserError(f"the program failed while posing:\n{self.errors[0]}")

    def carry_on(self) -> None:
        self.run(1000)
        self.tap(_LOW_RIGHT)
        self.run(1500)

    def roll(self, place: int, faces: str, then_ms: float) -> None:
        self.dice = [_roll(faces)]
        self.tap(place)
        self.run(then_ms)


def animation(path: Path) -> None:
    """A double is shattered, and then an idle triple flips the coin."""
    with _Film("tin", nvm=_skulduggery()) as film:
        film.carry_on()
        frames: list[Image.Image] = []
        film.frames = frames
        film.run(700)
        film.roll(_TOP_LEFT, "335", 1900)
        film.hold(_LOW_RIGHT)
        film.run(6200)
        film.roll(_TOP_LEFT, "62", 2400)
        film.roll(_TOP_RIGHT, "555", 11_500)
    # One palette for all frames, so that only what moves is stored.
    width, height = frames[0].size
    samples = frames[:: len(frames) // 12]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)


def screens(path: Path) -> None:
    """Each game in colour, and beneath it in monochrome."""
    saves = (
        _skulduggery(),
        _against_regulars("mino", (_TOP_LEFT, _TOP_RIGHT, _LOW_LEFT), 140),
        _against_regulars("aliens", (_TOP_LEFT,), 42),
    )
    sheet = Image.new("RGB", (len(saves) * (320 + _GAP) + _GAP, 368 + 3 * _GAP), "#3a3530")
    for column, nvm in enumerate(saves):
        left = _GAP + column * (320 + _GAP)
        sheet.paste(_still("tin", nvm, not column), (left, _GAP))
        mono = _still("macropad", nvm, not column).resize((256, 128), Image.Resampling.NEAREST)
        sheet.paste(mono, (left + 32, 240 + 2 * _GAP))
    sheet.save(path, optimize=True)


def _still(board: str, nvm: bytes, rolls: bool) -> Image.Image:
    with _Film(board, nvm=nvm) as film:
        film.carry_on()
        if rolls:
            film.roll(_TOP_LEFT, "335", 1900)
        return film.screenshot()
