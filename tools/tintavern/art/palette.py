"""The colours of a tavern table by candlelight."""

Colour = tuple[int, int, int]

#: How something looks under the candle: its colours from deepest shadow to brightest glint.
Material = tuple[Colour, ...]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
IVORY = (255, 243, 214)
GOLD = (255, 196, 64)
DIM = (98, 92, 86)
BLOOD = (226, 40, 40)
ICE = (150, 224, 255)
SPECTRE = (176, 208, 184)
SOOT = (20, 10, 8)

# The flat colours that sprites and letters lie on. Each is exact in the panel's 16 bits.
WOOD = (41, 24, 16)
BAIZE = (8, 73, 49)

#: They differ in lightness as well as hue, which keeps them apart with colour blindness.
#: Four players use the even places, so those are the farthest apart.
PLACE_COLOURS: tuple[Colour, ...] = (
    (255, 164, 0),  # amber
    (220, 255, 124),  # lime
    (64, 160, 255),  # sky blue
    (230, 60, 24),  # vermilion
    (255, 210, 240),  # shell pink
    (40, 238, 160),  # jade
    (212, 50, 138),  # reddish purple
    (96, 80, 255),  # indigo
)

BONE: Material = ((58, 36, 22), (160, 122, 80), (232, 210, 166), IVORY, (255, 255, 246))
BRASS: Material = ((52, 24, 4), (146, 84, 14), (226, 160, 40), (255, 212, 92), (255, 250, 210))
BRONZE: Material = ((22, 10, 2), (62, 32, 6), (104, 60, 14), (146, 92, 24), (210, 150, 60))
CRYSTAL: Material = ((8, 24, 78), (28, 98, 186), (92, 190, 244), (184, 238, 255), WHITE)
PEWTER: Material = ((22, 24, 30), (82, 88, 100), (150, 158, 168), (208, 214, 218), WHITE)
RUBY: Material = ((44, 0, 6), (132, 12, 20), (212, 38, 34), (250, 92, 60), (255, 200, 160))
OAK: Material = ((14, 6, 2), (40, 20, 8), (68, 36, 16), (98, 56, 26), (150, 96, 48))


def material(colour: Colour) -> Material:
    """Something glossy of this colour."""
    shades = [mix(BLACK, colour, part) for part in (0.2, 0.55, 0.88)]
    return (*shades, mix(colour, WHITE, 0.15), mix(colour, WHITE, 0.75))


def mix(start: Colour, end: Colour, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(start, end, strict=True))
    return red, green, blue
