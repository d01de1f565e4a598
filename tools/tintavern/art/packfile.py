"""The pack file: sprites that the device can send to its panel without touching a pixel.

Little-endian, in this order:

    b"TTA2", u16 sprites, u16 lengths, u16 name_bytes
    names       b" tumble:0:12 land:12:6 ", each name:first:count
    lengths     u16 each: every length of chunk, so the device can slice its buffer beforehand
    sprites     u16 file offset / 16, u8 width, u8 height; an absent glyph has width 0
    pixels      colour: rows of big-endian RGB565; mono: pages of `width` bytes, bit 0 on top

A colour sprite is sent in chunks of as many rows as fit the buffer, a mono one a page at a time.
"""

import struct

import numpy as np
from PIL import Image

from tintavern import UserError
from tintavern.art.sets import Sprites

MAGIC = b"TTA2"
BUFFER = 4096
_HEADER = struct.Struct("<4sHHH")
_ENTRY = struct.Struct("<HBB")
_ALIGN = 16
_LEVELS = np.array([31, 63, 31])
_SHIFTS = np.array([11, 5, 0])


def write(sprites: Sprites, mono: bool) -> bytes:
    """The pack file that holds these sprites."""
    images = [image for run in sprites.values() for image in run]
    names = _names(sprites)
    lengths = sorted({n for image in images for n in _chunk_lengths(*image.size, mono)})
    head = _HEADER.pack(MAGIC, len(images), len(lengths), len(names)) + names
    head += struct.pack(f"<{len(lengths)}H", *lengths)
    start = _aligned(len(head) + _ENTRY.size * len(images))
    encoded = [encode(image, mono) for image in images]
    pixels, offsets = _lay_out(encoded)
    for image, data in zip(images, encoded, strict=True):
        head += _ENTRY.pack((start + offsets[data]) // _ALIGN, *image.size)
    return head.ljust(start, b"\0") + pixels


def read(pack: bytes, mono: bool) -> Sprites:
    """A pack's sprites by name, as RGB images of what the panel would show."""
    if not pack.startswith(MAGIC):
        raise UserError("This is not a Tin Tavern art pack.")
    try:
        _, count, lengths, name_bytes = _HEADER.unpack_from(pack)
        table = _HEADER.size + name_bytes + 2 * lengths
        entries = [_ENTRY.unpack_from(pack, table + _ENTRY.size * i) for i in range(count)]
        images = [_decode(pack, at * _ALIGN, w, h, mono) for at, w, h in entries]
        names = pack[_HEADER.size : _HEADER.size + name_bytes].decode().split()
        runs = [name.split(":") for name in names]
        return {name: images[int(first) :][: int(size)] for name, first, size in runs}
    except (struct.error, ValueError) as error:
        raise UserError("This art pack is cut short, or is for another kind of screen.") from error


def _names(sprites: Sprites) -> bytes:
    names, first = " ", 0
    for name, run in sprites.items():
        names += f"{name}:{first}:{len(run)} "
        first += len(run)
    return names.encode()


def _chunk_lengths(width: int, height: int, mono: bool) -> set[int]:
    if not width:
        return set()
    if mono:
        return {width}
    rows = BUFFER // (2 * width)
    return {2 * width * min(rows, height - top) for top in range(0, height, rows)}


def _lay_out(encoded: list[bytes]) -> tuple[bytes, dict[bytes, int]]:
    """Equal sprites share their bytes."""
    pixels = bytearray()
    offsets = {}
    for data in dict.fromkeys(encoded):
        pixels += bytes(_aligned(len(pixels)) - len(pixels))
        offsets[data] = len(pixels)
        pixels += data
    return bytes(pixels), offsets


def _aligned(offset: int) -> int:
    return -(-offset // _ALIGN) * _ALIGN


def encode(image: Image.Image, mono: bool) -> bytes:
    if not image.width:
        return b""
    rgb = np.asarray(image).astype(int)
    if not mono:
        fields = (rgb * _LEVELS + 127) // 255 << _SHIFTS
        return bytes(fields.sum(axis=2).astype(">u2").tobytes())
    if image.height % 8 or not np.isin(rgb, (0, 255)).all():
        raise ValueError("A mono sprite must be whole pages of pure black and white.")
    pages = rgb.any(axis=2).reshape(-1, 8, image.width)
    return np.packbits(pages, axis=1, bitorder="little").tobytes()


def _decode(pack: bytes, at: int, width: int, height: int, mono: bool) -> Image.Image:
    if not width:
        return Image.new("RGB", (0, height))
    if mono:
        pages = np.frombuffer(pack, np.uint8, width * height // 8, at).reshape(-1, 1, width)
        bits = np.unpackbits(pages, axis=1, bitorder="little").reshape(height, width)
        return Image.fromarray(bits * np.uint8(255)).convert("RGB")
    words = np.frombuffer(pack, ">u2", width * height, at).reshape(height, width, 1)
    return Image.fromarray(((words >> _SHIFTS & _LEVELS) * 255 // _LEVELS).astype(np.uint8))
