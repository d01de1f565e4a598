"""Lean source takes less room on the drive, and does just what the full source does."""

import ast
from types import ModuleType

import pytest

from tintavern import drive
from tintavern.lean import lean

SOURCE = b'''\
"""A purse."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def total(
    doubloons: "Any", bonus: int = 2
) -> int:
    """What it holds."""
    return doubloons + bonus + len("# kept")  # a comment
'''


def test_prose_and_types_go_and_the_code_stays():
    short = lean(SOURCE)
    assert not [word for word in (b"purse", b"holds", b"comment", b"Any", b"int") if word in short]
    names = {}
    exec(short, names)
    assert names["total"](1) == 9


def test_no_space_goes_that_changes_the_meaning():
    source = b'''\
def f(a):
    b: "list[int]" = [
        1 .real, - -a,
    ]
    if a in b or "" "x":
        return b, f"{a} and {a + 1}", """
    kept""", b"y" if a else 0.5
'''
    whole, short = {}, {}
    exec(source, whole)
    exec(lean(source), short)
    assert short["f"](2) == whole["f"](2)
    assert b"\tb=[\n1 .real,--a,\n]" in lean(source)


def statements(source):
    """Each statement's kind and line, without the prose and the imports that only mypy reads."""
    kinds = ast.FunctionDef | ast.ClassDef | ast.Return | ast.For | ast.While | ast.AugAssign
    body = [node for node in ast.parse(source).body if "TYPE_CHECKING" not in ast.dump(node)[:40]]
    nodes = [node for top in body for node in ast.walk(top)]
    return [(type(node), node.lineno) for node in nodes if isinstance(node, kinds)]


def test_every_statement_keeps_its_line():
    for path, source in drive.program().items():
        if path.endswith(".py"):
            assert statements(lean(source)) == statements(source), path


@pytest.mark.parametrize("package", drive.PACKAGES)
def test_a_whole_file_finds_its_annotations_names_on_a_lean_drive(package):
    module = ModuleType("annotations")
    exec(lean(drive.program()[f"{package}/annotations.py"]), vars(module))
    assert module.Callable is None
