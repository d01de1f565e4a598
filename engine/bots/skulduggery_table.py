"""Reads the solver's table: the roller's chance of winning, just before any roll of a solved game.

The file begins with a byte for each *situation*, which numbers its block. A block has a *cell*
for each pair of scores, the coin, and a low or high spirit. Cells are 14 bits, low bits first.
"""

from micropython import const

from engine.annotations import BinaryIO

CERTAIN = const(16000)  # a cell's value for a sure win
SITUATIONS = const(288)
CELLS = const(900)
BITS = const(14)

file: "BinaryIO | None" = None  # lent through `skulduggery.use_table`
_bytes = bytearray(3)


def situation(kind: int, dice: int, skulls: int, rival_skulls: int) -> int:
    """`kind` is 0 with two players, 1 on the Spectre's turn, and 2 plus its plan on yours."""
    return ((kind * 3 + dice - 1) * 4 + skulls) * 4 + rival_skulls


def cell(score: int, rival_score: int, coin: bool, spirit: int) -> int:
    """Spirits 1 to 3 play alike, as each is in the low run, and so do 4 to 6."""
    return ((score * 15 + rival_score) * 2 + coin) * 2 + (spirit > 3)


def look_up(situation: int, cell: int) -> int:
    if file is None:
        raise RuntimeError("call use_table first")
    file.seek(situation)
    file.readinto(_bytes)  # type: ignore[attr-defined]
    bit = (_bytes[0] * CELLS + cell) * BITS
    file.seek(SITUATIONS + (bit >> 3))
    file.readinto(_bytes)  # type: ignore[attr-defined]
    return (_bytes[0] | _bytes[1] << 8 | _bytes[2] << 16) >> (bit & 7) & (1 << BITS) - 1
