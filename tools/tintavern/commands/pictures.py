"""`tintavern pictures`: the README's animation and stills, played in the simulator."""

import argparse
from pathlib import Path

from tintavern import files, pictures


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path("pictures"), help="default: pictures"
    )


def run(args: argparse.Namespace) -> int:
    files.check_folder(args.folder)
    for name, draw in (("play.gif", pictures.animation), ("screens.png", pictures.screens)):
        with files.replacing(args.folder / name) as draft:
            draw(draft)
        print(args.folder / name)
    return 0
