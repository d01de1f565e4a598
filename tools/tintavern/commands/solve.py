"""`tintavern solve`: solve solo and two-player Skulduggery."""

import argparse
import sys
from pathlib import Path

from engine.bots.skulduggery import TABLE
from tintavern import DEVICE, UserError, files
from tintavern.solver import Solution


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--write", type=Path, metavar="FILE", help=f"write the table; the device reads {TABLE}"
    )


def run(args: argparse.Namespace) -> int:
    if args.write:
        files.check_folder(args.write.parent)
    if args.write and (args.write.is_dir() or not args.write.parent.is_dir()):
        raise UserError(f"cannot write {args.write}: name a file in a folder that exists")
    print("Playing out every position...", file=sys.stderr)
    solution = Solution()
    for game, values, players in (
        ("Solo, perfect play", solution.perfect, 1),
        ("Solo, never shattering or banishing", solution.passive, 1),
        ("Two perfect players, the one who rolls first", solution.perfect, 2),
    ):
        print(f"{game:46}{100 * solution.opening(values, players):.2f} %")
    table = solution.table()
    if args.write:
        files.write(args.write, table)
        print(f"Wrote {len(table):,} bytes to {args.write}")
    elif table != (DEVICE / TABLE).read_bytes():
        raise UserError(f"the shipped table is out of date: run this again with --write {TABLE}")
    return 0
