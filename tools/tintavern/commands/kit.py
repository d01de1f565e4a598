"""`tintavern kit`: wiring pictures and tables, the paper template, and the case."""

import argparse
from pathlib import Path

from tintavern import files
from tintavern.kit import case, parameters, sheets


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path("kit"), help="where to write (default: kit)"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change a size in case/parameters.scad, such as tin=92,57,20; may be repeated",
    )
    extras = parser.add_argument_group("with OpenSCAD installed")
    extras.add_argument("--check", action="store_true", help="only check the case; write nothing")
    extras.add_argument("--stl", action="store_true", help="check the case, and export it to print")
    extras.add_argument("--picture", action="store_true", help="render case.png")


def run(args: argparse.Namespace) -> int:
    sizes = parameters.read(args.set)
    if not args.check:
        files.check_folder(args.folder)
    if (args.check or args.stl) and not _passes(sizes):
        return 1
    if args.check:
        return 0
    for name, text in sheets(sizes).items():
        files.write(args.folder / name, text.encode())
        print(args.folder / name)
    for part in case.PRINTED if args.stl else ():
        case.export(part, sizes, args.folder / f"{part}.stl")
        print(args.folder / f"{part}.stl")
    if args.picture:
        case.picture(sizes, args.folder / "case.png")
        print(args.folder / "case.png")
    return 0


def _passes(sizes: parameters.Sizes) -> bool:
    print("Checking the case in OpenSCAD...", flush=True)
    failed = case.overlaps(sizes)
    for check, claim in case.CHECKS.items():
        print(f"FAILED  {claim}: see {failed[check]}" if check in failed else f"ok      {claim}")
    return not failed
