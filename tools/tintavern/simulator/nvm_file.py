"""A board's nvm, kept in a file between runs."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import platformdirs

from tintavern import UserError, files
from tintavern.simulator.nvm import Nvm


def usual_path(board: str) -> Path:
    return platformdirs.user_data_path("tintavern", appauthor=False) / f"{board}.nvm"


class NvmFile:
    def __init__(self, path: Path, size: int) -> None:
        self.path = path
        self.image: bytes | None = None
        self._writes = -1
        if not path.exists():
            return
        if (found := path.stat().st_size) != size:
            raise UserError(
                f"{path} has {found} bytes, but this board's nvm has {size}. "
                "It was left as it is; give --nvm another file, or --board its own board."
            )
        self.image = path.read_bytes()

    def keep(self, nvm: Nvm) -> None:
        """Store any change. The file is swapped whole, so it is never half written."""
        if nvm.writes == self._writes:
            return
        self._writes, image = nvm.writes, bytes(nvm)
        if image != self.image:
            files.write(self.path, image)
            self.image = image


@contextmanager
def opened(path: Path, size: int) -> Iterator[NvmFile]:
    """The file, for this simulator alone: a second would write its games over the first's."""
    files.check_folder(path.parent)
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not a file, so it cannot hold the nvm")
    target = path.resolve()
    marker = target.with_name(f".{target.name}.lock")
    lock = filelock.FileLock(marker, timeout=0)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout:
        raise UserError(
            f"another simulator is using {path}. Close it, or give this one its own --nvm FILE."
        ) from None
    except OSError as error:
        raise UserError(f"cannot keep the nvm in {path}: {error.strerror}") from None
    try:
        yield NvmFile(path, size)
    finally:
        with suppress(OSError):  # Windows refuses while it is held, and filelock removes it there
            marker.unlink()
        lock.release()
