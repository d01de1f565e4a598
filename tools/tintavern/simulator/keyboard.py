"""The computer's keyboard, read by position, so that corner keys stay at corners in any country.

Elsewhere in the simulator a key goes by the name that it has on a QWERTY keyboard.
"""

import re
import string
from dataclasses import replace

import pygame

from tintavern.simulator.layouts import Layout

# SDL's scancodes are USB's, which number the letters and then the digits.
_POSITIONS = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A))
_SCANCODES = 512
_MARKS = {",": "comma", ".": "full stop", ";": "semicolon", "'": "apostrophe"}
_LETTERS = range(ord("!"), ord("\u0460"))  # as far as Cyrillic, which is as far as our fonts go


def name(event: pygame.event.Event) -> str:
    """The QWERTY name of the key that went down or up."""
    return _POSITIONS.get(event.dict.get("scancode", 0)) or pygame.key.name(event.key)


def letters() -> dict[str, str]:
    """What each letter or digit key says on this keyboard. The display must be open."""
    # pygame cannot say what is at a position, but this table of its own looks up the reverse.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    found = {key: key for key in _POSITIONS.values()}
    for code in _LETTERS:
        if scancode_of[code] in _POSITIONS and chr(code).isprintable():
            found[_POSITIONS[scancode_of[code]]] = chr(code)
    return found


def spoken(letter: str) -> str:
    """A key as a sentence names it."""
    return _MARKS.get(letter, letter.upper())


def relabelled(layout: Layout, letters: dict[str, str]) -> Layout:
    """The same board, with this keyboard's letters on its keys and in its hint."""
    keys = (cap.keyboard for cap in layout.caps)
    shown = {key.upper(): spoken(letters[key]) for key in keys if key in letters}
    hint = re.sub(r"\b[A-Z]\b", lambda word: shown.get(word[0], word[0]), layout.hint)
    caps = (replace(cap, keyboard=letters.get(cap.keyboard, cap.keyboard)) for cap in layout.caps)
    return replace(layout, caps=tuple(caps), hint=hint)
