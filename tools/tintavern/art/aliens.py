"""Mint Tin Aliens' pack: the cards, and icons for everything that is counted."""

import numpy as np
from PIL import Image

from tintavern.art import common, die, pixelart, sightings
from tintavern.art.canvas import Canvas
from tintavern.art.palette import BONE, BRASS, IVORY, material
from tintavern.art.pixelart import framed, inked
from tintavern.art.sets import ArtSet, Sprites

SUITS = ("ufo", "crop", "cow", "brain", "wild")

# For each card, its painter and the colour behind the picture.
_CARDS = {
    "ufo": (sightings.ufo, (16, 36, 104)),
    "crop": (sightings.crop, (18, 92, 34)),
    "cow": (sightings.cow, (20, 104, 140)),
    "brain": (sightings.brain, (92, 18, 60)),
    "wild": (sightings.wild, (24, 20, 30)),
    "back": (sightings.alien, (48, 24, 96)),
}

_ICONS = {
    "ufo": sightings.ufo,
    "crop": sightings.crop,
    "cow": sightings.cow,
    "brain": sightings.brain,
    "wild": sightings.wild,
    "extra": sightings.extra,
    "meeple": sightings.meeple,
}


def sprites(art: ArtSet) -> Sprites:
    return common.surface(art) | _sprites(art)


def _sprites(art: ArtSet) -> Sprites:
    cards = [_card(name, art) for name in _CARDS]
    suits = [_icon(name, art) for name in SUITS]
    return {
        "card": cards,
        "turn": [_narrowed(cards[-1], part, art) for part in (0.74, 0.42, 0.1)],
        "suit": suits,
        "award": [*suits[:4], _icon("extra", art)],
        "meeple": [_icon("meeple", art)],
        "die": [_die(art)],
    }


def _card(name: str, art: ArtSet) -> Image.Image:
    if art.mono:
        card = pixelart.slab(16, 16, 1)
        ground = card if name == "back" else pixelart.outline(card)
        return inked(ground ^ framed(pixelart.pictures("aliens")[name], 16, 16))
    width, height = art.pick((30, 40), (20, 26), (0, 0))
    paint, colour = _CARDS[name]
    canvas = Canvas(width, height)
    half, edge = 50 * width / height, canvas.pixel
    border = BRASS if name == "back" else BONE
    canvas.carve(canvas.shape(f"R{-half} -50 {half} 50 9"), border[2:], 2, shadow=0)
    field = f"R{edge - half} {edge - 50} {half - edge * 1.2} {50 - edge * 1.2} 7"
    canvas.carve(canvas.shape(field), material(colour)[:4], 12, shadow=0)
    if art.large:
        stars = "O-24 -39 1.6 1.6 O20 -36 1.2 1.2 O-2 -42 1 1 O24 39 1.6 1.6 O-20 38 1.2 1.2"
        canvas.paint(canvas.shape(stars), IVORY, 0.8 * (name in ("ufo", "wild", "back")))
    paint(canvas.at(0, 0, 0.54 if name == "back" else 0.66))
    return canvas.image()


def _narrowed(card: Image.Image, part: float, art: ArtSet) -> Image.Image:
    width = 2 * round(card.width * part / 2)
    if art.mono:
        face = np.asarray(card.resize((width, 16), Image.Resampling.NEAREST)).any(axis=2)
        return inked(framed(face | pixelart.outline(pixelart.slab(width, 16, 0)), 16, 16))
    frame = Image.new("RGB", card.size)
    left = (card.width - width) // 2
    frame.paste(card.resize((width, card.height)), (left, 0))
    frame.paste(BRASS[3], (left, 1, left + 1, card.height - 1))  # The edge catches the light.
    return frame


def _icon(name: str, art: ArtSet) -> Image.Image:
    if art.mono:
        return _pixel_icon(name)
    canvas = Canvas(*art.pick((16, 18), (10, 10), (0, 0)))
    _ICONS[name](canvas.at(0, 0, 0.88 if art.large else 1))
    return canvas.image()


def _pixel_icon(name: str) -> Image.Image:
    return inked(framed(pixelart.pictures("aliens")[f"{name}-icon"], 8, 8))


def _die(art: ArtSet) -> Image.Image:
    if art.mono:
        return _pixel_icon("die")
    if art.large:
        return die.painted(die.turn(), (0, 0, 5), 18, 7.2).crop((1, 0, 17, 18))
    return inked(framed(pixelart.pictures("aliens")["die-icon"], 10, 10), IVORY)
