"""Everything that the device says is in text/*.txt, one file a game, ready for translation."""

from micropython import const

_BLOCK = const(1024)  # a file is read in pieces, as a small heap may have no room for it whole


class Words:
    """One `[section]` of a file of `key = text` lines. A missing section has no words."""

    def __init__(self, name: str, section: str) -> None:
        heading, data = ("\n[%s]" % section).encode(), b"\n"
        try:
            file = open("lib/handheld/text/%s.txt" % name, "rb")  # noqa: SIM115
        except OSError:
            raise ImportError(name + ".txt")  # which code.py can explain without any words
        with file:
            while heading not in data and (block := file.read(_BLOCK)):
                data = data[-len(heading) :] + block
            data = data.partition(heading)[2]
            while b"\n[" not in data and (block := file.read(_BLOCK)):
                data += block
        self.data = data.partition(b"\n[")[0] + b"\n"

    def whole(self) -> bytes:
        return self.data

    def __call__(self, key: str, *values: object) -> str:
        """The text for `key` with its % fields filled in, or "" if there is none.

        Each of a `long|short` text's forms takes as many of the values as it has fields.
        """
        data = self.data
        start = data.find(("\n%s = " % key).encode())
        if start < 0:
            return ""
        text = data[start + len(key) + 4 : data.find(b"\n", start + 1)].decode().rstrip()
        if not values:
            return text
        return "|".join([form % values[: _fields(form)] for form in text.split("|")])


def _fields(text: str) -> int:
    return text.count("%") - 2 * text.count("%%")
