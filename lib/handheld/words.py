"""Everything that the device says, in the language that is in use.

The words are written in text/*.txt, and `deploy` packs them into words.bin, from which each line
is read as it is wanted. A `--source` drive keeps its English in the text files, to be edited.
docs/languages.md has both formats.
"""

from micropython import const

from handheld import settings
from handheld.annotations import BinaryIO

_PLACE = const(1000)  # the last three digits of a section's place are its length
_RUNS = const(61)  # of lines, in a table
_BLOCK = const(320)  # a text file is searched in pieces, as the heap may have no room for it whole
_FAR = const(1 << 20)

language = "en"
_pack: "BinaryIO | None" = None


def open_pack(chosen: bytearray) -> None:
    """Speak the language in these settings; or the one that `deploy` asked for, if that is new."""
    global _pack, language
    try:
        _pack = open("words.bin", "rb")  # noqa: SIM115 (open while the board is on)
    except OSError:
        return
    asked = int(listed("asked"))
    if asked and asked != chosen[settings.DEPLOYED]:
        chosen[settings.LANGUAGE] = chosen[settings.DEPLOYED] = asked
    language = listed(str(chosen[settings.LANGUAGE])) or listed("0")


def speak(code: str, chosen: bytearray) -> None:
    """Change to one of the drive's languages, and note it in these settings."""
    global language
    language, chosen[settings.LANGUAGE] = code, int(listed(code))


def listed(key: str) -> str:
    """A line of the pack's directory."""
    return _look_up(0, key, b"") if _pack else ""


class Words:
    """One `[section]` of a file of `key = text` lines. A missing section has no words."""

    def __init__(self, name: str, section: str) -> None:
        self.name, self.section, self.language = name, section, ""

    def __call__(self, key: str, *values: object) -> str:
        """The text for `key` with its fields filled in, or "" if there is none."""
        if self.language != language:
            self._open()
        text = _look_up(self.table, key, self.lines) if self.table >= 0 else self._loose(key)
        if not values:
            return text
        if "{" in text:
            return (_plurals(text, values) if "/" in text else text).format(*values)
        if "%" in text:  # each form takes the values in order, as far as it has fields for them
            return "|".join([_in_order(form, values) for form in text.split("|")])
        return text

    def _open(self) -> None:
        """A short section is kept in `lines`, and a long one is left in the pack, at `table`."""
        place = listed(" ".join((language, self.name, self.section)))
        self.table, size = divmod(int(place or 0), _PLACE)
        if _pack and size:
            _pack.seek(self.table)
            self.lines = _pack.read(size)
        elif place or listed("whole"):
            self.lines = b"" if place else b"\n"
        else:
            heading = b"\n[" + self.section.encode() + b"]"
            with _text_file(self.name) as file:
                at_top = file.readline().lstrip(b"\xef\xbb\xbf").startswith(heading[1:])
                start = 0 if at_top else _search(file, heading, 0, _FAR)
                self.table, self.span = -1, (start, _search(file, b"\n[", start + 1, _FAR))
        self.language = language

    def keys(self) -> "list[str]":
        """In the order of the English file, for the few sections that are read like that."""
        packed = self("=")  # which no file can have as a key
        if packed:
            return packed.split("|")
        if self.table >= 0:
            lines = self.lines.split(b"\n")
        else:
            with _text_file(self.name) as file:
                file.seek(self.span[0])
                lines = file.read(max(0, self.span[1] - self.span[0])).split(b"\n")
        return [
            line.split(b" = ")[0].decode() for line in lines if b" = " in line and line[:1] != b"#"
        ]

    def _loose(self, key: str) -> str:
        """A line of a text file. None is kept, as source leaves the heap with little room."""
        label = b"\n" + key.encode() + b" = "
        with _text_file(self.name) as file:
            at = _search(file, label, *self.span)
            file.seek(at + len(label))
            try:
                return file.readline().rstrip().decode() if at < self.span[1] else ""
            except UnicodeError:
                raise ValueError(self.name + ".txt must be saved as UTF-8")


def _look_up(table: int, key: str, lines: bytes) -> str:
    """Find a key in these lines, or else in those that this table of the pack gives for it."""
    # This works in bytes for as long as it can: each new str is looked up among all names.
    label = b"\n" + key.encode() + b" = "
    if _pack and not lines:
        _pack.seek(table + 2 * (_RUNS if key == "=" else sum(label) % _RUNS))
        span = _pack.read(4)
        start = span[0] | span[1] << 8
        _pack.seek(table + start)
        lines = _pack.read((span[2] | span[3] << 8) + 1 - start)
    start = lines.find(label)
    if start < 0:
        return ""
    return lines[start + len(label) : lines.find(b"\n", start + 1)].rstrip().decode()


def _in_order(form: str, values: "tuple[object, ...]") -> str:
    return form % values[: form.count("%") - 2 * form.count("%%")]


def _plurals(text: str, values: "tuple[object, ...]") -> str:
    """Choose from each `{0:one/many}` or `{0:none/one/many}`."""
    text, *fields = text.split("{")
    for field in fields:
        if field[1:2] == ":":
            forms, _, rest = field[2:].partition("}")
            value, choices = values[int(field[0])], forms.split("/")
            at = -2 if value in (1, -1) else 0 if not value and len(choices) > 2 else -1
            text += choices[at] + rest
        else:
            text += "{" + field
    return text


def _text_file(name: str) -> "BinaryIO":
    try:
        return open("lib/handheld/text/%s.txt" % name, "rb")
    except OSError:
        raise ImportError(name + ".txt")  # which code.py can explain without any words


def _search(file: "BinaryIO", wanted: bytes, start: int, end: int) -> int:
    """Where this next is in the file; or else a place at or past `end`, or where the file ends."""
    while True:
        file.seek(start)
        block = file.read(_BLOCK)
        at = block.find(wanted)
        if at >= 0 or len(block) < _BLOCK or start >= end:
            return start + (len(block) if at < 0 else at)
        start += _BLOCK - len(wanted)
