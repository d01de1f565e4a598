"""`tintavern saves`: write the paused games in an nvm image as records."""

import argparse
import sys
from itertools import count
from pathlib import Path

from tintavern import files, records, saves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a board's nvm: an image, or printed as hex"
    )
    parser.add_argument(
        "--record", type=Path, metavar="DIR", required=True, help="the folder for the records"
    )


def run(args: argparse.Namespace) -> int:
    files.check_folder(args.record)
    found = saves.load(args.file)
    for warning in found.warnings:
        print(f"{args.file}: {warning}", file=sys.stderr)
    if not found.games:
        why = "is blank: nothing has been saved" if found.blank else "holds no paused game"
        print(f"{args.file} {why}.")
    for game in found.games:
        text = records.write(game)
        try:
            records.read(text)
        except records.RecordError:
            print(f"{game.NAME} is paused in its set-up, where a record may not stop.")
        else:
            paths = (args.record / f"{game.NAME}-{number}.txt" for number in count(1))
            print(files.write_new(paths, text.encode()))
    return 0
