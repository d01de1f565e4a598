"""Puts the game on a CIRCUITPY drive, or in a folder."""

from pathlib import Path

from tintavern import DEVICE, UserError, boardlist, drive
from tintavern.deploy import compiler, plan, volumes, writer
from tintavern.deploy.volumes import Firmware
from tintavern.files import check_folder

OLDEST = (9, 0)
NEWEST_MAJOR = 10


def deploy(
    folder: Path | None, board: str | None, mpy_cross: Path | None = None, source: bool = False
) -> None:
    """Nothing is written until every check has passed."""
    folder = folder or volumes.find()
    _check_folder(folder)
    firmware = volumes.firmware(folder)
    _check_version(firmware)
    settings = _read_settings(folder)
    board = _choose_board(board, firmware, settings)
    sources = drive.contents(board, settings)
    files = _compiled(sources, board, firmware, mpy_cross, source)
    changes = plan.make(folder, files, sources)
    writer.apply(folder, changes)
    if changes.write or changes.remove or changes.back_up:
        print(
            f"Tin Tavern for {board} is in {folder}: {len(changes.write)} of {len(files)} files "
            f"copied and verified, {len(changes.remove)} old ones removed."
        )
    else:
        print(f"Tin Tavern for {board} in {folder} is up to date.")


def _check_folder(folder: Path) -> None:
    check_folder(folder)
    if volumes.is_bootloader(folder):
        raise UserError(volumes.bootloader_advice(folder))
    if folder.resolve() == DEVICE.resolve():
        raise UserError(f"{folder} is the game's own source; give a drive or another folder")


def _check_version(firmware: Firmware | None) -> None:
    if firmware and firmware.version < OLDEST:
        raise UserError(
            f"this board has CircuitPython {firmware.release}, and the game needs 9 or 10. "
            f"Install 10 from {volumes.download_page(firmware.board_id)} and run this again."
        )


def _read_settings(folder: Path) -> bytes:
    path = folder / "settings.toml"
    return path.read_bytes() if path.is_file() else b""


def _choose_board(asked: str | None, firmware: Firmware | None, settings: bytes) -> str:
    board_id = firmware.board_id if firmware else ""
    if not asked and not board_id:
        raise UserError(
            "there is no boot_out.txt here that names a board. Press the board's reset button, "
            f"or give --board with one of: {', '.join(boardlist.NAMES)}"
        )
    board = asked or boardlist.name_of(board_id)
    if board_id and board != boardlist.name_of(board_id):
        print(f"Warning: this board is a {board_id}, which may need other art than {board}'s.")
    wired = boardlist.settings(board, settings)
    if board == boardlist.OTHER and "DISPLAY" not in wired.wiring and not wired.lines:
        raise UserError(
            f"there is no board file for {board_id or 'this board'}. Give its wiring in "
            "settings.toml on the drive, as docs/boards.md describes, and run this again."
        )
    for problem in wired.problems:
        print(f"Warning: {problem}")
    return board


def _compiled(
    sources: dict[str, bytes],
    board: str,
    firmware: Firmware | None,
    mpy_cross: Path | None,
    source: bool,
) -> dict[str, bytes]:
    if firmware and firmware.version[0] > NEWEST_MAJOR and not mpy_cross:
        print(f"Warning: CircuitPython {firmware.release} is newer than this game knows.")
        program = None  # its .mpy format may differ
    else:
        program = None if source else compiler.find(mpy_cross)
    if program:
        print(f"Compiling with {program}.")
        return compiler.compile_all(program, sources)
    if boardlist.needs_mpy(board):
        advice = (
            f"a {board} has too little memory to run the game from source. Give --mpy-cross "
            f"with a compiler from {compiler.INDEX}, or use a release's zip."
        )
        if firmware and not source:
            raise UserError(advice)
        print(f"Warning: {advice}")
    print("Copying source, which starts more slowly than compiled .mpy files.")
    return sources
