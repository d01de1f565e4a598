"""The CIRCUITPY drive as the program sees it: read-only, since a computer may have it mounted."""

import errno
import io
import os
import posixpath
from collections.abc import Mapping

_FOLDER, _FILE = 0x4000, 0x8000


def _from_root(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))[1:]


def _missing(path: str) -> OSError:
    return OSError(errno.ENOENT, f"No such file/directory: {path}")


class Files:
    def __init__(self, contents: Mapping[str, bytes], times: Mapping[str, int]) -> None:
        self._contents, self._times = contents, times

    def open(self, path: str, mode: str = "r", encoding: str = "") -> io.BytesIO | io.StringIO:
        if set(mode) & set("wax+"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        data = self._contents.get(path) or self._contents.get(_from_root(path))
        if data is None:
            raise _missing(path)
        return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode())

    def listdir(self, path: str = "") -> list[str]:
        prefix = f"{_from_root(path)}/".lstrip("/")
        inside = (name[len(prefix) :] for name in self._contents if name.startswith(prefix))
        names = sorted({name.partition("/")[0] for name in inside})
        if prefix and not names:
            raise _missing(path)
        return names

    def ilistdir(self, path: str | bytes) -> list[tuple[str | bytes, int, int, int]]:
        if isinstance(path, bytes):
            return [(os.fsencode(entry[0]), *entry[1:]) for entry in self.ilistdir(path.decode())]
        if path.endswith("/") and path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")  # as the firmware's FAT driver does
        found = {name: self.stat(f"{path}/{name}") for name in self.listdir(path)}
        return [(name, status[0], 0, status[6]) for name, status in found.items()]

    def stat(self, path: str | bytes) -> tuple[int, ...]:
        path = os.fsdecode(path)
        data = self._contents.get(_from_root(path))
        if data is None:
            self.listdir(path)
        times = (self._times.get(_from_root(path), 0),) * 3
        return (_FOLDER if data is None else _FILE, 0, 0, 0, 0, 0, len(data or b""), *times)
