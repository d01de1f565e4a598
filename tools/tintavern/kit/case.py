"""Runs OpenSCAD on case/: to check it, to export it for printing and to picture it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from tintavern import UserError, files
from tintavern.kit.parameters import CASE, Sizes, assignment

#: The checks of case/check.scad, and what it means to pass each.
CHECKS = {
    "fit": "everything is inside the tin",
    "collisions": "no two parts collide, and the battery has room to swell",
    "usb": "a USB plug reaches its socket with the lid shut",
    "charge-light": "the charge light can be seen beside the plug",
    "reach": "a fingertip reaches each button and the switch",
    "shut-lid": "the shut lid presses nothing",
    "open-lid": "the open lid is in nobody's way",
}
PRINTED = ("tray", "faceplate", "caps")

_SPACING = 2000
_AS_TEXT = ("--export-format", "asciistl")
_CAMERAS = {"assembled": "0,25,5,50,0,24,340", "exploded": "0,15,85,60,0,24,600"}


def overlaps(sizes: Sizes, checks: Sequence[str] = tuple(CHECKS)) -> dict[str, str]:
    """The checks that fail, each with one point at which it does."""
    names = ",".join(f'"{check}"' for check in checks)
    with tempfile.TemporaryDirectory() as folder:
        mesh = Path(folder, "overlaps.stl")
        options = ["-D", f"checks=[{names}]", "-D", f"spacing={_SPACING}"]
        _openscad("check.scad", mesh, sizes, [*options, *_AS_TEXT])
        corners = re.findall(r"vertex (\S+) (\S+) (\S+)", _whole(mesh).decode())
    found = {}
    for x, y, z in sorted(tuple(map(float, corner)) for corner in corners):
        index = round(x / _SPACING)
        if index >= 0:
            found[checks[index]] = f"x={x - index * _SPACING:.1f} y={y:.1f} z={z:.1f}"
    return found


def export(part: str, sizes: Sizes, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        mesh = Path(folder, "part.stl")
        _openscad("case.scad", mesh, sizes, ["-D", f'show="{part}"', *_AS_TEXT])
        files.write(path, _whole(mesh))


def _whole(mesh: Path) -> bytes:
    """OpenSCAD may say nothing when a full disk cuts its file short."""
    data = mesh.read_bytes()
    if b"endsolid" not in data:
        raise UserError(f"OpenSCAD could not finish {mesh}; is the disk full?")
    return data


def picture(sizes: Sizes, path: Path) -> None:
    """The case assembled and exploded, side by side."""
    left, right = (_view(view, sizes) for view in _CAMERAS)
    sheet = Image.new("RGB", (left.width + right.width, max(left.height, right.height)), "white")
    sheet.paste(left, (0, (sheet.height - left.height) // 2))
    sheet.paste(right, (left.width, (sheet.height - right.height) // 2))
    # OpenSCAD does not smooth its edges, so it draws large and the picture is shrunk.
    with files.replacing(path) as draft:
        sheet.reduce(3).save(draft, optimize=True)


def _view(view: str, sizes: Sizes) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "view.png")
        options = ["-D", f'show="{view}"', f"--camera={_CAMERAS[view]}", "--imgsize=2100,2100"]
        _openscad("case.scad", path, sizes, [*options, "--colorscheme=Nature"])
        with Image.open(path) as file:
            image = file.convert("RGB")
    backdrop = Image.new("RGB", image.size, image.getpixel((0, 0)))
    drawn = ImageChops.difference(image, backdrop).convert("L").point(lambda level: 255 * level)
    image.paste("white", mask=ImageOps.invert(drawn))
    return ImageOps.expand(image.crop(drawn.getbbox()), 60, "white")


def _openscad(source: str, output: Path, sizes: Sizes, options: list[str]) -> None:
    program = shutil.which("openscad")
    if program is None:
        raise UserError("this needs OpenSCAD: install it, so that `openscad` is on the PATH")
    command = [program, "-o", str(output), *options]
    for name, numbers in sizes.items():
        command += ["-D", assignment(name, numbers)]
    if output.suffix == ".png" and sys.platform == "linux" and "DISPLAY" not in os.environ:
        if shutil.which("xvfb-run") is None:
            raise UserError("OpenSCAD needs a display to draw on: install xvfb")
        command = ["xvfb-run", "-a", *command]
    done = subprocess.run([*command, str(CASE / source)], capture_output=True, text=True)
    # OpenSCAD leaves out a shape that it cannot make, and carries on with only a warning.
    faults = [
        line
        for line in done.stderr.splitlines()
        if line.startswith(("ERROR", "WARNING")) and "2-manifold" not in line
    ]
    if done.returncode or faults:
        cause = faults[0] if faults else done.stderr.strip()[-300:]
        raise UserError(f"OpenSCAD could not render {source}: {cause}")
