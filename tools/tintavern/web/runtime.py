"""MicroPython's WebAssembly build, from npm."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tintavern import UserError

PACKAGE = "@micropython/micropython-webassembly-pyscript@1.27.0"

#: The script is renamed, because some servers do not know that .mjs is JavaScript.
_FILES = {
    "package/micropython.mjs": "micropython.js",
    "package/micropython.wasm": "micropython.wasm",
}


def files() -> dict[str, bytes]:
    """npm keeps the package in its own cache, so only the first build needs the network."""
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(
            "the site needs MicroPython from npm, and `npm` is not on the PATH. "
            "It comes with Node.js, from nodejs.org."
        )
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", "--prefer-offline", "--ignore-scripts", PACKAGE]
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        if run.returncode:
            raise UserError(f"npm could not fetch {PACKAGE}:\n{run.stderr.strip()}")
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            return {
                _FILES[member.name]: file.read()
                for member in archive
                if member.name in _FILES and (file := archive.extractfile(member))
            }
