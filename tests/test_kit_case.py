"""The case, checked by OpenSCAD's own intersections."""

import os
import shutil

import pytest

from tintavern.cli import main
from tintavern.kit import case, parameters

pytestmark = pytest.mark.skipif(
    shutil.which("openscad") is None and os.environ.get("CI") != "true",
    reason="OpenSCAD is not installed (CI must have it)",
)


def test_the_case_passes_every_check(capsys):
    assert main(["kit", "--check"]) == 0
    assert capsys.readouterr().out.count("\nok ") == len(case.CHECKS)


# Several faults share a run, as each run renders every part again.
@pytest.mark.parametrize(
    ("changes", "checks", "failing"),
    [
        (["pixel_at=25,26", "lid_gap=0.2"], ["fit", "shut-lid"], {"fit", "shut-lid"}),
        (["battery=29,36,9"], ["collisions"], {"collisions"}),
        (["lid_skirt=13"], ["usb", "reach"], {"usb"}),
        (["proud=0.3"], ["reach", "open-lid"], {"reach"}),
        (["lid_angle=110"], ["open-lid"], {"open-lid"}),
        (["charge_window=0.1"], ["charge-light"], {"charge-light"}),
    ],
)
def test_each_check_can_fail(changes, checks, failing):
    assert set(case.overlaps(parameters.read(changes), checks)) == failing


def test_a_case_that_fails_is_not_exported(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(case, "overlaps", lambda sizes: {"usb": "x=1 y=2 z=3"})
    assert main(["kit", str(tmp_path), "--stl"]) == 1
    assert "FAILED  a USB plug" in capsys.readouterr().out
    assert not list(tmp_path.iterdir())
