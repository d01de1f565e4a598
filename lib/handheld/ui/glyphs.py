"""The signs that the fonts have besides ASCII, by name."""

CROWN = "\x0e"
LEFT = "\x0f"
SYMBOLS = "\x10\x11\x12\x13\x14\x15\x16\x17"  # one for each place, the same from every side
HOUSE = "\x18"  # the symbol of a seat that the rules themselves play
UP = "\x19"
DOWN = "\x1a"
RIGHT = CURSOR = "\x1b"
TICK = "\x1c"
CROSS = "\x1d"
SKULL = "\x1e"
BOT = "\x1f"
