"""`tintavern puzzles`: pick positions of solved Skulduggery where the natural choice is wrong."""

import argparse
import sys
from pathlib import Path

from tintavern import DEVICE, UserError
from tintavern.solver import Solution, puzzles


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--write", type=Path, metavar="FILE", help=f"write them; the device reads {puzzles.DATA}"
    )


def run(args: argparse.Namespace) -> int:
    if args.write and (args.write.is_dir() or not args.write.parent.is_dir()):
        raise UserError(f"cannot write {args.write}: name a file in a folder that exists")
    print("Playing out every position...", file=sys.stderr)
    picked = puzzles.pick(Solution())
    print("    players  scores    keep   spend  reason")
    for number, puzzle in enumerate(picked, 1):
        scores = "{}-{}".format(*puzzle.scores)
        chances = f"{puzzle.keep / 100:6.1f} %{puzzle.spend / 100:6.1f} %"
        print(f"{number:2}{puzzle.players:9}{scores:>8}{chances}  {puzzle.reason}")
    text = puzzles.module(picked)
    if args.write:
        args.write.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {len(picked)} puzzles to {args.write}")
    elif text != (DEVICE / puzzles.DATA).read_text(encoding="utf-8"):
        raise UserError(
            f"the shipped puzzles are out of date: run this again with --write {puzzles.DATA}"
        )
    return 0
