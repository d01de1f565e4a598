"""Writes the commands' files, whole or not at all, so that a full disk or Ctrl-C leaves no stub."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tintavern import UserError


def check_folder(folder: Path) -> None:
    """Refuse, before any slow work, a folder that could never be made."""
    for part in (folder, *folder.parents):
        if part.exists() and not part.is_dir():
            raise UserError(f"{part} is a file, where a folder is needed")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, with the same suffix. It takes the file's place once it is whole."""
    with _explained(path):
        if path.exists() and not path.is_file():  # such as /dev/null, which must not be replaced
            yield path
            return
        target = path.resolve()  # through a link, not over it
        draft = target.with_name(f".{target.stem}.{os.getpid()}{path.suffix}")
        try:
            yield draft
            if target.exists():
                with suppress(OSError):  # FAT has no modes
                    shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def write(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


def write_new(paths: Iterable[Path], data: bytes) -> Path:
    """Write the first of these that is not taken, even if another program is doing the same."""
    for path in paths:
        if os.path.lexists(path):
            continue
        with _explained(path):
            try:
                with path.open("xb") as file:
                    file.write(data)
            except FileExistsError:
                continue
            except BaseException:
                path.unlink(missing_ok=True)
                raise
        return path
    raise ValueError("every name is taken")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    check_folder(path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror or error}") from error
