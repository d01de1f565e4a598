"""Turns a folder into the image of a CIRCUITPY drive."""

from pathlib import Path

from fatfs import FatFSException, RamDisk, create_extended_partition  # type: ignore[import-untyped]

from tintavern.emulator.errors import EmulatorError

DRIVE_SIZE = 7 * 1024 * 1024  # a Feather's or a MacroPad's


def drive_image(folder: Path) -> bytes:
    """Return a FAT volume that holds everything in `folder`, Python's own caches aside."""
    if not folder.is_dir():
        raise EmulatorError(f"{folder} is not a folder.")
    image = bytearray(DRIVE_SIZE)
    volume = create_extended_partition(RamDisk(image, sector_size=512))
    volume.mkfs()
    volume.mount()
    try:
        for path in sorted(folder.rglob("*")):
            relative = path.relative_to(folder)
            if "__pycache__" in relative.parts:
                continue
            name = f"/{relative.as_posix()}"
            if not name.isascii():
                raise EmulatorError(f"Rename {path}: the emulated drive takes only ASCII names.")
            try:
                if path.is_dir():
                    volume.makedirs(name)
                    continue
                content = path.read_bytes()
                volume.write_file(name, content)
            except (OSError, FatFSException) as error:
                raise EmulatorError(f"Cannot put {path} on the emulated drive: {error}") from error
            if volume.stat(name)["size"] != len(content):  # a full drive cuts files silently
                raise EmulatorError(f"{folder} does not fit the emulated drive, which holds 7 MB.")
    finally:
        volume.unmount()
    return bytes(image)
