"""Each board's drive has the art that its screen deserves, and is no larger than promised."""

import pytest

from tintavern import boardlist, drive


def size(files):
    return sum(map(len, files.values()))


def test_the_kit_gets_the_large_art():
    assert drive.art_on(drive.contents("tin")) == "large"


@pytest.mark.parametrize("board", boardlist.NAMES)
def test_every_board_gets_the_art_for_its_own_screen(board):
    files = drive.contents(board)
    assert drive.art_on(files) == drive.art_set(board)
    assert size(files) <= (900_000 if board == "pico" else 2_000_000)
